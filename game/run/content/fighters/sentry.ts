import type { Fighter } from '../../fighter';
import { lastWatch } from '../patterns/last-watch';
import { lighthouse } from '../patterns/lighthouse';
import { picketLine } from '../patterns/picket-line';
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
    patterns: [picketLine, lighthouse],
    lines: {
      start: 'Nobody passes while the lamp is lit.',
      half: 'Then I will burn the oil I was saving.',
      beaten: 'Mind the light for me.',
      victorious: 'Still lit. Still here.',
    },
    secondPhase: {
      ...SECOND_PHASE_PRESSURE,
      accent: '#9d85ff',
      message: 'The lantern burns violet.',
      pattern: lastWatch,
    },
  },
};
