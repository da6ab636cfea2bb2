import { ROSTER } from '../../game/run/content/roster';
import { bundleForPage } from '../../tools/drive/bundle';
import { playAt, RATES } from '../support/display-rates';
import { fixture } from '../support/saves';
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
  const [still, breeze, gale] = await page.evaluate(async () => [
    await window.sound.windLevel(0),
    await window.sound.windLevel(0.1),
    await window.sound.windLevel(1),
  ]);
  console.log(`wind: ${breeze.toFixed(3)} RMS in a breeze, ${gale.toFixed(3)} in a gale`);
  expect([still, breeze > 0.002, gale > breeze * 5]).toEqual([0, true, true]);
});

test('every golden replay verifies in Electron', async ({ launch }) => {
  const { page } = await launch();
  await page.evaluate(await bundleForPage('tests/support/verify-replays.ts', 'replays'));
  const texts = ROSTER.map(({ id }) => fixture(`golden/${id}.json`));
  const verdicts = await page.evaluate((all) => all.map(window.replays.verdictOf), texts);
  expect(verdicts).toEqual(ROSTER.map(() => ({ kind: 'verified' })));
});

test('each theme, and the busiest mix, is audible to its last bar and never clips', async ({
  launch,
  page,
}) => {
  const mixes = [
    ...['menu', 'castle', 'island', 'hall', 'nave', 'stair'].map((name) => [name, false]),
    ...['bonecraft', 'fallen', 'orrery'].map((name) => [name, true]),
  ];
  const script = await bundleForPage('tests/e2e/support/sound-page.ts', 'sound');
  /** A render takes one core, so Electron and Chromium share the list. */
  async function renderOn(renderer) {
    await renderer.evaluate(script);
    for (let mix = mixes.pop(); mix; mix = mixes.pop()) {
      const { peak, levels } = await renderer.evaluate((call) => window.sound.theme(...call), mix);
      console.log(
        `${mix}: peak ${peak.toFixed(2)}, quietest bar ${Math.min(...levels).toFixed(3)} RMS`,
      );
      expect(Math.min(...levels)).toBeGreaterThan(0.03);
      // The ceiling flattens at 0.95, so an overdriven mix would read just under that.
      expect(peak).toBeLessThan(mix[1] ? 0.92 : 0.8);
    }
  }
  const desktop = (await launch()).page;
  await desktop.goto('about:blank');
  await Promise.all([desktop, page].map(renderOn));
});
