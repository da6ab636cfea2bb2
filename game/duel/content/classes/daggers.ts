import { TWIN_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../forms';

const { cut, thrust, whirl } = formsOf(TWIN_GUARD);

export const DAGGERS: WeaponClass = {
  id: 'daggers',
  name: 'Twin knives',
  school: 'reed',
  stance: TWIN_GUARD,
  strikes: {
    neutral: [
      cut('Minnow', [11, 5, 17], { slant: -48, hand: 'L', step: 0.55, damage: 5 }),
      cut('Perch', [11, 5, 18], { slant: 52, step: 0.5, damage: 5 }),
      cut('Pike', [12, 5, 26], { slant: 150, hand: 'both', step: 0.55, damage: 7, force: 'heavy' }),
    ],
    forward: [
      thrust('Dart', [14, 4, 19], { step: 1.15, damage: 7 }),
      whirl('Eddy', [13, 14, 24], { step: 1, damage: 8, force: 'heavy' }),
    ],
    back: [
      cut('Crossed Oars', [17, 5, 20], {
        slant: 26,
        hand: 'both',
        step: 0.8,
        damage: 8,
        beats: 'ducking',
      }),
      cut('Backwater', [12, 5, 24], {
        slant: -136,
        hand: 'L',
        step: 0.5,
        damage: 6,
        force: 'heavy',
      }),
    ],
    up: [
      cut('Leaping Trout', [13, 6, 24], {
        slant: 166,
        hand: 'both',
        step: 0.5,
        damage: 9,
        force: 'crushing',
      }),
    ],
    down: [cut('Riverbed', [17, 5, 24], { slant: 100, step: 0.9, damage: 8, aim: 'low' })],
    upForward: [
      cut('Waterwheel', [30, 6, 24], {
        slant: 8,
        hand: 'both',
        step: 2.1,
        leap: 0.75,
        flips: true,
        damage: 12,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    downForward: [
      thrust('Eel Under', [21, 5, 26], { step: 1.5, damage: 9, force: 'crushing', aim: 'low' }),
    ],
  },
};
