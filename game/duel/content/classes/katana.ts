import { CENTRE_GUARD } from '../../../body/stances';
import type { WeaponClass } from '../../item';
import { formsOf } from '../moves/forms';

const { cut, thrust } = formsOf(CENTRE_GUARD);

export const KATANA: WeaponClass = {
  id: 'katana',
  name: 'Long sword',
  school: 'glass',
  stance: CENTRE_GUARD,
  strikes: {
    neutral: [
      cut('Score', [10, 5, 31], { slant: 44, step: 0.3, damage: 6 }),
      cut('Cross-score', [11, 5, 33], { slant: -134, step: 0.45, damage: 6 }),
      cut('Snap', [13, 5, 38], { slant: 4, step: 0.55, damage: 7, force: 'heavy' }),
    ],
    forward: [
      thrust('Ray', [12, 4, 34], { step: 0.75, damage: 8 }),
      cut('Refraction', [13, 5, 38], { slant: 140, step: 0.55, damage: 7, force: 'heavy' }),
    ],
    back: [
      cut('Pane', [17, 5, 36], {
        slant: 0,
        step: 0.35,
        damage: 9,
        force: 'heavy',
        beats: 'ducking',
      }),
    ],
    up: [cut('First Light', [11, 6, 38], { slant: 160, step: 0.25, damage: 9, force: 'crushing' })],
    down: [
      cut('Horizon', [17, 5, 38], {
        slant: 97,
        step: 0.45,
        damage: 7,
        force: 'crushing',
        aim: 'low',
      }),
    ],
    upForward: [
      cut('Skylight', [25, 5, 40], {
        slant: 14,
        step: 1.5,
        leap: 0.4,
        damage: 11,
        force: 'crushing',
        beats: 'ducking',
      }),
    ],
    downForward: [
      cut('Glancing Line', [14, 5, 42], { slant: 122, step: 1.15, damage: 10, force: 'heavy' }),
    ],
  },
};
