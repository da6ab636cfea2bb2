import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { choose } from '../../tools/drive/game-page';
import { openReplays } from '../../tools/drive/replays';
import { busyReplay } from '../../tools/support/forged-replays';
import { fixture } from '../support/saves';
import { button, expect, test, webUrl } from './support/fixtures';

const GOLDEN = fixture('golden/blade.json');

/** Each opens the Replays screen, and gives a way to answer its file dialog with a text. */
const HOSTS = {
  async 'on the desktop'({ launch, data }) {
    const { app, page } = await launch();
    await app.evaluate(
      ({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      },
      join(data.path, 'picked.json'),
    );
    await openReplays(page);
    const pick = async (text) => {
      data.write('picked.json', text);
      await choose(page, 'Import');
    };
    return { page, pick };
  },
  async 'in a browser'({ page }) {
    await page.goto(webUrl());
    await openReplays(page);
    const pick = async (text) => {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button(page, /^Import/).click(),
      ]);
      await chooser.setFiles({ name: 'r.json', mimeType: '', buffer: Buffer.from(text) });
    };
    return { page, pick };
  },
};

for (const [where, open] of Object.entries(HOSTS)) {
  test(`${where}, a slow replay shows its progress, and Cancel ends the work`, async ({
    launch,
    data,
    page: tab,
  }) => {
    const { page, pick } = await open({ launch, data, page: tab });
    const started = page.waitForEvent('worker', (worker) => worker.url().includes('verify'));
    await pick(busyReplay());
    const ended = (await started).waitForEvent('close');
    await expect
      .poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value))
      .toBeGreaterThan(0);
    await choose(page, 'Cancel');
    await ended;
    await expect(page.getByRole('dialog')).toHaveCount(0);

    for (const words of ['it is verified', 'You have this replay']) {
      await pick(GOLDEN);
      await expect(page.getByRole('dialog')).toContainText(words);
      await choose(page, 'OK');
    }
    await expect(button(page, / vs /)).toHaveCount(1);
  });
}

test('each replay is exported under its own name, and deleted only after a question', async ({
  launch,
  data,
}) => {
  const texts = [GOLDEN, fixture('golden/dust.json')];
  for (const [index, text] of texts.entries())
    data.write(`replays/soulshift-replay-${index + 1}.json`, text);
  const { app, page } = await launch();
  await app.evaluate(
    ({ dialog }, folder) => {
      dialog.showSaveDialog = async (_, { defaultPath }) => ({
        filePath: `${folder}/${defaultPath}`,
      });
    },
    join(data.path, 'sent'),
  );
  await openReplays(page);
  const players = texts.map((text) => JSON.parse(text).summary.player);
  for (const player of players) await choose(page, `${player} vs`, 'Export', 'OK');
  const names = readdirSync(join(data.path, 'sent'));
  expect(names.map((name) => data.read(`sent/${name}`)).sort()).toEqual([...texts].sort());
  for (const name of names) expect(name).toMatch(/^soulshift-replay-\d{4}-\d\d-\d\d-\d{6}-.+-vs-/);

  const askToDelete = async () => {
    await choose(page, `${players[0]} vs`, 'Delete');
    await expect(page.getByRole('dialog')).toContainText('Delete this replay?');
  };
  await askToDelete();
  await choose(page, 'Keep it');
  await askToDelete();
  await choose(page, 'Delete');
  await expect(button(page, / vs /)).toHaveText([new RegExp(`${players[1]} vs`)]);
  expect(readdirSync(join(data.path, 'replays'))).toEqual(['soulshift-replay-2.json']);
});
