import { ROSTER } from '../../game/run/content/fighters/roster';
import { SOUND_LIMITS } from '../../tools/bench/sound';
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
  await page.evaluate(await bundleForPage('tools/bench/sound-page.ts', 'sound'));
  const { each, fifty, muted, flattenedShare, overloadedShare } = await page.evaluate(() =>
    window.sound.peaks(),
  );
  for (const [name, peak] of Object.entries(each)) {
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.85);
  }
  expect(fifty).toBeGreaterThan(0.3);
  // The ceiling keeps every peak under 0.95, so what shows an overload is time spent against it.
  expect(flattenedShare).toBeLessThan(0.01);
  expect(overloadedShare).toBeGreaterThan(0.05);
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
  const names = [...ROSTER.map(({ id }) => `golden/${id}.json`), 'replay-v1-imported.json'];
  const texts = names.map(fixture);
  const verdicts = await page.evaluate((all) => all.map(window.replays.verdictOf), texts);
  expect(verdicts).toEqual(names.map(() => ({ kind: 'verified' })));
});

// A render is slow, so the other themes are left to `npm run bench -- sound`.
test('a battle’s mix is audible to its last bar and never clips', async ({ page }) => {
  await page.evaluate(await bundleForPage('tools/bench/sound-page.ts', 'sound'));
  const { peak, levels } = await page.evaluate(() => window.sound.theme('fallen', true));
  expect(Math.min(...levels)).toBeGreaterThan(SOUND_LIMITS.quietestBar);
  expect(peak).toBeLessThan(SOUND_LIMITS.busyPeak);
});
