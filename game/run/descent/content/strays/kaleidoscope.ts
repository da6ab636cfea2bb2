import { around, CENTRE, circle, toward } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, distance, GILT, type Path } from '../waves/figures';

const MIRRORS = 5;
/** In units: beyond the arena's corners, and from one piece of a sliver to the next. */
const [RIM, PIECE_GAP] = [6.2, 0.42];
/** In radians a unit. */
const CURL = 0.16;
const SLIVER = [BEAD, GILT, BEAD, GILT];

/** One sliver curls in through the soul, and mirrors make ten of it. They cross as petals. */
export const kaleidoscope: Stray = {
  id: 'kaleidoscope',
  name: 'Kaleidoscope',
  rumour: 'Something is glittering.',
  volleys: [
    {
      every: [1.45, 1.15],
      fire(wave) {
        const [out, speed] = [distance(CENTRE, wave.soul), wave.by(2.2, 2.7)];
        const bearing = toward(CENTRE, wave.soul) - wave.angle;
        for (const mirror of circle(MIRRORS, wave.angle))
          for (const hand of [1, -1])
            for (const [index, look] of SLIVER.entries()) {
              const start = RIM + index * PIECE_GAP;
              const path: Path = (seconds) => {
                const radius = start - speed * seconds;
                return around(CENTRE, mirror + hand * (bearing + CURL * (radius - out)), radius);
              };
              wave.fire(along(path, { ...look, warning: 0.4, life: start / speed }));
            }
      },
    },
  ],
};
