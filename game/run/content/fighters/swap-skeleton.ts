import type { Fighter } from '../../fighter';
import { chequers } from '../patterns/chequers';
import { doubleAct } from '../patterns/double-act';
import { asPercent } from '../units';

export const swapSkeleton: Fighter = {
  id: 'swap-skeleton',
  name: 'Swap Skeleton',
  faction: 'bonecraft',
  tagline: 'Now you see two.',
  accent: '#3fb4ff',
  unlockLevel: 10,
  stats: { hp: 34, atk: 8, def: 3, spd: 7 },
  special: {
    name: 'Encore',
    power: { label: 'Burst chance', base: 0.25, perRank: 0.12, format: asPercent },
    describe: (chance) => `${chance} chance of a 3 × 2 burst`,
    onStrike({ state }, chance, blow) {
      if (state.luckRandom.chance(chance)) blow.followUps.push(2, 2, 2);
    },
  },
  asEnemy: {
    patterns: [chequers, doubleAct],
    lines: {
      start: 'For my next trick, I need two of you.',
      half: 'That was not in the act.',
      beaten: 'Thank you, you have been awful.',
      victorious: 'And stay for the encore!',
    },
    burstShare: 0.25,
  },
};
