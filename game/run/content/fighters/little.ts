import type { Fighter } from '../../fighter';
import { bouncyBalls } from '../patterns/bouncy-balls';
import { bubbleBath } from '../patterns/bubble-bath';
import { asNumber } from '../units';

export const little: Fighter = {
  id: 'little',
  name: 'Little',
  faction: 'bonecraft',
  tagline: 'Hard to hit. Harder to catch.',
  accent: '#86f3ff',
  unlockLevel: 4,
  stats: { hp: 28, atk: 7, def: 2, spd: 9 },
  special: {
    name: 'Pocket Soul',
    power: { label: 'Hit radius', base: 0.04, perRank: -0.006, format: asNumber },
    describe: (radius) => `Hit radius only ${radius}`,
    tuning: (hitRadius) => ({
      hitRadius,
      // A soul held still gains little from being small, so under Guard its shield lingers instead.
      guardLingerSeconds: 0.44 - hitRadius * 4,
    }),
  },
  asEnemy: {
    patterns: [bouncyBalls, bubbleBath],
    lines: {
      start: 'I brought all my toys. You get none.',
      half: 'I am telling!',
      beaten: 'I was tired anyway.',
      victorious: 'Again! Again!',
    },
  },
};
