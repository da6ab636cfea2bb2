import { SABRE_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../moves/forms';

const { cut, thrust, whirl } = formsOf(SABRE_GUARD);

export const SABRE: WeaponClass = {
  id: 'sabre',
  name: 'Sabre',
  school: 'glass',
  stance: SABRE_GUARD,
  strikes: {
    neutral: [
      cut('Flicker', [9, 5, 29], { slant: -52, step: 0.3, damage: 5 }),
      cut('Flare', [10, 5, 30], { slant: 128, step: 0.45, damage: 5 }),
      whirl('Halo', [13, 14, 34], { step: 0.7, damage: 7, force: 'heavy' }),
    ],
    forward: [
      thrust('Pinhole', [12, 4, 33], { step: 0.85, damage: 6, aim: 'head' }),
      cut('Afterimage', [12, 5, 36], { slant: 36, step: 0.6, damage: 6, force: 'heavy' }),
    ],
    back: [
      cut('Snuff', [16, 5, 34], {
        slant: -10,
        step: 0.45,
        damage: 8,
        force: 'heavy',
        beats: 'ducking',
      }),
    ],
    up: [cut('Spark Rises', [10, 6, 36], { slant: -158, step: 0.3, damage: 8, force: 'crushing' })],
    down: [thrust('Low Wick', [15, 4, 36], { step: 0.6, damage: 7, aim: 'low' })],
    upForward: [
      cut('Meteor', [24, 5, 38], {
        slant: 30,
        step: 1.7,
        leap: 0.35,
        damage: 10,
        force: 'crushing',
      }),
    ],
    downForward: [
      cut('Guttering', [19, 5, 40], {
        slant: -98,
        step: 0.95,
        damage: 8,
        force: 'crushing',
        aim: 'low',
      }),
    ],
  },
};
