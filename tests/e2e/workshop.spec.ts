import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RUN_ACTIONS } from '../../renderer/modes/run/input/controls';
import { choose, fightOf, waitForGraphics, waitFrames } from '../../tools/drive/game-page';
import { advance, SEEDED_CLOCK_SCRIPT } from '../../tools/drive/stepped-clock';
import { mannequin } from '../../tools/drive/workshop/mannequin';
import { dropFile, tourWorkshopScreens } from '../../tools/drive/workshop/tour';
import { fire, pattern, repeat, tag, wait } from '../support/bulletml';
import { fbxPillar } from '../support/fbx';
import { blankPng, texturedModel } from '../support/textured-model';
import { DEVICES } from './support/devices';
import { button, expect, expectScreen, test, webUrl } from './support/fixtures';

import { faultsInHardWindows } from './support/layout-faults';

const ring = (count) => pattern(repeat(count, fire(tag('direction', 30, 'sequence'))) + wait(999));
const OLD_MATERIAL = { KHR_materials_pbrSpecularGlossiness: { diffuseTexture: { index: 0 } } };
const slider = (page, name) => page.getByRole('slider', { name, exact: true });

/** Notes the triangles of each mesh that is drawn, and the size of each picture that is uploaded. */
const SPY = `{
  const gl = WebGL2RenderingContext.prototype;
  const { drawElements, texSubImage2D } = gl;
  Object.assign(window, { drawn: new Set(), pictures: new Set() });
  gl.drawElements = function (...args) { drawn.add(args[1] / 3); drawElements.apply(this, args); };
  gl.texSubImage2D = function (...args) {
    pictures.add(args.at(-1)?.width + 'x' + args.at(-1)?.height);
    texSubImage2D.apply(this, args);
  };
}`;

async function start(launch) {
  const { app, page } = await launch();
  await page.addInitScript(SEEDED_CLOCK_SCRIPT + SPY);
  await page.reload();
  await waitForGraphics(page);
  return { app, page };
}

test('on the desktop, by pad: a pattern plays, reloads when it is edited, and leaves a replay', async ({
  launch,
  data,
}) => {
  data.write('patterns/Ring.xml', ring(3));
  const { page } = await start(launch);
  const device = await DEVICES.gamepad(page, RUN_ACTIONS);
  const bulletsIn = async () => {
    await advance(page, 1);
    await device.confirm();
    await advance(page, 50);
    return (await fightOf(page)).state.bullets.count;
  };
  await device.confirm();
  await device.pick('Workshop', 'Patterns', 'Ring');
  await device.reach(slider(page, 'Rank'));
  await device.move('right');
  await device.pick('Practise');
  expect(await bulletsIn()).toBe(3);
  expect((await fightOf(page)).setup.drill.imported.rank).toBe(0.55);
  // The solver is given a little of each frame, and gives up after 30 s of them.
  const advice = () => waitFrames(page, 60).then(() => page.locator('.advice').innerText());
  await expect
    .poll(advice, { intervals: [0], timeout: 90_000 })
    .toBe('The solver found a route without a hit.');

  await page.evaluate('window.seed = 2');
  data.write('patterns/Ring.xml', ring('3 +'));
  await expect(page.locator('.fault')).toContainText('Ring.xml, line 2: “3 +” ends where');
  data.write('patterns/Ring.xml', ring(7));
  await expectScreen(page, 'run/battle');
  expect(await bulletsIn()).toBe(7);

  await page.keyboard.press('Escape');
  await choose(page, 'Leave');
  await device.pick('Remove', page.getByRole('dialog').getByRole('button', { name: 'Remove' }));
  await expectScreen(page, 'workshop/patterns');
  expect(data.read('patterns/Ring.xml')).toBeNull();
  await choose(page, 'Back');
  await expectScreen(page, 'workshop');
  await choose(page, 'Back', 'Training', 'Replays', 'Sentry vs', 'Verify');
  await expect(page.getByRole('dialog')).toContainText(/\bverified/i);
});

