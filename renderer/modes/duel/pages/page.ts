import type { Way } from '../client/credentials';
import type { Session } from '../client/session';

export type PageName = 'landing' | Way | 'fight' | 'loadout';

export interface PageProps {
  readonly session: Session;
  /** The Fight page opens on `encounterId`, if there is one. */
  go(page: PageName, encounterId?: string): void;
}

export function isForm(page: PageName): page is Way {
  return page === 'sign-up' || page === 'login' || page === 'recover';
}

export function needsSignIn(page: PageName): boolean {
  return page === 'fight' || page === 'loadout';
}
