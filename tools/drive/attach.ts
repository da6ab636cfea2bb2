import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { makePatient } from './patience';

/** Long enough for a first `npm start`, which installs and builds, on a slow and busy machine. */
const START_LIMIT_MS = 420_000;

export interface Started {
  /** Connects, and gives the game's page. */
  attach(): Promise<Page>;
  stop(): Promise<void>;
}

function debuggingUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (cause: string) => reject(new Error(`The app ${cause}:\n${output}`));
    setTimeout(() => fail('did not start in time'), START_LIMIT_MS).unref();
    child.on('error', reject).on('exit', () => fail('stopped'));
    child.stderr?.on('data', (chunk) => {
      output += chunk;
      const url = /DevTools listening on (\S+)\s/.exec(output)?.[1];
      if (url) resolve(url);
    });
  });
}

/** Starts any command that opens Electron. Unlike Playwright's launcher, it needs no inspector. */
export function startDebuggable(command: string, args: string[], cwd?: string): Started {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(command, [...args, '--remote-debugging-port=0'], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: hasGroups,
  });
  const url = debuggingUrl(child);
  const exited = once(child, 'exit');
  return {
    async attach() {
      const browser = await chromium.connectOverCDP(await url, { noDefaults: true });
      const [context] = browser.contexts();
      for (;;) {
        const page = context.pages().find((each) => !each.url().startsWith('devtools:'));
        if (page) return makePatient(page);
        await context.waitForEvent('page');
      }
    },
    async stop() {
      if (child.pid && child.exitCode === null)
        process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
      await exited;
    },
  };
}
