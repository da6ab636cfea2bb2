import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDebuggable } from '../drive/attach';
import { gameArguments } from '../drive/launch';
import { withFolder } from '../support/data-folder';
import { findElectron } from '../support/electron-binary';
import { filesUnder } from '../support/files';
import { type Measurement, median } from '../support/report';

const ROUNDS = 7;
/** The debugger only connects after this, so that it cannot slow what it measures. */
const UNDISTURBED_MS = 3000;

const BLANK_APP = {
  'package.json': { name: 'blank', version: '1.0.0', main: 'main.js' },
  'index.html': 'Blank',
  'main.js': `const { app, BrowserWindow, Menu } = require('electron');
    Menu.setApplicationMenu(null);
    app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 720 }).loadFile('index.html'));`,
};

/** Milliseconds from starting the process to each of the page's paints and marks. */
async function launchTimes(app: string, dataFolder: string): Promise<Record<string, number>> {
  const electron = findElectron();
  const startedAt = Date.now();
  const started = startDebuggable(electron, [app, ...gameArguments(dataFolder)]);
  try {
    await sleep(UNDISTURBED_MS);
    const page = await started.attach();
    return await page.evaluate((start) => {
      const entries = performance.getEntries();
      return Object.fromEntries(
        entries.map(({ name, startTime }) => [name, performance.timeOrigin + startTime - start]),
      );
    }, startedAt);
  } finally {
    await started.stop();
  }
}

/** The title takes input before it is first painted, so that paint is when it becomes usable. */
export function measureLaunch(): Promise<Measurement[]> {
  return withFolder(BLANK_APP, async (folder) => {
    const rounds: Record<'blank' | 'game', Record<string, number>>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const blank = await launchTimes(folder, join(folder, 'blank-data'));
      rounds.push({ blank, game: await launchTimes('.', join(folder, 'game-data')) });
    }
    const blank = median(rounds.map((round) => round.blank['first-contentful-paint']));
    const [title, scene] = ['first-contentful-paint', 'scene'].map((name) =>
      median(rounds.map(({ game }) => game[name])),
    );
    const against = (time: number) => ({
      value: time / blank,
      detail: `${time.toFixed(0)} against ${blank.toFixed(0)} ms`,
    });
    return [
      { name: 'Launch to title, × blank window', ...against(title), atMost: 1.5 },
      { name: 'Launch to figures, × blank window', ...against(scene) },
    ];
  });
}

function megabytesUnder(...folders: string[]): number {
  // Dev mode leaves source maps, which are never packaged.
  const files = folders.flatMap(filesUnder).filter((path) => !path.endsWith('.map'));
  return files.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
}

/** All that a package holds besides Electron. Of libsql's native builds, it has only one. */
export function measureSize(): Measurement[] {
  const own = megabytesUnder('dist', 'dist-electron');
  const [build] = readdirSync('node_modules/@libsql').filter((name) => !name.endsWith('musl'));
  const libsql = megabytesUnder('node_modules/libsql', `node_modules/@libsql/${build}`);
  return [
    {
      name: 'The app without Electron, MB',
      value: own + libsql,
      atMost: 40,
      detail: `${libsql.toFixed(1)} is libsql`,
    },
  ];
}
