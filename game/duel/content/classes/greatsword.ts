import { SHOULDER_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../moves/forms';

const { cut, thrust, whirl, barge } = formsOf(SHOULDER_GUARD);

export const GREATSWORD: WeaponClass = {
  id: 'greatsword',
  name: 'Greatsword',
  school: 'bastion',
  stance: SHOULDER_GUARD,
  strikes: {
    neutral: [
      cut('Lift the Bar', [18, 7, 24], { slant: 138, step: 0.3, damage: 10 }),
      cut('Drop the Bar', [16, 7, 32], { slant: -24, step: 0.5, damage: 11, force: 'heavy' }),
    ],
    forward: [
      cut('Lintel', [25, 7, 28], { slant: 38, step: 0.9, damage: 13, force: 'heavy' }),
      whirl('Millstone', [20, 14, 32], { step: 0.9, damage: 12, force: 'crushing' }),
    ],
    back: [
      barge('Doorpost', [13, 4, 20], { step: 0.45, damage: 7 }),
      thrust('Ram', [17, 5, 30], { step: 0.5, damage: 11, force: 'heavy' }),
    ],
    up: [
      cut('Raise the Vault', [20, 8, 30], { slant: 162, step: 0.2, damage: 13, force: 'crushing' }),
    ],
    down: [
      cut('Footing', [26, 7, 32], {
        slant: 96,
        step: 0.4,
        damage: 11,
        force: 'crushing',
        aim: 'low',
      }),
    ],
    upForward: [
      cut('Roof Fall', [34, 7, 34], {
        slant: 4,
        step: 1.5,
        leap: 0.45,
        damage: 16,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    downForward: [thrust('Undermine', [24, 5, 32], { step: 0.8, damage: 10, aim: 'low' })],
  },
};
