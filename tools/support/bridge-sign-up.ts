import type { Page } from '@playwright/test';
import type { ServerAnswer } from '../../game/profile/bridge';

export const ACCOUNT = { name: 'Bridge Walker', password: 'correct horse' };

/** The shortest proof that a desktop build's server runs: its process, scrypt and SQLite. */
export function signUpThroughBridge(page: Page, address = ''): Promise<ServerAnswer> {
  return page.evaluate(
    ([server, body]) => {
      if (!window.soulshift) throw new Error('This page has no bridge');

      return window.soulshift.callServer(server, { method: 'POST', path: '/api/sign-up', body });
    },
    [address, JSON.stringify(ACCOUNT)],
  );
}
