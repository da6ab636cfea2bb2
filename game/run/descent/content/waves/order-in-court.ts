import type { Point } from '../../../../core/maths';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { GILT, lay, rod } from './figures';
import { apart, burst, ending, type Sequel, soulSpot } from './wave-kit';

const GAVEL: readonly Member[] = [
  rod({ x: 0, y: -0.45 }, { x: 0, y: 0.45 }, 0.42),
  rod({ x: 0.5, y: 0 }, { x: 2.1, y: 0 }),
];
const BLOW_SECONDS = 0.25;

/** The gavel's shadow falls on a spot, and then the gavel. */
export function rap(wave: Wave, at: Point, warning: number, sequel?: Sequel): void {
  const turn = at.x > 0 ? -0.5 : Math.PI + 0.5;
  lay(wave, { ...at, turn }, GAVEL, { warning, life: BLOW_SECONDS });
  if (sequel) wave.fire(ending({ ...at, ...GILT, warning }, BLOW_SECONDS, sequel));
}

/** The gavel raps twice where the soul stands. The third blow falls beside it, and rings out. */
export const orderInCourt: Pattern = {
  id: 'order-in-court',
  name: 'Order in Court',
  volleys: [
    {
      every: [0.62, 0.5],
      fire(wave, count) {
        const ringOut: Sequel = (wave, at) => {
          burst(wave, at, 12, wave.by(3, 3.7), { warning: 0.15 });
          burst(wave, at, 9, wave.by(2, 2.5), { ...GILT, warning: 0.15 });
        };
        if (count % 3 === 2) rap(wave, apart(wave, 2.8), 0.7, ringOut);
        else rap(wave, soulSpot(wave), wave.by(0.85, 0.76));
      },
    },
  ],
};
