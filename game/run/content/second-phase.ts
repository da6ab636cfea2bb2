import type { Pressure } from '../fighter';

export const SECOND_PHASE_PRESSURE: Pressure = {
  speedScale: 1.15,
  rateScale: 1.25,
  extraDamage: 1,
};
