// Draws each Realm's poster for the menu, with the game's own scenes.
import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { bundleForPage } from './drive/bundle';
import { choose, waitForScreen } from './drive/game-page';
import { saveBefore } from './drive/journey/saves';
import { enterJourney, order, setOut } from './drive/journey/tour';
import { launchChromium } from './drive/launch';
import { setBlind } from './drive/sparing';
import { advance, SEEDED_CLOCK_SCRIPT } from './drive/stepped-clock';
import { openStorm } from './drive/storm/tour';
import { buildGame, serveWebBuild } from './support/web-build';

const WINDOW = { width: 1600, height: 900 };
const POSTER_SHAPE = 7 / 8;
const SLOWEST_FRAME_MS = 120_000;

interface Poster {
  /** The middle of the part of the window that is kept, and its height, as shares of the window. */
  readonly crop: readonly [x: number, y: number, height: number];
  arrange(page: Page, url: string): Promise<void>;
}

const POSTERS: Record<string, Poster> = {
  storm: {
    crop: [0.69, 0.62, 0.68],
    async arrange(page, url) {
      await openStorm(page, url, { quality: 'high' });
      await choose(page, 'Storm', 'Begin', 'One on one');
      await waitForScreen(page, 'storm/map');
      await advance(page, 90);
    },
  },
  duel: {
    crop: [0.33, 0.56, 0.8],
    async arrange(page) {
      await page.evaluate(await bundleForPage('tools/shots/duel-sheet-page.ts', 'sheets'));
      const still = await page.evaluate<string>(`sheets.moment('shadow')`);
      await page.setContent(`<body style="margin: 0"><img src="data:image/png;base64,${still}">`);
    },
  },
  journey: {
    crop: [0.51, 0.42, 0.78],
    async arrange(page, url) {
      await page.addInitScript(SEEDED_CLOCK_SCRIPT);
      await enterJourney(page, url, saveBefore(10), { quality: 'high' });
      await setOut(page);
      await order(page, 'Transform', 'Kindle');
      await advance(page, 96);
    },
  },
};

await buildGame();
const { url, server } = await serveWebBuild(0);
const browser = await launchChromium();
try {
  for (const [mode, { crop, arrange }] of Object.entries(POSTERS)) {
    const page = await browser.newPage({ viewport: WINDOW });
    await arrange(page, url);
    await page.evaluate(() =>
      document.querySelector<HTMLElement>('.shell')?.style.setProperty('opacity', '0'),
    );
    await setBlind(page, false);
    const height = Math.round(crop[2] * WINDOW.height);
    const width = Math.round(height * POSTER_SHAPE);
    const [x, y] = [crop[0] * WINDOW.width - width / 2, crop[1] * WINDOW.height - height / 2];
    const picture = await page.screenshot({
      type: 'jpeg',
      quality: 82,
      clip: { x, y, width, height },
      timeout: SLOWEST_FRAME_MS,
    });
    await writeFile(`renderer/modes/${mode}/poster.jpg`, picture);
    console.log(`Wrote renderer/modes/${mode}/poster.jpg`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
