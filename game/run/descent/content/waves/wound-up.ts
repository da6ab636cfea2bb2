import { lerp, smoothstep, TAU } from '../../../../core/maths';
import { alternate, around, toward } from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';
import { along, BEAD, GILT, type Path, upTo } from './figures';
import { apart, ending, type Sequel } from './wave-kit';

const LINKS = 24;
const SPRING = { turns: 1.75, slack: 1.7, tight: 0.9 };
const WINDING_SECONDS = 0.9;

/** A mainspring is wound tight, and lets go as a widening spiral. Follow the lane between its turns. */
export const woundUp: Pattern = {
  id: 'wound-up',
  name: 'Wound Up',
  volleys: [
    {
      every: [1, 0.78],
      fire(wave, count) {
        const [key, way] = [apart(wave, 3), alternate(wave, count)];
        const aim = toward(key, wave.soul);
        for (const link of upTo(LINKS)) {
          const share = (link + 1) / LINKS;
          const heading = aim + way * (share - 1) * SPRING.turns * TAU;
          const look = link < LINKS / 2 ? GILT : BEAD;
          const path: Path = (seconds) => {
            const loose = 1 - smoothstep(seconds, 0, WINDING_SECONDS);
            const radius = lerp(0.2, 1, share) * lerp(SPRING.tight, SPRING.slack, loose);
            return around(key, heading - way * loose * 2.5, radius);
          };
          const speed = wave.by(3.8, 4.6) * lerp(0.4, 1, share);
          const release: Sequel = (wave, at) =>
            wave.fire({ ...at, ...look, heading, speed, warning: 0 });
          wave.fire(ending(along(path, { ...look, life: 2 }), WINDING_SECONDS + 0.15, release));
        }
      },
    },
  ],
};
