import { OSSUARY_LAYOUTS } from './layouts/ossuary';
import { PLAYGROUND_LAYOUTS } from './layouts/playground';
import { SEAM_LAYOUTS } from './layouts/seam';

export const EVENT_LAYOUTS = { ...OSSUARY_LAYOUTS, ...PLAYGROUND_LAYOUTS, ...SEAM_LAYOUTS };
