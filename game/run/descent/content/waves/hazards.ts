import type { Hazard } from '../../act';

export const CAVE_IN: Hazard = { name: 'Cave-In', rule: 'Stones fall from the roof.', volleys: [] };
export const SWINGS: Hazard = {
  name: 'The Swings',
  rule: 'A swing sweeps the arena.',
  volleys: [],
};
export const RUNNING_STITCH: Hazard = {
  name: 'Running Stitch',
  rule: 'A needle sews across the arena.',
  volleys: [],
};
