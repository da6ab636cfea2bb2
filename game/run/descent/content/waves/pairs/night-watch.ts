import { alternate, beam, HALF_HEIGHT, toward, upright } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { along, GILT } from '../figures';
import { patrol } from '../night-rounds';
import { ending, potshots, type Sequel } from '../wave-kit';

/** In seconds into a lamp's beat. */
const SIGHTINGS = [0.7, 1.5, 2.3];

/** The lamps do the aiming: each calls a cannon shot, from where it is, down on the soul. */
export const spotted: Pattern = {
  id: 'spotted',
  name: 'Spotted',
  volleys: [
    {
      every: [1.3, 1.1],
      fire(wave, count) {
        const beat = patrol(wave, alternate(wave, count));
        const call: Sequel = (wave, at) =>
          wave.fire(beam(at, toward(at, wave.soul), { radius: 0.34, warning: 0.66 }));
        for (const seconds of SIGHTINGS)
          wave.fire(ending(along(beat, { ...GILT, x: -0.45, life: seconds }), seconds, call));
      },
    },
    potshots([1.3, 1]),
  ],
};

const GATE_HALF_HEIGHT = 1;

/** The fence has one gate, and the cannon is trained on it. Go through just after the shot. */
export const coveringFire: Pattern = {
  id: 'covering-fire',
  name: 'Covering Fire',
  volleys: [
    {
      every: [1.2, 1],
      fire(wave) {
        const [y, speed] = [wave.random.spread(2), wave.by(2.7, 3.2)];
        wave.fire(upright(wave.flip, -HALF_HEIGHT, y - GATE_HALF_HEIGHT, speed));
        wave.fire(upright(wave.flip, y + GATE_HALF_HEIGHT, HALF_HEIGHT, speed));
        wave.fire(beam({ x: 0, y }, 0, { radius: 0.45, warning: 0.9, life: 0.25 }));
      },
    },
    potshots([1.25, 1], GILT),
  ],
};
