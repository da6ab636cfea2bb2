import { LOOSE_GUARD } from '../../../body/stances';
import type { Kit } from '../../kit';
import { school, within } from '../moves/school';

const loose = school(LOOSE_GUARD);

export const hayato: Kit = {
  id: 'hayato',
  name: 'Hayato',
  epithet: 'Ren’s Oldest Friend',
  description: 'One hand on the sword and no thought of defence. Fast, fierce and easily hurt.',
  rank: 'hero',
  size: 1,
  hp: 135,
  guard: 28,
  forms: [
    {
      name: 'Loose sword',
      stance: LOOSE_GUARD,
      speed: 5.6,
      light: [
        loose.cut('Spark', { slant: 124, ticks: [12, 5, 22], step: 0.7, damage: 14 }),
        loose.cut('Kindling', { slant: -56, ticks: [13, 5, 22], step: 0.55, damage: 14 }),
        loose.cut('Blaze', {
          slant: 84,
          ticks: [15, 6, 28],
          step: 0.7,
          damage: 19,
          force: 'heavy',
        }),
      ],
      heavy: [
        loose.cut('Falcon', {
          slant: 24,
          leap: 0.35,
          ticks: [24, 5, 28],
          step: 1.5,
          damage: 23,
          force: 'heavy',
        }),
        loose.whirl('Wildfire', { ticks: [15, 14, 26], step: 0.9, damage: 24, force: 'crushing' }),
      ],
      ability: {
        cooldownSeconds: 7,
        suits: within(3, 5.2),
        technique: loose.thrust('Red Wind', {
          ticks: [18, 7, 28],
          step: 3.4,
          damage: 22,
          force: 'heavy',
        }),
      },
    },
  ],
  temperament: { footwork: 'presses', patience: 0.6, heavies: 0.2, dodges: 0.4 },
};
