// Whole runs that were recorded in Node are played into the real game, key by key.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { freshSave } from '../../game/profile/save';
import { ROSTER } from '../../game/run/content/fighters/roster';
import { ENDINGS } from '../../game/run/descent/progress/endings';
import { beginDescent, descentOf } from '../../game/run/descent/progress/progress';
import { RUN_SECTION } from '../../game/run/progress/run-section';
import { playLeg, waitOutHold } from '../drive/descent/play';
import { keysPlayer } from '../drive/descent/players';
import { recordEnding } from '../drive/descent/recorded-runs';
import { DIAGONAL, type RecordedRun } from '../drive/descent/recording';
import { waitForGraphics, waitForScreen } from '../drive/game-page';
import { launchChromium, launchElectron } from '../drive/launch';
import { SAVE_FILE } from '../drive/monkey/enclosure';
import { makePatient } from '../drive/patience';
import { BLIND_CLOCK_SCRIPT } from '../drive/stepped-clock';
import { storageScript } from '../drive/storage';
import { withFolder } from '../support/data-folder';
import type { Measurement } from '../support/report';
import { serveWebBuild } from '../support/web-build';

const SETTINGS = { quality: 'low' } as const;

const startOf = ({ seed }: RecordedRun) => beginDescent(freshSave([RUN_SECTION]), ROSTER[0], seed);

/** It throws as soon as a battle ends in another state than it did in Node. */
async function playThrough(page: Page, { legs }: RecordedRun): Promise<void> {
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await waitForScreen(page, 'menu');
  await page.getByRole('button', { name: /^Descent/ }).dispatchEvent('click');
  for (const leg of legs) await playLeg(page, keysPlayer(page), leg);
  await waitForScreen(page, 'descent/result');
  await waitOutHold(page);
}

/** Each gives the text of the save that the run leaves. */
const ENGINES = {
  Electron: (run: RecordedRun) =>
    withFolder({ [SAVE_FILE]: startOf(run), 'settings.json': SETTINGS }, async (folder) => {
      const app = await launchElectron(folder);
      try {
        const page = makePatient(await app.firstWindow());
        await page.evaluate(`${BLIND_CLOCK_SCRIPT} undefined`);
        await playThrough(page, run);
        return readFileSync(join(folder, SAVE_FILE), 'utf8');
      } finally {
        await app.close();
      }
    }),
  async Chromium(run: RecordedRun) {
    const [{ url, server }, browser] = await Promise.all([serveWebBuild(0), launchChromium()]);
    try {
      const page = makePatient(await browser.newPage());
      await page.addInitScript(`${storageScript(startOf(run), SETTINGS)} ${BLIND_CLOCK_SCRIPT}`);
      await page.goto(url);
      await playThrough(page, run);
      return await page.evaluate<string>(`localStorage['soulshift-save']`);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  },
};

export async function measureEndings(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const ending of ENDINGS) {
    const run = recordEnding(DIAGONAL.keys, ending);
    const battles = run.legs.filter(({ move }) => move.kind === 'battle').length;
    // One run is enough to show that a browser agrees.
    const engines = Object.entries(ENGINES).slice(0, ending === ENDINGS[0] ? undefined : 1);
    for (const [engine, play] of engines)
      measurements.push({
        name: `${ending}, in ${engine}: ends as it did in Node`,
        value: Number(isDeepStrictEqual(descentOf(JSON.parse(await play(run))), run.end)),
        atLeast: 1,
        detail: `seed ${run.seed}, ${battles} battles`,
      });
  }
  return measurements;
}
