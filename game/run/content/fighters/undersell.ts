import type { Fighter } from '../../fighter';
import { coinToss } from '../patterns/coin-toss';
import { conveyor } from '../patterns/conveyor';
import { asPercent } from '../units';

export const undersell: Fighter = {
  id: 'undersell',
  name: 'Undersell',
  faction: 'bonecraft',
  tagline: 'Every hit is a bargain.',
  accent: '#2cc9e6',
  unlockLevel: 5,
  stats: { hp: 34, atk: 8, def: 3, spd: 7 },
  special: {
    name: 'Head Start',
    power: { label: 'First pass speed', base: 0.55, perRank: -0.05, format: asPercent },
    describe: (speed) => `Cursor starts close, at ${speed} speed`,
    tuning: (firstPassSpeedScale) => ({ firstPassSpeedScale, cursorStart: 0.25 }),
  },
  asEnemy: {
    patterns: [coinToss, conveyor],
    lines: {
      start: 'First hit is free. The rest add up.',
      half: 'Half off? Nobody asked you to.',
      beaten: 'Closing down. Everything must go.',
      victorious: 'No refunds.',
    },
  },
};
