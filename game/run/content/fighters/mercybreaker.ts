import type { Fighter } from '../../fighter';
import { falseMercy } from '../patterns/false-mercy';
import { guillotine } from '../patterns/guillotine';
import { asPercent } from '../units';

export const mercybreaker: Fighter = {
  id: 'mercybreaker',
  name: 'Mercybreaker',
  faction: 'fallen',
  tagline: 'Asked nicely once.',
  accent: '#ff4466',
  unlockLevel: 3,
  stats: { hp: 34, atk: 10, def: 2, spd: 7 },
  special: {
    name: 'No Quarter',
    power: { label: 'Crit chance', base: 0.35, perRank: 0.1, format: asPercent },
    describe: (chance) => `${chance} chance that a Perfect crits`,
    onStrike({ state }, chance, blow) {
      blow.critical = blow.grade === 'perfect' && state.luckRandom.chance(chance);
      if (blow.critical) blow.multiplier *= 1.5;
    },
  },
  asEnemy: {
    patterns: [guillotine, falseMercy],
    lines: {
      start: 'I asked nicely. That was the once.',
      half: 'Do not look at me kindly.',
      beaten: 'You could have spared me. Thank you for not.',
      victorious: 'Sentence served.',
    },
  },
};
