import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DurableFiles } from '../../electron/files/durable-files';
import { ImportFolders } from '../../electron/files/import-folders';
import { PAYLOADS } from '../../electron/payloads';
import { freeName, isImportName } from '../../game/profile/imports';
import { temporaryFolder } from '../support/temporary-folder';

test('a file is stored, listed with a stamp that follows it, read and removed', async () => {
  const root = temporaryFolder();
  const folders = new ImportFolders(new DurableFiles(), root);
  await folders.write('pattern', 'a.xml', Uint8Array.of(1, 255));
  mkdirSync(join(root, 'patterns', 'folder.xml'));
  for (const name of ['notes.txt', '.hidden.xml']) writeFileSync(join(root, 'patterns', name), '');
  const { files } = await folders.list('pattern');
  expect(files.map(({ name }) => name)).toEqual(['a.xml']);
  expect([...(await folders.read('pattern', 'a.xml'))]).toEqual([1, 255]);

  writeFileSync(join(root, 'patterns', 'a.xml'), Buffer.alloc(2_000_000));
  expect((await folders.list('pattern')).files[0].stamp).not.toBe(files[0].stamp);
  await expect(folders.read('pattern', 'a.xml')).rejects.toThrow('over the limit of 1 MB');
  await folders.remove('pattern', 'a.xml');
  await expect(folders.read('pattern', 'a.xml')).rejects.toThrow('there is no such file');
});

test.each(['../a.xml', '..\\a.xml', '/a.xml', 'C:a.xml', 'NUL.xml', 'a.json', 'a.glb', '.xml'])(
  'the page cannot name %s as a pattern',
  (name) => {
    for (const request of ['readImport', 'removeImport'])
      expect(PAYLOADS[request].safeParse(['pattern', name]).success).toBe(false);
    expect(PAYLOADS.writeImport.safeParse(['pattern', name, Uint8Array.of(1)]).success).toBe(false);
  },
);

test('any file gets a name that is allowed, and is never stored over another', () => {
  expect(freeName('[Boss] O’Brien.XML', ['[boss] o’brien.xml'])).toBe('[Boss] O’Brien 2.xml');
  const stem = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', '..', 'con', 'a/../b'));
  fc.assert(
    fc.property(stem, (text) => {
      const first = freeName(`${text}.glb`, []);
      const second = freeName(`${text}.glb`, [first]);
      expect(second).not.toBe(first);
      expect([first, second].every((name) => isImportName('character', name))).toBe(true);
    }),
    { seed: 3 },
  );
});
