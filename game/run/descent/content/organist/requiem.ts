import { lerp, sin, smoothstep } from '../../../../core/maths';
import {
  alternate,
  around,
  fromCompass,
  HALF_HEIGHT,
  ORB,
  spaced,
  UP,
} from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run, type Stave } from '../../boss';
import { horn, MOUTH, shout, THIN_ARC } from './fronts';
import { chord, HIGH, hornAt, key, LOW, NOTE, pursue, slam, spread } from './organ';
import { ANSWER, QUAVER_RADIUS, SUBJECT, tune } from './stave';

const LIGHT_UNITS = 3;

function dusk(beat: number): number {
  return lerp(12, LIGHT_UNITS, smoothstep(beat, 0, 1.5));
}

const VERSE = [2, 1, 0, -1, 0];

/** He blows out the candles, and sings into the dark. */
const vigil: Movement = {
  id: 'organist-vigil',
  name: 'Vigil',
  line: 'I know this one by heart. *Lights out.*',
  volleys: [],
  staging: (_wave, beat) => ({ lightRadius: dusk(beat) }),
  beats: 16,
  score: [
    ...run(0, VERSE.length, 2.5, (organ, word) => shout(organ, VERSE[word] * organ.wave.flip)),
    ...run(3, 2, 8, (organ) => slam(organ, organ.wave.soul.x)),
    ...run(1, 3, 6, pursue),
  ],
};

/** His cry is first seen this far from his mouth, where its strands have parted. */
const LIP_UNITS = 0.55;

/** Angles are in radians. */
const ARIA = { strands: 6, gap: 0.46, sway: 0.3, swayPerBeat: 0.95, speed: 2.6 };

/** Two beats of one long cry: strands of notes pour from his mouth, and sway together. */
function aria(organ: Performer, beat: number): void {
  const shots = [0, 1, 2, 3, 4, 5].flatMap((triplet) => {
    const late = triplet / 3;
    const sway = ARIA.sway * sin((beat + late) * ARIA.swayPerBeat);
    return spaced(ARIA.strands, ARIA.gap).map((turn) => {
      const heading = turn + sway - UP;
      return { ...around(MOUTH, heading, LIP_UNITS), ...NOTE, heading, speed: ARIA.speed, late };
    });
  });
  organ.perform('shout', MOUTH, 1, shots);
}

const DESCANT: Stave = { bell: hornAt(-1, LOW), swing: 1.65, gap: 0.4, length: 7.5, speed: 3 };

/** Every stop is out. */
const tutti: Movement = {
  id: 'organist-tutti',
  name: 'Tutti',
  line: 'All the stops! *ALL of them!*',
  volleys: [],
  staging: () => ({ stave: DESCANT }),
  beats: 16,
  score: [
    ...tune(2, DESCANT, SUBJECT),
    ...run(0, 5, 2, (organ, bar) => aria(organ, bar * 2)),
    [3.5, (organ) => horn(organ, 1, LOW, 1, THIN_ARC)],
    [7, (organ) => slam(organ, organ.wave.soul.x)],
    ...tune(7, DESCANT, ANSWER),
    [10.5, (organ) => spread(organ, -3.5)],
    [11, (organ) => horn(organ, 1, HIGH, -1)],
    ...run(5.5, 2, 3.5, pursue),
    [13, (organ) => slam(organ, organ.wave.soul.x)],
  ],
};

/** One note at the soul: from the right, from above or from the left. */
function toll(organ: Performer, quarter: number): void {
  const { x, y, heading } = fromCompass(quarter);
  const shots = [{ x, y, heading, shape: ORB, radius: QUAVER_RADIUS, speed: 4.2 }];
  if (quarter === 1) organ.perform('key', { x: 0, y: HALF_HEIGHT }, 1, shots);
  else organ.perform('horn', hornAt(Math.sign(x), HIGH), 1, shots);
}

const PEAL = [0, 1, 2, 1, 0, 2, 2, 1, 0, 0, 2, 1, 2, 0, 1, 2, 0, 1];

const knell: Movement = {
  id: 'organist-knell',
  name: 'The Knell',
  line: 'Count the bells. The last one is *yours.*',
  shift: 'guard',
  volleys: [],
  staging: (_wave, beat) => ({ lightRadius: dusk(beat) + 0.6 }),
  beats: 16,
  score: run(0, PEAL.length, 0.75, (organ, bell) =>
    toll(organ, organ.wave.flip > 0 ? PEAL[bell] : 2 - PEAL[bell]),
  ),
};

export const REQUIEM: BossPhase = {
  name: 'Requiem',
  line: 'Very well. The piece I wrote *for myself.*',
  movements: [vigil, tutti, knell],
};

/** The wave of his dare: the one piece that he has never played to anyone. */
export const cadenza: Movement = {
  id: 'organist-cadenza',
  name: 'Cadenza',
  line: 'Nobody has ever heard *the end of this.*',
  volleys: [],
  beats: 20,
  score: [
    ...run(0, 4, 1.5, (organ, step) => key(organ, organ.wave.soul.x + (step % 2) * 0.9, 2)),
    ...run(3, 4, 4, (organ, call) =>
      horn(organ, alternate(organ.wave, call), call % 2 === 0 ? HIGH : LOW, call - 2, THIN_ARC),
    ),
    ...run(8, 2, 6, (organ) => slam(organ, organ.wave.soul.x)),
    [11, (organ) => chord(organ, organ.wave.soul.x, 5, 1.3)],
    [15.5, (organ) => shout(organ, 1)],
  ],
};
