import { AXE_GUARD } from '../../../body/stances';
import type { Kit } from '../../kit';
import { school, within } from '../moves/school';

const axe = school(AXE_GUARD);

export const isamu: Kit = {
  id: 'isamu',
  name: 'Isamu',
  epithet: 'The Wrecker',
  description: 'An island raider with a boarding axe. His heavy blows break any guard.',
  rank: 'hero',
  size: 1.06,
  hp: 190,
  guard: 46,
  forms: [
    {
      name: 'Axe',
      stance: AXE_GUARD,
      speed: 5.05,
      light: [
        axe.cut('Hew', { slant: 62, ticks: [18, 6, 26], step: 0.6, damage: 14 }),
        axe.cut('Backwash', { slant: -96, ticks: [18, 6, 26], step: 0.5, damage: 14 }),
        axe.barge('Shoulder', { ticks: [15, 5, 26], step: 0.9, damage: 12, force: 'heavy' }),
      ],
      heavy: [
        axe.cut('Split the Keel', {
          slant: 8,
          ticks: [27, 6, 24],
          step: 0.8,
          damage: 22,
          force: 'heavy',
          breaksGuard: true,
          isArmoured: true,
        }),
        axe.cut('Undertow', {
          slant: 140,
          ticks: [24, 6, 34],
          step: 0.8,
          damage: 25,
          force: 'crushing',
          breaksGuard: true,
        }),
      ],
      ability: {
        cooldownSeconds: 8,
        suits: within(0, 2.4),
        technique: axe.whirl('Maelstrom', {
          ticks: [20, 16, 26],
          step: 1.1,
          damage: 22,
          force: 'crushing',
          breaksGuard: true,
          isArmoured: true,
        }),
      },
    },
  ],
  temperament: { footwork: 'presses', patience: 1, heavies: 0.4, dodges: 0.1 },
};
