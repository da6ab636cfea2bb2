import type { Fighter } from '../../fighter';
import { crosscut } from '../patterns/crosscut';
import { fanOfKnives } from '../patterns/fan-of-knives';
import { whirlwind } from '../patterns/whirlwind';
import { SECOND_PHASE_PRESSURE } from '../second-phase';
import { asPercent } from '../units';

export const blade: Fighter = {
  id: 'blade',
  name: 'Blade',
  faction: 'fallen',
  tagline: 'All edge, no handle.',
  accent: '#ff3d8b',
  unlockLevel: 1,
  stats: { hp: 36, atk: 7, def: 4, spd: 6 },
  special: {
    name: 'Tempered',
    power: { label: 'Damage taken', base: 0.8, perRank: -0.02, format: asPercent },
    describe: (share) => `Takes ${share} damage`,
    tuning: (damageTakenScale) => ({ damageTakenScale }),
  },
  asEnemy: {
    patterns: [fanOfKnives, crosscut],
    lines: {
      start: 'I only practised one thing.',
      half: 'Good. I was getting blunt.',
      beaten: 'A clean cut. I can respect that.',
      victorious: 'You blinked.',
    },
    secondPhase: {
      ...SECOND_PHASE_PRESSURE,
      accent: '#ff6a2b',
      message: 'The edge runs red-hot.',
      pattern: whirlwind,
    },
  },
};
