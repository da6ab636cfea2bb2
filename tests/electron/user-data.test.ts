import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LOG_LIMIT_BYTES } from '../../electron/files/log';
import { UserData } from '../../electron/user-data';
import { loadSave } from '../../game/profile/load-save';
import { temporaryFolder } from '../support/temporary-folder';

it('saves through a symlink into a folder with spaces, accents and CJK', async () => {
  const root = temporaryFolder();
  mkdirSync(join(root, 'Zoë 魂 saves'));
  symlinkSync(join(root, 'Zoë 魂 saves'), join(root, 'link'), 'junction');
  await new UserData(join(root, 'link')).saves.write('{"name":"魂"}');
  expect(readFileSync(join(root, 'Zoë 魂 saves/saves/soulshift-save.json'), 'utf8')).toBe(
    '{"name":"魂"}',
  );
});

it.each([
  ['bytes that are not text', Buffer.from([0xc3, 0x28, 0xff])],
  ['a file over 5 MB', Buffer.alloc(6 * 1024 * 1024, 'x')],
])('sets aside %s byte for byte', async (_, bytes) => {
  const folder = join(temporaryFolder(), 'saves');
  mkdirSync(folder);
  writeFileSync(join(folder, 'soulshift-save.json'), bytes);
  const { saves } = new UserData(join(folder, '..'));
  expect(loadSave((await saves.read()).current, [], []).outcome.kind).toBe('repaired');
  await saves.write('{}', 'damaged');
  expect(readFileSync(join(folder, 'soulshift-save.damaged-1.json')).equals(bytes)).toBe(true);
});

it('caps the size of the log, and keeps its latest entry', () => {
  const folder = join(temporaryFolder(), 'logs');
  const { log } = new UserData(join(folder, '..'));
  for (let entry = 0; entry < 400; entry++) log(`${entry} ${'x'.repeat(9000)}`);
  expect(readdirSync(folder)).toHaveLength(2);
  for (const name of readdirSync(folder))
    expect(statSync(join(folder, name)).size).toBeLessThanOrEqual(LOG_LIMIT_BYTES);
  expect(readFileSync(join(folder, 'soulshift.log'), 'utf8')).toContain(' 399 x');
});

it("a pad's exports never overwrite each other, and its import takes the newest of its kind", async () => {
  const root = temporaryFolder();
  const { transfers } = new UserData(root);
  expect((await transfers.import('save')).cause).toContain('there is no');
  utimesSync(await transfers.export('soulshift-save', 'older'), 1, 1);
  utimesSync(await transfers.export('soulshift-save', 'newer'), 2, 2);
  await transfers.export('soulshift-replay-../../Sentry', 'replay');
  renameSync(join(root, 'export'), join(root, 'import'));
  expect(readdirSync(join(root, 'import'))).toHaveLength(3);
  expect([(await transfers.import('save')).text, (await transfers.import('replay')).text]).toEqual([
    'newer',
    'replay',
  ]);
});
