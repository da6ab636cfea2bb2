import { cos, sin, TAU } from '../../../../core/maths';
import { HALF_HEIGHT, spaced } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path } from '../waves/figures';
import { potshots } from '../waves/wave-kit';
import { KNIFE } from './stray-kit';

/** In units. */
const [WAVELENGTH, HEAVE, DROP_GAP] = [4.2, 0.55, 0.62];
const ROLL_SECONDS = 3.4;

/** The sea comes up in rolling lines. Its drops crowd at the crests, so dive through a trough. */
export const springTide: Stray = {
  id: 'spring-tide',
  name: 'Spring Tide',
  rumour: 'Something smells of salt.',
  volleys: [
    {
      every: [1.7, 1.4],
      fire(wave, count) {
        const [way, rise] = [wave.flip, wave.by(1.75, 2.1)];
        const crest = wave.angle + count * Math.PI;
        for (const x of spaced(18, DROP_GAP)) {
          const path: Path = (seconds) => {
            const phase = crest + TAU * (x / WAVELENGTH - (way * seconds) / ROLL_SECONDS);
            const level = rise * seconds - HALF_HEIGHT - HEAVE;
            return { x: x - HEAVE * sin(phase), y: level + HEAVE * cos(phase) };
          };
          const life = (2 * (HALF_HEIGHT + HEAVE) + 0.3) / rise;
          wave.fire(along(path, { ...(count % 2 === 0 ? BEAD : GILT), warning: 0.4, life }));
        }
      },
    },
    potshots([1.9, 1.5], KNIFE),
  ],
};
