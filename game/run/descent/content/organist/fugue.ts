import { sin, smoothstep } from '../../../../core/maths';
import { alternate, fromSide, HALF_HEIGHT, HALF_WIDTH } from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run } from '../../boss';
import { horn, THIN_ARC } from './fronts';
import { BELL_DEPTH, barLine, chord, HIGH, hornAt, key, LOW, NOTE, slam, spread } from './organ';
import { QUAVER_RADIUS } from './stave';

/** Half the width of the cut, in units. */
export const CUT_HALF_WIDTH = 0.35;
const LEFT_HALF = {
  x: -(HALF_WIDTH + CUT_HALF_WIDTH) / 2,
  y: 0,
  halfWidth: (HALF_WIDTH - CUT_HALF_WIDTH) / 2,
  halfHeight: HALF_HEIGHT,
};

/** The arena is cut in two, and each hand plays its own half. */
const twoManuals: Movement = {
  id: 'organist-manuals',
  name: 'Two Manuals',
  line: 'One of you for *each hand.*',
  shift: 'twin',
  volleys: [],
  arena: () => LEFT_HALF,
  staging: () => ({ isCut: true }),
  beats: 16,
  score: [
    ...run(0, 4, 0.5, (organ, step) => key(organ, -0.9 - step * 1.25, 2)),
    ...run(3, 4, 0.5, (organ, step) => key(organ, 4.4 - step * 1.25, 2)),
    [1, (organ) => horn(organ, -organ.wave.flip, LOW, 1, THIN_ARC)],
    [5.5, (organ) => slam(organ, organ.wave.soul.x)],
    [7, (organ) => horn(organ, organ.wave.flip, HIGH, -1, THIN_ARC)],
    [9.5, (organ) => slam(organ, -organ.wave.soul.x)],
    ...run(11, 3, 1, (organ, step) => key(organ, organ.wave.soul.x * alternate(organ.wave, step))),
  ],
};

/** He leans on one end of the keyboard and then the other, and the whole arena tips. */
const swell: Movement = {
  id: 'organist-swell',
  name: 'The Swell',
  line: 'Do you feel *the floor give?*',
  shift: 'weight',
  volleys: [],
  staging: ({ flip }, beat) => ({ tilt: flip * 0.13 * sin((beat * Math.PI) / 8) }),
  beats: 16,
  score: [
    ...run(0, 3, 2.5, (organ) => barLine(organ, -organ.wave.flip, -2.6, HALF_HEIGHT, 4.4)),
    ...run(1, 3, 2.5, (organ) => key(organ, organ.wave.soul.x, 3, 4.4)),
    [7.5, (organ) => slam(organ, organ.wave.soul.x)],
    ...run(9, 2, 2.5, (organ) => barLine(organ, organ.wave.flip, -2.6, HALF_HEIGHT, 4.4)),
    ...run(10, 2, 2.5, (organ) => chord(organ, organ.wave.soul.x, 3, 1.6)),
  ],
};

const ROLL_SPEED = 3;
/** The way through the roll winds so far up and down, in units, and so many radians a beat. */
const CLEARING = { swing: 1.3, bend: 0.95, halfHeight: 1.05 };

/** The way through, at one beat of the roll: its lower edge and its upper. */
function clearingAt(beat: number): [number, number] {
  const middle = -CLEARING.swing * sin(beat * CLEARING.bend) - 0.4;
  return [middle - CLEARING.halfHeight, middle + CLEARING.halfHeight];
}

/** Two voices wind along the roll, one on each side of the way through: a tune over a running bass. */
function punch(organ: Performer, beat: number): void {
  const gate = { ...fromSide(1, 0), ...NOTE, x: HALF_WIDTH - BELL_DEPTH, speed: ROLL_SPEED };
  const bass = [0, 0.25, 0.5, 0.75].map((late) => ({
    ...gate,
    late,
    y: clearingAt(beat + late)[0],
  }));
  const treble = [0, 0.5].map((late) => ({
    ...gate,
    late,
    y: clearingAt(beat + late)[1],
    radius: QUAVER_RADIUS,
  }));
  organ.perform('horn', hornAt(1, LOW), 1, bass);
  organ.perform('horn', hornAt(1, HIGH), 1, treble);
}

/** The floor is a roll of punched paper, and it is being wound on. */
const pianoRoll: Movement = {
  id: 'organist-roll',
  name: 'The Roll',
  line: '*Keep up.* The paper does not wait.',
  volleys: [],
  staging: (_wave, beat) => ({ scroll: -ROLL_SPEED * smoothstep(beat, 0, 2) }),
  beats: 16,
  score: [
    ...run(0, 12, 1, punch),
    ...run(7, 2, 4, (organ, bar) => barLine(organ, 1, ...clearingAt(7 + bar * 4), ROLL_SPEED)),
    ...run(4.5, 2, 7, (organ) => spread(organ, -3.5)),
    ...run(7, 3, 3, (organ) => chord(organ, organ.wave.soul.x, 3, 1.4)),
    ...run(8.5, 2, 5, (organ) => slam(organ, organ.wave.soul.x)),
  ],
};

export const FUGUE: BossPhase = {
  name: 'Fugue',
  line: 'You have cracked my concentration. *And my skull.*',
  movements: [twoManuals, pianoRoll, swell],
};
