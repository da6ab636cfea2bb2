import { atan2, cos, sin } from '../../../../core/maths';
import { alternate, fromEnd, HALF_WIDTH } from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';
import { BEAD, carry, GILT, type Path, rod, upTo } from './figures';
import { soulSpot } from './wave-kit';

const HEARSE = { ...rod({ x: -0.45, y: 0 }, { x: 0.45, y: 0 }, 0.32) };
const COUPLES = 5;
const COUPLE_GAP = 1.15;
/** How far the road winds to each side, and how many radians of that there are to a unit. */
const ROAD = { swing: 0.8, bend: 0.75 };

/** Hearses wind across, with the mourners two by two behind. Cross between the couples. */
export const cortege: Pattern = {
  id: 'cortege',
  name: 'Cortège',
  volleys: [
    {
      every: [1.2, 1],
      fire(wave, count) {
        const side = alternate(wave, count);
        const [{ x, y }, speed] = [soulSpot(wave), wave.by(2.5, 3.1)];
        const behind =
          (gap: number): Path =>
          (seconds) => {
            const across = side * (HALF_WIDTH + 0.8 + gap - speed * seconds);
            const phase = (across - x) * ROAD.bend;
            const turn = atan2(ROAD.swing * ROAD.bend * cos(phase), 1);
            return { x: across, y: y + ROAD.swing * sin(phase), turn };
          };
        const shared = { life: 18 / speed, warning: 0.4 };
        carry(wave, behind(0), [HEARSE], shared);
        const couple = [
          { x: 0, y: 0.3, ...BEAD },
          { x: 0, y: -0.3, ...GILT },
        ];
        for (const place of upTo(COUPLES))
          carry(wave, behind(0.4 + (place + 1) * COUPLE_GAP), couple, shared);
      },
    },
    {
      every: [1.05, 0.78],
      delay: 0.8,
      fire: (wave) => wave.fire({ ...fromEnd(1, wave.soul.x), ...BEAD, speed: 3.4 }),
    },
  ],
};
