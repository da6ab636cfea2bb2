import type { Fighter } from '../../fighter';
import { SECOND_PHASE_PRESSURE } from '../second-phase';
import { asFactor } from '../units';

export const sentry: Fighter = {
  id: 'sentry',
  name: 'Sentry',
  faction: 'bonecraft',
  tagline: 'Keeps the last light on.',
  accent: '#2fe4ff',
  unlockLevel: 1,
  stats: { hp: 34, atk: 7, def: 3, spd: 7 },
  special: {
    name: 'Steady Eye',
    power: { label: 'Timing windows', base: 1.5, perRank: 0.1, format: asFactor },
    describe: (factor) => `Timing windows ${factor}`,
    tuning: (timingWindowScale) => ({ timingWindowScale }),
  },
  asEnemy: {
    secondPhase: {
      ...SECOND_PHASE_PRESSURE,
      accent: '#9d85ff',
      message: 'The lantern burns violet.',
    },
  },
};
