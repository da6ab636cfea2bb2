import { OSSUARY_LAYOUTS } from './ossuary-layouts';
import { PLAYGROUND_LAYOUTS } from './playground-layouts';
import { SEAM_LAYOUTS } from './seam-layouts';

export const EVENT_LAYOUTS = { ...OSSUARY_LAYOUTS, ...PLAYGROUND_LAYOUTS, ...SEAM_LAYOUTS };
