import { lerp, sin, smoothstep } from '../../../../core/maths';
import { alternate, fromCompass, HALF_HEIGHT, ORB } from '../../../content/pattern-kit';
import type { BossPhase, Movement, Performer } from '../../boss';
import { chord, HIGH, horn, hornAt, key, LOW, run, shout, slam } from './organ';

const LIGHT_UNITS = 3;

function dusk(beat: number): number {
  return lerp(12, LIGHT_UNITS, smoothstep(beat, 0, 1.5));
}

/** He blows out the candles, and sings into the dark. */
const vigil: Movement = {
  id: 'organist-vigil',
  name: 'Vigil',
  line: 'I know this one by heart. You will not need the light.',
  volleys: [],
  staging: (_wave, beat) => ({ lightRadius: dusk(beat) }),
  beats: 16,
  score: [
    ...run(0, 4, 3, (organ) => shout(organ, 23, 2.4)),
    ...run(2, 2, 6, (organ) => slam(organ, organ.wave.soul.x)),
    ...run(5, 2, 6, (organ, call) => horn(organ, alternate(organ.wave, call), LOW, 15, 2.4)),
  ],
};

/** Every stop is out. */
const tutti: Movement = {
  id: 'organist-tutti',
  name: 'Tutti',
  line: 'All the stops! ALL of them!',
  volleys: [],
  staging: ({ flip }, beat) => ({
    tilt: flip * 0.08 * sin((beat * Math.PI) / 4),
    lightRadius: dusk(beat) + 1.5,
  }),
  beats: 16,
  score: [
    [0, (organ) => horn(organ, organ.wave.flip, HIGH)],
    [2, (organ) => horn(organ, -organ.wave.flip, LOW)],
    ...run(4, 8, 0.25, (organ, step) => key(organ, organ.wave.flip * (step * 1.3 - 4.6), 2)),
    [6.5, (organ) => slam(organ, organ.wave.soul.x)],
    [8, (organ) => shout(organ)],
    [10, (organ) => horn(organ, organ.wave.flip, LOW, 17)],
    [11.5, (organ) => chord(organ, organ.wave.soul.x, 5, 1.4)],
    [13, (organ) => slam(organ, organ.wave.soul.x)],
  ],
};

/** One note at the soul: from the right, from above or from the left. */
function toll(organ: Performer, quarter: number): void {
  const { x, y, heading } = fromCompass(quarter);
  const shots = [{ x, y, heading, shape: ORB, radius: 0.22, speed: 4.2 }];
  if (quarter === 1) organ.perform('key', { x: 0, y: HALF_HEIGHT }, 1, shots);
  else organ.perform('horn', hornAt(Math.sign(x), HIGH), 1, shots);
}

const PEAL = [0, 1, 2, 1, 0, 2, 2, 1, 0, 0, 2, 1, 2, 0];

const knell: Movement = {
  id: 'organist-knell',
  name: 'The Knell',
  line: 'Count the bells. The last one is yours.',
  shift: 'guard',
  volleys: [],
  staging: (_wave, beat) => ({ lightRadius: dusk(beat) + 0.6 }),
  beats: 16,
  score: run(0, PEAL.length, 1, (organ, bell) =>
    toll(organ, organ.wave.flip > 0 ? PEAL[bell] : 2 - PEAL[bell]),
  ),
};

export const REQUIEM: BossPhase = {
  name: 'Requiem',
  line: 'Very well. The piece I wrote for myself.',
  movements: [vigil, tutti, knell],
};

/** The wave of his dare: the one piece that he has never played to anyone. */
export const cadenza: Movement = {
  id: 'organist-cadenza',
  name: 'Cadenza',
  line: 'Nobody has ever heard the end of this.',
  volleys: [],
  beats: 20,
  score: [
    ...run(0, 6, 1, (organ, step) => key(organ, organ.wave.soul.x + (step % 2) * 0.9, 2)),
    [6, (organ) => horn(organ, organ.wave.flip, HIGH, 15)],
    [9, (organ) => slam(organ, organ.wave.soul.x)],
    [11, (organ) => horn(organ, -organ.wave.flip, LOW, 15)],
    [14, (organ) => chord(organ, organ.wave.soul.x, 3, 1.4)],
    [15.5, (organ) => shout(organ, 15)],
  ],
};
