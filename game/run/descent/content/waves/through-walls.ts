import { toTicks } from '../../../../core/time';
import { alternate, HALF_HEIGHT, upright } from '../../../content/pattern-kit';
import type { Pattern, Script } from '../../../pattern';
import { upTo } from './figures';
import { potshots } from './wave-kit';

const PANELS = 4;
const PANEL_HEIGHT = (HALF_HEIGHT * 2) / PANELS;
/** In seconds. */
const [SOLID, FADED] = [0.85, 0.9];

/** A panel is solid as it moves, and then stands faded, over and over. */
export function fading(lead: number): Script {
  return (panel) => {
    if ((panel.ticks + toTicks(lead)) % toTicks(SOLID) === 0) panel.announce(FADED);
  };
}

/** Walls with no door come on in fits. Each panel fades when it stops, and can be walked through. */
export const throughWalls: Pattern = {
  id: 'through-walls',
  name: 'Through Walls',
  rule: 'A faded wall cannot hurt you.',
  volleys: [
    {
      every: [2.1, 1.75],
      fire(wave, count) {
        const side = alternate(wave, count);
        for (const panel of upTo(PANELS)) {
          const low = panel * PANEL_HEIGHT - HALF_HEIGHT;
          const script = fading(panel % 2 === 0 ? 0 : SOLID / 2);
          wave.fire({ ...upright(side, low, low + PANEL_HEIGHT, wave.by(3, 3.4)), script });
        }
      },
    },
    potshots([1.3, 0.95]),
  ],
};
