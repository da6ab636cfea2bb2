import { bundleForPage } from '../../tools/drive/bundle';
import { playAt, RATES } from '../support/display-rates';
import { expect, test } from './support/fixtures';

const ENGINES = {
  Chromium: ({ page }) => page,
  Electron: async ({ launch }) => (await launch()).page,
};

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`${engine} reaches Node's state hash at every display rate`, async ({ page, launch }) => {
    const host = await open({ page, launch });
    await host.evaluate(await bundleForPage('tests/support/display-rates.ts', 'rates'));
    const results = await host.evaluate((all) => all.map(window.rates.playAt), RATES);
    expect(results).toEqual(RATES.map(() => playAt(60)));
  });
}

test('every cue is audible, and fifty in one tick neither throw nor clip', async ({ launch }) => {
  const { page } = await launch();
  await page.evaluate(await bundleForPage('tests/e2e/support/sound-page.ts', 'sound'));
  const { each, fifty, muted } = await page.evaluate(() => window.sound.peaks());
  for (const [name, peak] of Object.entries(each)) {
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.85);
  }
  expect(fifty).toBeGreaterThan(0.3);
  expect(fifty).toBeLessThan(1);
  expect(muted).toBeLessThan(0.001);
});
