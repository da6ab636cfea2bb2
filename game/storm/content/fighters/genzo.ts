import { BOW_GUARD } from '../../../body/stances';
import type { Kit } from '../../kit';
import { bowOf, partingShot, school } from '../moves/school';

const close = school(BOW_GUARD);

export const genzo: Kit = {
  id: 'genzo',
  name: 'Genzo',
  epithet: 'The Old Hawk',
  description: 'A longbow. Aim, hold Heavy to draw, and let go. He needs someone to hold the line.',
  rank: 'hero',
  size: 1.02,
  hp: 110,
  guard: 38,
  forms: [
    {
      name: 'Bow',
      stance: BOW_GUARD,
      speed: 5,
      light: [
        close.cut('Stave', {
          slant: -80,
          hand: 'L',
          ticks: [16, 6, 22],
          step: 0.4,
          damage: 4,
          force: 'crushing',
        }),
      ],
      heavy: [],
      bow: bowOf(BOW_GUARD, 44, 16),
      ability: partingShot('Hawk’s Leap', BOW_GUARD, [-0.25, 0, 0.25], 4, 5),
    },
  ],
  temperament: { footwork: 'keepsRange', patience: 0.7, heavies: 0, dodges: 0.7 },
};
