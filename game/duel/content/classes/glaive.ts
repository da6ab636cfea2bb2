import { POLE_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../moves/forms';

/** The shaft hurts too, for a foe who is inside the blade. */
const stance = { ...POLE_GUARD, blade: { from: 0, to: 1.4 } };
const { cut, thrust, whirl } = formsOf(stance);

export const GLAIVE: WeaponClass = {
  id: 'glaive',
  name: 'Glaive',
  school: 'reed',
  stance,
  strikes: {
    neutral: [
      thrust('Sounding', [15, 4, 23], { step: 0.25, damage: 8 }),
      cut('Bulrush', [14, 6, 24], { slant: 136, step: 0.35, damage: 9 }),
      cut('Reed Bends', [15, 6, 30], { slant: -30, step: 0.45, damage: 10, force: 'heavy' }),
    ],
    forward: [
      cut('Long Ferry', [21, 6, 26], { slant: -48, step: 0.75, damage: 11 }),
      whirl('Whirlpool', [15, 14, 30], { step: 0.7, damage: 11, force: 'heavy' }),
    ],
    back: [
      cut('Weir', [24, 6, 28], {
        slant: 6,
        step: 0.2,
        damage: 12,
        force: 'heavy',
        beats: 'ducking',
      }),
    ],
    up: [
      thrust('Spear the Moon', [15, 7, 26], { step: 0.3, damage: 11, force: 'heavy', aim: 'high' }),
    ],
    down: [
      cut('Mow', [23, 6, 30], { slant: 95, step: 0.3, damage: 10, force: 'crushing', aim: 'low' }),
    ],
    upForward: [
      cut('Vault the Stream', [34, 6, 30], {
        slant: 12,
        step: 1.6,
        leap: 0.8,
        flips: true,
        damage: 13,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    downForward: [thrust('Punt', [22, 5, 28], { step: 0.6, damage: 10, aim: 'low' })],
  },
};
