import { mkdir, writeFile } from 'node:fs/promises';
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { ENEMIES, PATTERNS } from '../game/run/content/roster';
import { bundleForPage } from './drive/bundle';
import { launchChromium } from './drive/launch';
import { openTour, tour } from './drive/tour';
import { buildGame, serveWebBuild } from './support/web-build';

const FOLDER = 'shots';
const WINDOWS: Record<string, BrowserContextOptions> = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true },
};

async function shootScreens(browser: Browser, url: string, set: string): Promise<void> {
  const page = await browser.newPage(WINDOWS[set]);
  await openTour(page, url, { quality: 'high' });
  await tour(page, async (name) => {
    // The tour dodges by keyboard, but a phone's pictures should show a phone's prompts.
    if (WINDOWS[set].hasTouch)
      await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
    await page.screenshot({ path: `${FOLDER}/${set}/${name}.png`, animations: 'disabled' });
  });
  await page.close();
}

async function shootPatterns(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 400, height: 290 } });
  await mkdir(`${FOLDER}/patterns`, { recursive: true });
  await page.evaluate(await bundleForPage('tools/shots/pattern-strip-page.ts', 'strips'));
  for (const { id } of PATTERNS) {
    await writeFile(
      `${FOLDER}/patterns/${id}.png`,
      await page.evaluate<string>(`strips.strip('${id}')`),
      'base64',
    );
  }
  await page.close();
}

async function shootMoves(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 260, height: 240 } });
  const save = async (name: string, call: string) =>
    writeFile(
      `${FOLDER}/moves/${name}.png`,
      await page.evaluate<string>(`sheets.${call}`),
      'base64',
    );
  await mkdir(`${FOLDER}/moves`, { recursive: true });
  await page.evaluate(await bundleForPage('tools/shots/puppet-sheet-page.ts', 'sheets'));
  await save('roster', 'roster()');
  for (const { id } of ENEMIES) await save(id, `moves('${id}')`);
  await page.close();
}

const ALL_SETS = [...Object.keys(WINDOWS), 'moves', 'patterns'];
const asked = process.argv.slice(2);
const unknown = asked.find((set) => !ALL_SETS.includes(set));
if (unknown) {
  console.error(
    `There is no set of shots called "${unknown}". Choose from: ${ALL_SETS.join(', ')}.`,
  );
  process.exit(1);
}

await buildGame();
const { url, server } = await serveWebBuild(0);
const browser = await launchChromium();
try {
  for (const set of asked.length > 0 ? asked : ALL_SETS) {
    if (set === 'moves') await shootMoves(browser);
    else if (set === 'patterns') await shootPatterns(browser);
    else await shootScreens(browser, url, set);
    console.log(`Wrote ${FOLDER}/${set}/`);
  }
} finally {
  await browser.close();
  await server.close();
}