test('on the desktop: a character fights in Storm, and the built-in one returns when its file goes', async ({
  launch,
  data,
}) => {
  const { page } = await start(launch);
  // Listening takes a moment to begin, and a press that comes first opens the system's own dialog.
  const chooser = page.waitForEvent('filechooser');
  await page.keyboard.press('Space');
  await choose(page, 'Workshop', 'Characters');
  await expectScreen(page, 'workshop/characters');
  await page.keyboard.press('Space');
  await (await chooser).setFiles({ name: 'Doll.glb', mimeType: '', buffer: mannequin() });
  await choose(page, 'OK', 'Doll');
  await expectScreen(page, 'workshop/character');
  await page.keyboard.press('ArrowRight');
  await slider(page, 'Dodge').focus();
  await page.keyboard.press('ArrowRight');
  const note = await page.locator('.setting-note').textContent();
  expect(note).toMatch(/^[\d,]+ triangles, 23 clips\.$/);
  expect(await page.evaluate('pictures.has("2x1")')).toBe(true);
  await expect
    .poll(() => data.json('settings.json').characters)
    .toEqual({
      'Doll.glb': { fighterId: 'ren', clips: { dodge: 'Armature|Idle|baselayer' }, props: {} },
    });
  expect(readFileSync(join(data.path, 'characters/Doll.glb'))).toEqual(mannequin());

  const isDrawnInTutorial = async () => {
    await choose(page, 'Storm', 'Begin', 'Tutorial');
    await expectScreen(page, 'storm/fight');
    await page.evaluate('drawn.clear()');
    await page.keyboard.press('KeyJ');
    await advance(page, 30);
    return page.evaluate(`drawn.has(${parseInt(note.replace(',', ''), 10)})`);
  };
  await choose(page, 'Back');
  await expectScreen(page, 'workshop/characters');
  await choose(page, 'Back', 'Back', 'Realms');
  expect(await isDrawnInTutorial()).toBe(true);
  expect(data.read('logs/soulshift.log')).toBeNull();
  rmSync(join(data.path, 'characters/Doll.glb'));
  await dropFile(page, 'Ring.xml', ring(3));
  await choose(page, 'OK');
  await expect(page.getByRole('dialog'), 'a drop pauses a fight').toContainText('Paused');
  await choose(page, 'Leave', 'Back', 'Back');
  expect(await isDrawnInTutorial()).toBe(false);
});

test('in a browser: dropped files are kept or refused, and a model loads nothing that it points at', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(SEEDED_CLOCK_SCRIPT + SPY);
  await page.goto(webUrl());
  await waitForGraphics(page);
  const bait = new URL('bait.png', webUrl()).href;
  for (const [name, content, words] of [
    ['Loop.xml', pattern(repeat(1e9, fire())), 'Loop.xml, line 2: it takes more than'],
    ['Huge.xml', ' '.repeat(1_100_000), 'Huge.xml: it is over the limit of 1 MB'],
    ['Photo.png', 'x', 'the Workshop takes BulletML patterns'],
    ['<b>Far.glb', mannequin(() => ({ images: [{ uri: bait }] })), '_b_Far.glb is in the Workshop'],
    ['Old.glb', mannequin(() => ({ materials: [{ extensions: OLD_MATERIAL }] })), 'Old.glb is in'],
    [
      'Near.glb',
      mannequin(() => ({ images: [{ uri: '../bait.png' }] })),
      'Near.glb is in the Workshop',
    ],
    ['Pillar.fbx', fbxPillar({ texture: bait }), 'Pillar.fbx is in the Workshop'],
  ]) {
    await expect(await dropFile(page, name, content)).toContainText(words);
    await choose(page, 'OK');
  }
  await page.reload();
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await choose(page, 'Workshop', 'Characters');
  await expect(button(page, /\.(glb|fbx)/)).toHaveCount(4);
  await choose(page, 'Old');
  await expect.poll(() => page.evaluate('pictures.has("2x1")')).toBe(true);
  await choose(page, 'Back');
  for (const name of ['_b_Far', 'Pillar']) {
    await choose(page, name);
    await expect(page.locator('.setting-note')).toContainText('A texture is missing');
    await choose(page, 'Back');
  }
  expect(requests.filter((url) => url.includes('bait'))).toEqual([]);
});

test('textures over the budget are refused, dropped or put in the folder, and ordinary ones are drawn', async ({
  launch,
  data,
}) => {
  const vast = texturedModel([16_384, 16_384, 16_384]);
  const refusal = 'it has 768 megapixels of textures, and the limit is 512';
  data.write('characters/Placed.glb', vast);
  data.write('characters/Ordinary.glb', texturedModel(Array(9).fill(4096)));
  data.write('characters/Card.fbx', fbxPillar({ texture: 'a.png', content: blankPng(64) }));
  const { page } = await start(launch);
  await expect(await dropFile(page, 'Dropped.glb', vast)).toContainText(refusal);
  await choose(page, 'OK');
  await page.keyboard.press('Space');
  await choose(page, 'Workshop', 'Characters', 'Placed');
  await expect(page.locator('.fault')).toContainText(refusal);
  for (const [name, size] of [
    ['Ordinary', '2048x2048'],
    ['Card', '64x64'],
  ]) {
    await choose(page, 'Back', name);
    await expect.poll(() => page.evaluate(`pictures.has('${size}')`)).toBe(true);
  }
});

test('its screens stay whole in small windows and at a large text size', async ({ page }) => {
  expect(await faultsInHardWindows(page, tourWorkshopScreens)).toEqual([]);
});

test('`npm run pattern` counts shots, or exits 1 with the mistake', ({ data }) => {
  const run = (source) => {
    data.write('p.xml', source);
    const args = ['run', '-s', 'pattern', '--', join(data.path, 'p.xml'), '--rank', '1'];
    return spawnSync('npm', args, { encoding: 'utf8' });
  };
  expect(run(ring('2 + $rank * 3'))).toMatchObject({
    status: 0,
    stdout: '{"shots": 5, "ticks": 1000, "ends": true}\n',
  });
  expect(run(ring('1 / 0'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('p.xml, line 2: “1 / 0” divides by zero'),
  });
});
