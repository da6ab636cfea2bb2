import type { Fighter } from '../../fighter';
import { containment } from '../patterns/containment';
import { helix } from '../patterns/helix';
import { asPercent } from '../units';

export const scientist: Fighter = {
  id: 'scientist',
  name: 'Scientist',
  faction: 'bonecraft',
  tagline: 'You are the control group.',
  accent: '#52eaf5',
  unlockLevel: 7,
  stats: { hp: 30, atk: 9, def: 3, spd: 7 },
  special: {
    name: 'Drag Field',
    power: { label: 'Bullet speed', base: 0.93, perRank: -0.015, format: asPercent },
    describe: (speed) => `Bullets fly at ${speed} speed`,
    tuning: (bulletSpeedScale) => ({ bulletSpeedScale }),
  },
  asEnemy: {
    patterns: [helix, containment],
    lines: {
      start: 'Hold still. You will ruin the data.',
      half: 'An outlier. How exciting!',
      beaten: 'I shall need to repeat this.',
      victorious: 'As predicted, to two decimal places.',
    },
  },
};
