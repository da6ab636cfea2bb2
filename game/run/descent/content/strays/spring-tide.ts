import { cos, sin, TAU } from '../../../../core/maths';
import { alternate, HALF_HEIGHT, spaced } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path } from '../waves/figures';
import { potshots } from '../waves/wave-kit';

/** In units. */
const [WAVELENGTH, HEAVE, DROP_GAP] = [4.6, 0.62, 0.66];
const ROLL_SECONDS = 2.4;

/** The sea comes up in rolling lines. Its drops crowd at the crests, so dive through a trough. */
export const springTide: Stray = {
  id: 'spring-tide',
  name: 'Spring Tide',
  rumour: 'Something on the first floor smells of salt.',
  volleys: [
    {
      every: [1.3, 1.05],
      fire(wave, count) {
        const [way, rise] = [alternate(wave, count), wave.by(1.75, 2.1)];
        const crest = wave.random.between(0, TAU);
        for (const [index, x] of spaced(17, DROP_GAP).entries()) {
          const path: Path = (seconds) => {
            const phase = crest + TAU * (x / WAVELENGTH - (way * seconds) / ROLL_SECONDS);
            const level = rise * seconds - HALF_HEIGHT - HEAVE;
            return { x: x - HEAVE * sin(phase), y: level + HEAVE * cos(phase) };
          };
          const life = (2 * (HALF_HEIGHT + HEAVE) + 0.3) / rise;
          wave.fire(along(path, { ...(index % 2 === 0 ? BEAD : GILT), warning: 0.4, life }));
        }
      },
    },
    potshots([1.6, 1.3], GILT),
  ],
};
