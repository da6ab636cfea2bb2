import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { SETTINGS_FORMAT } from '../../../renderer/platform/settings';
import { signUpThroughBridge } from '../../support/bridge-sign-up';
import { withFolder } from '../../support/data-folder';
import { waitForGraphics } from '../game-page';
import { saveBefore } from '../journey/saves';
import { launchElectron } from '../launch';
import { BLIND_CLOCK_SCRIPT } from '../stepped-clock';
import { goOut } from './ways';

export const SAVE_FILE = 'saves/soulshift-save.json';

export interface Enclosure {
  readonly app: ElectronApplication;
  readonly page: Page;
  /** A file of the data folder, or '' if there is none. */
  read(name: string): string;
  /** Says whether the menu could be reached. */
  toMenu(): Promise<boolean>;
}

/** Nothing that is typed or pressed can reach a server, open a system dialog or close the game. */
function seal(app: ElectronApplication): Promise<void> {
  return app.evaluate(({ app: game, dialog, net }) => {
    // Bound and not written out, for tsx gives named functions a helper that is not over there.
    const cancel = Promise.resolve.bind(Promise, { canceled: true, filePaths: [] });
    Object.assign(net, { fetch: Promise.reject.bind(Promise, new Error('There is no network')) });
    Object.assign(dialog, { showSaveDialog: cancel, showOpenDialog: cancel });
    Object.assign(game, { quit: cancel, reallyQuit: game.quit });
  });
}

function unseal(app: ElectronApplication): Promise<void> {
  return app.evaluate(({ app: game }) => {
    game.quit = Reflect.get(game, 'reallyQuit');
  });
}

/** The real game at its menu, on a stepped clock, part of the way through and with a Duel fighter. */
export function inEnclosure<Result>(
  { script = '', flags = [], files = {} }: { script?: string; flags?: string[]; files?: object },
  use: (enclosure: Enclosure) => Promise<Result>,
): Promise<Result> {
  const start = {
    'settings.json': { quality: 'low' },
    [SAVE_FILE]: saveBefore(12),
  };
  return withFolder({ ...start, ...files }, async (folder) => {
    const read = (name: string) =>
      existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
    const keysFor = (screen: string) => {
      const { keyBindings } = SETTINGS_FORMAT.schema.parse(JSON.parse(read('settings.json')));
      const isFight = /^((run|descent)\/battle|storm\/fight|duel\/(bout|dojo))/.test(screen);
      const [mode] = screen.replace(/^descent/, 'run').split('/');
      return {
        back: keyBindings[isFight ? `${mode}.pause` : 'menu.back']?.[0] ?? 'Escape',
        confirm: keyBindings['menu.confirm']?.[0] ?? 'Space',
      };
    };
    const app = await launchElectron(folder, ['--host-resolver-rules=MAP * ~NOTFOUND', ...flags]);
    await seal(app);
    try {
      const page = await app.firstWindow();
      page.on('filechooser', () => {});
      await page.addInitScript(`${script}; window.isHeard = true; ${BLIND_CLOCK_SCRIPT}`);
      // Reloading before the first load ends would be logged as a fault.
      await waitForGraphics(page);
      await page.reload();
      await waitForGraphics(page);
      await signUpThroughBridge(page);
      await page.keyboard.press('Space');
      return await use({ app, page, read, toMenu: () => goOut(page, keysFor) });
    } finally {
      await unseal(app);
      await app.close();
    }
  });
}
