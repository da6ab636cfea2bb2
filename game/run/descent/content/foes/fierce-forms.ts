import { ROSTER } from '../../../content/fighters/roster';
import type { FierceForm } from '../../foe';

/** By fighter. */
export const FIERCE_FORMS: Partial<Record<string, FierceForm>> = Object.fromEntries(
  ROSTER.map(({ id, name }) => [
    id,
    { name: `${name} Unbound`, tagline: 'Worse.', line: 'Again.', volleys: [] },
  ]),
);
