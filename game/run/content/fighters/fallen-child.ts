import type { Fighter } from '../../fighter';
import { skippingRope } from '../patterns/skipping-rope';
import { tears } from '../patterns/tears';
import { asPercent } from '../units';

export const fallenChild: Fighter = {
  id: 'fallen-child',
  name: 'Fallen Child',
  faction: 'fallen',
  tagline: 'Gets up every time.',
  accent: '#ff7088',
  unlockLevel: 2,
  stats: { hp: 32, atk: 9, def: 3, spd: 7 },
  special: {
    name: 'Grudge',
    power: { label: 'Bonus after a hit', base: 0.2, perRank: 0.08, format: asPercent },
    describe: (bonus) => `After a hit, strikes ${bonus} harder`,
    onStrike({ state }, bonus, blow) {
      if (state.hitSinceStrike) blow.multiplier *= 1 + bonus;
    },
  },
  asEnemy: {
    patterns: [tears, skippingRope],
    lines: {
      start: 'Will you play? Nobody stays to the end.',
      half: 'It does not hurt. It does not.',
      beaten: 'You stayed to the end.',
      victorious: 'Oh. You fell down too.',
    },
  },
};
