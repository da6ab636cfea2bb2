import type { Fighter } from '../../fighter';
import { lastLight } from '../patterns/last-light';
import { lastStand } from '../patterns/last-stand';
import { lastTrain } from '../patterns/last-train';
import { lastWeight } from '../patterns/last-weight';
import { asNumber } from '../units';

export const LAST_SHIFT_LEVEL = 12;

/** What the two factions were before they parted. It is only ever the enemy. */
export const unbroken: Fighter = {
  id: 'unbroken',
  name: 'The Unbroken',
  faction: 'fallen',
  tagline: 'Both halves, and neither.',
  accent: '#b78cff',
  unlockLevel: LAST_SHIFT_LEVEL,
  stats: { hp: 44, atk: 10, def: 4, spd: 7 },
  special: {
    name: 'Whole',
    power: { label: 'Shifts', base: 4, perRank: 0, format: asNumber },
    describe: (shifts) => `Goes through all ${shifts} soul shifts`,
  },
  asEnemy: {
    patterns: [lastWeight, lastTrain, lastStand, lastLight],
    ordeal: true,
    leastDifficulty: 7,
    bounty: 200,
    lines: {
      start:
        'Bone and blade were one thing once. You will break me a quarter at a time, or not at all.',
      half: 'You bend four ways and do not break. I never learned that.',
      beaten: 'Oh. It was never the shape that was the soul.',
      victorious: 'Rest. You are only half of something.',
    },
  },
};
