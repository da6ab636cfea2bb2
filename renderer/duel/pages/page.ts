import type { Session } from '../client/session';

export type PageName = 'landing' | 'sign-up' | 'login' | 'fight' | 'loadout';

export interface PageProps {
  readonly session: Session;
  /** The Fight page opens on `encounterId`, if there is one. */
  go(page: PageName, encounterId?: string): void;
}

export function needsSignIn(page: PageName): boolean {
  return page === 'fight' || page === 'loadout';
}
