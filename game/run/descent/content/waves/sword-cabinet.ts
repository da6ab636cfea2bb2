import { BULLET_SHAPE } from '../../../bullet-shapes';
import { around } from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';
import type { Member } from '../../formation';
import { BEAD, GILT, lay, rod } from './figures';
import { potshots } from './wave-kit';

const BLADE_LENGTH = 5.5;

/** Its point is to the right, and its blade passes through its middle. */
export const SWORD: readonly Member[] = [
  {
    ...rod({ x: -BLADE_LENGTH / 2, y: 0 }, { x: BLADE_LENGTH / 2, y: 0 }, 0.11),
    shape: BULLET_SHAPE.beam,
  },
  rod({ x: -2.85, y: -0.4 }, { x: -2.85, y: 0.4 }),
  rod({ x: -3.4, y: 0 }, { x: -2.95, y: 0 }),
  { x: -3.6, y: 0, ...GILT },
];

/** Swords are run through the box, one after another, and left in. There is less room each time. */
export const swordCabinet: Pattern = {
  id: 'sword-cabinet',
  name: 'Sword Cabinet',
  volleys: [
    {
      every: [0.58, 0.48],
      fire(wave, count) {
        const turn = wave.angle + count * 2.2;
        const middle = around(wave.soul, turn, -1);
        lay(wave, { ...middle, turn }, SWORD, { warning: wave.by(0.85, 0.75), life: 1.15 });
      },
    },
    potshots([0.62, 0.5], BEAD),
  ],
};
