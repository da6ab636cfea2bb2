import type { Fighter } from '../../fighter';
import { reaping } from '../patterns/reaping';
import { sandfall } from '../patterns/sandfall';
import { asPercent } from '../units';

export const dust: Fighter = {
  id: 'dust',
  name: 'Dust',
  faction: 'bonecraft',
  tagline: 'Everything settles.',
  accent: '#9db8ff',
  unlockLevel: 9,
  stats: { hp: 36, atk: 10, def: 2, spd: 6 },
  special: {
    name: 'Clean Sweep',
    power: { label: 'Perfect bonus', base: 0.25, perRank: 0.04, format: asPercent },
    describe: (bonus) => `Perfect deals ${bonus} more`,
    onStrike(_fight, bonus, blow) {
      if (blow.grade === 'perfect') blow.multiplier *= 1 + bonus;
    },
  },
  asEnemy: {
    patterns: [sandfall, reaping],
    lines: {
      start: 'No hurry. You will all come to me.',
      half: 'There is less of me every day.',
      beaten: 'Ah. Settled at last.',
      victorious: 'Lie down. It suits you.',
    },
  },
};
