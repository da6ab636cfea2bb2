import { AXE_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../moves/forms';

const stance = { ...AXE_GUARD, blade: { from: 0.1, to: 0.9 } };
const { cut, thrust, whirl, barge } = formsOf(stance);

export const MAUL: WeaponClass = {
  id: 'maul',
  name: 'Maul',
  school: 'bastion',
  stance,
  strikes: {
    neutral: [
      cut('First Bell', [16, 6, 24], { slant: 50, step: 0.45, damage: 7 }),
      cut('Second Bell', [15, 6, 26], { slant: -128, step: 0.5, damage: 7 }),
      cut('The Hour', [22, 6, 34], {
        slant: 0,
        step: 0.6,
        damage: 12,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    forward: [
      thrust('Knock', [19, 5, 28], { step: 1, damage: 9, force: 'heavy' }),
      cut('Enter', [22, 6, 32], { slant: 22, step: 0.9, damage: 10, force: 'crushing' }),
    ],
    back: [whirl('Full Peal', [22, 14, 28], { step: 0.7, damage: 13, force: 'crushing' })],
    up: [cut('Hoist', [18, 7, 30], { slant: 158, step: 0.4, damage: 11, force: 'crushing' })],
    down: [
      cut('Cellar', [24, 6, 30], {
        slant: 98,
        step: 0.6,
        damage: 10,
        force: 'crushing',
        aim: 'low',
      }),
    ],
    upForward: [
      cut('Pile Driver', [32, 6, 34], {
        slant: 0,
        step: 1.7,
        leap: 0.55,
        damage: 15,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    downForward: [barge('Shoulder Stone', [16, 5, 24], { step: 1.2, damage: 8, force: 'heavy' })],
  },
};
