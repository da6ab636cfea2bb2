import { lerp, progress } from '../../../../core/maths';
import { around, circle, spaced, toward } from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';
import { along, BEAD, GILT, type Path } from './figures';
import { apart, ending, PAUSED, type Sequel } from './wave-kit';

const EMBERS = 12;
/** In seconds. */
const [DRAWN, HELD] = [1.6, 0.05];
const DRAWN_FROM = 4.6;
const CONE_RADIANS = 0.24;

/** Embers are drawn in from all round, held for a moment, and blown at the soul. */
export const lastGasp: Pattern = {
  id: 'last-gasp',
  name: 'Last Gasp',
  volleys: [
    {
      every: [1.45, 1.2],
      fire(wave) {
        const mouth = apart(wave, 3);
        const aims = spaced(EMBERS - 1, CONE_RADIANS);
        for (const [index, angle] of circle(EMBERS, toward(mouth, wave.soul)).entries()) {
          const path: Path = (seconds) =>
            around(mouth, angle, lerp(DRAWN_FROM, 0.3, progress(seconds, 0, DRAWN)));
          const look = index % 2 === 0 ? BEAD : GILT;
          const blow: Sequel = (wave, at) => {
            const heading = toward(at, wave.soul) + (aims[index] ?? 0);
            const speed = wave.by(3.4, 4.2) * (index % 2 === 0 ? 1 : 0.75);
            wave.fire({ ...at, ...look, heading, speed, ...PAUSED });
          };
          wave.fire(ending(along(path, look), DRAWN + HELD, blow));
        }
      },
    },
  ],
};
