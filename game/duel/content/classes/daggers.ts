import { TWIN_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../moves/forms';

const { cut, thrust, whirl } = formsOf(TWIN_GUARD);

export const DAGGERS: WeaponClass = {
  id: 'daggers',
  name: 'Twin knives',
  school: 'reed',
  stance: TWIN_GUARD,
  strikes: {
    neutral: [
      cut('Minnow', [11, 5, 21], { slant: -48, hand: 'L', step: 0.55, damage: 4 }),
      cut('Perch', [11, 5, 18], { slant: 52, step: 0.5, damage: 4 }),
      cut('Pike', [12, 5, 26], { slant: 150, hand: 'both', step: 0.55, damage: 5, force: 'heavy' }),
    ],
    forward: [
      thrust('Dart', [14, 4, 28], { step: 1.15, damage: 6 }),
      whirl('Eddy', [13, 14, 24], { step: 1, damage: 7, force: 'heavy' }),
    ],
    back: [
      cut('Crossed Oars', [17, 5, 27], {
        slant: 26,
        hand: 'both',
        step: 0.8,
        damage: 7,
        beats: 'ducking',
      }),
      cut('Backwater', [12, 5, 24], {
        slant: -136,
        hand: 'L',
        step: 0.5,
        damage: 5,
        force: 'heavy',
      }),
    ],
    up: [
      cut('Leaping Trout', [13, 6, 24], {
        slant: 166,
        hand: 'both',
        step: 0.5,
        damage: 7,
        force: 'crushing',
      }),
    ],
    down: [cut('Riverbed', [17, 5, 24], { slant: 100, step: 0.9, damage: 6, aim: 'low' })],
    upForward: [
      cut('Waterwheel', [30, 6, 24], {
        slant: 8,
        hand: 'both',
        step: 2.1,
        leap: 0.75,
        flips: true,
        damage: 11,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    downForward: [
      thrust('Eel Under', [21, 5, 26], { step: 1.5, damage: 8, force: 'crushing', aim: 'low' }),
    ],
  },
};
