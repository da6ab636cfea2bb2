import { sin, smoothstep } from '../../../../core/maths';
import { alternate, HALF_HEIGHT, HALF_WIDTH } from '../../../content/pattern-kit';
import type { BossPhase, Movement } from '../../boss';
import { barLine, chord, HIGH, horn, key, LOW, run, slam } from './organ';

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
  line: 'One of you for each hand.',
  shift: 'twin',
  volleys: [],
  arena: () => LEFT_HALF,
  staging: () => ({ isCut: true }),
  beats: 16,
  score: [
    ...run(0, 4, 0.5, (organ, step) => key(organ, -0.9 - step * 1.25, 2)),
    ...run(3, 4, 0.5, (organ, step) => key(organ, 4.4 - step * 1.25, 2)),
    [1, (organ) => horn(organ, -organ.wave.flip, LOW, 15, 2.5)],
    [5.5, (organ) => slam(organ, organ.wave.soul.x)],
    [7, (organ) => horn(organ, organ.wave.flip, HIGH, 15, 2.5)],
    [9.5, (organ) => slam(organ, -organ.wave.soul.x)],
    ...run(11, 3, 1, (organ, step) => key(organ, organ.wave.soul.x * alternate(organ.wave, step))),
  ],
};

/** He leans on one end of the keyboard and then the other, and the whole arena tips. */
const swell: Movement = {
  id: 'organist-swell',
  name: 'The Swell',
  line: 'You are dying off the beat.',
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

const HOLES = [0.9, -1, 1.6, -0.3, -1.7, 0.6];

/** The floor is a roll of punched paper, and it is being wound on. */
const pianoRoll: Movement = {
  id: 'organist-roll',
  name: 'The Roll',
  line: 'Keep up. The paper does not wait.',
  volleys: [],
  staging: ({ flip }, beat) => ({ scroll: -flip * 3.2 * smoothstep(beat, 0, 2) }),
  beats: 16,
  score: [
    ...run(0, HOLES.length, 2, (organ, bar) =>
      barLine(organ, organ.wave.flip, HOLES[bar] - 1.05, HOLES[bar] + 1.05, 3.2),
    ),
    ...run(3, 4, 3, (organ) => chord(organ, organ.wave.soul.x, 3, 1.5)),
    [5, (organ) => horn(organ, -organ.wave.flip, HIGH, 13)],
    [11, (organ) => horn(organ, -organ.wave.flip, LOW, 13)],
  ],
};

export const FUGUE: BossPhase = {
  name: 'Fugue',
  line: 'You have cracked my concentration. And my skull.',
  movements: [twoManuals, pianoRoll, swell],
};
