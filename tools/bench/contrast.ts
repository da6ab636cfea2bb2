import type { Page } from '@playwright/test';
import { bundleForPage } from '../drive/bundle';
import { tourDuelFight, tourDuelPages } from '../drive/duel/tour';
import { tourJourney } from '../drive/journey/tour';
import { launchChromium } from '../drive/launch';
import { setBlind } from '../drive/sparing';
import type { Visit } from '../drive/tour';
import type { Measurement } from '../support/report';
import { serveWebBuild } from '../support/web-build';
import type { Line } from './contrast-page';

const LEAST_RATIO = 4.5;
const NO_LETTERS = '* { -webkit-text-fill-color: transparent !important }';
const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 375, height: 740 },
];

type Tour = (page: Page, url: string, visit: Visit) => Promise<void>;

const TOURS: Record<string, Tour> = {
  async Duel(page, url, visit) {
    await tourDuelPages(page, url, visit);
    await tourDuelFight(page, visit);
  },
  Journey: tourJourney(['story', 'tabs', 'fight']),
};

async function linesOn(page: Page, url: string, tour: Tour): Promise<Line[]> {
  const script = await bundleForPage('tools/bench/contrast-page.ts', 'contrast');
  const lines: Line[] = [];
  await tour(page, url, async (stop) => {
    await setBlind(page, false);
    const png = await page.screenshot({ animations: 'disabled', style: NO_LETTERS });
    await page.evaluate(script);
    const found = await page.evaluate<Line[]>(`contrast.measure([${png.join()}])`);
    lines.push(...found.map(({ text, ratio }) => ({ text: `${stop}: ${text}`, ratio })));
    await setBlind(page, true);
  });
  return lines.sort((a, b) => a.ratio - b.ratio);
}

/** Every line of text on a realm's screens, against what is really drawn behind it. */
export async function measureContrast(): Promise<Measurement[]> {
  const { url, server } = await serveWebBuild(0);
  const browser = await launchChromium();
  const measurements: Measurement[] = [];
  try {
    for (const [realm, tour] of Object.entries(TOURS)) {
      for (const viewport of WINDOWS) {
        const page = await browser.newPage({ viewport, bypassCSP: true });
        const lines = await linesOn(page, url, tour);
        const worst = lines.filter(({ ratio }, index) => index === 0 || ratio < LEAST_RATIO);
        await page.close();
        measurements.push({
          name: `${realm}'s lowest contrast of ${lines.length} lines, at ${viewport.width} px`,
          value: lines[0].ratio,
          atLeast: LEAST_RATIO,
          detail: worst.map(({ text, ratio }) => `${text} (${ratio.toFixed(1)})`).join('; '),
        });
      }
    }
    return measurements;
  } finally {
    await browser.close();
    await server.close();
  }
}
