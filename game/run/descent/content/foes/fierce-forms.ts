import type { FierceForm } from '../../foe';
import { FIERCE_OSSUARY } from './fierce-ossuary';
import { FIERCE_PLAYGROUND } from './fierce-playground';

/** By fighter. */
export const FIERCE_FORMS: Partial<Record<string, FierceForm>> = {
  ...FIERCE_OSSUARY,
  ...FIERCE_PLAYGROUND,
};
