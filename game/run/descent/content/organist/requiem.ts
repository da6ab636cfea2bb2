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
    ...run(0, 5, 2.5, (organ) => shout(organ, 25, 2.6)),
    ...run(3, 3, 4, (organ) => slam(organ, organ.wave.soul.x)),
    ...run(1.5, 3, 4.5, (organ, call) => horn(organ, alternate(organ.wave, call), LOW, 19, 2.6)),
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
    [1, (organ) => horn(organ, -organ.wave.flip, LOW)],
    [2.5, (organ) => shout(organ)],
    ...run(4, 8, 0.25, (organ, step) => key(organ, organ.wave.flip * (step * 1.3 - 4.6), 2)),
    [6.5, (organ) => slam(organ, organ.wave.soul.x)],
    [8, (organ) => shout(organ)],
    [9, (organ) => horn(organ, organ.wave.flip, LOW)],
    [10, (organ) => horn(organ, -organ.wave.flip, HIGH)],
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

const PEAL = [0, 1, 2, 1, 0, 2, 2, 1, 0, 0, 2, 1, 2, 0, 1, 2, 0, 1];

const knell: Movement = {
  id: 'organist-knell',
  name: 'The Knell',
  line: 'Count the bells. The last one is yours.',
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
    ...run(3, 5, 3, (organ, call) =>
      horn(organ, alternate(organ.wave, call), call % 2 === 0 ? HIGH : LOW),
    ),
    ...run(8, 2, 6, (organ) => slam(organ, organ.wave.soul.x)),
    [11, (organ) => chord(organ, organ.wave.soul.x, 5, 1.3)],
    [15.5, (organ) => shout(organ)],
  ],
};
