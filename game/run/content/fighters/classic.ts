import type { Fighter } from '../../fighter';
import { etiquette } from '../patterns/etiquette';
import { waltz } from '../patterns/waltz';
import { asSeconds } from '../units';

export const classic: Fighter = {
  id: 'classic',
  name: 'Classic',
  faction: 'bonecraft',
  tagline: 'Never out of fashion.',
  accent: '#74d4ff',
  unlockLevel: 2,
  stats: { hp: 32, atk: 8, def: 3, spd: 7 },
  special: {
    name: 'Composure',
    power: { label: 'Safe after a hit', base: 1.1, perRank: 0.15, format: asSeconds },
    describe: (time) => `Invulnerable for ${time} after a hit`,
    tuning: (recoverySeconds) => ({ recoverySeconds }),
  },
  asEnemy: {
    patterns: [waltz, etiquette],
    lines: {
      start: 'May I have this dance? It was not a question.',
      half: 'You have creased my coat.',
      beaten: 'Beaten, and by someone so underdressed.',
      victorious: 'Do practise your footwork.',
    },
  },
};
