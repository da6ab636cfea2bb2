import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { listen } from '../../../server/http/listen';
import { callerOf, cheapPasswords, freshRig } from './rig';

/** A hosted server in this process, on a port. `rig` is another way in to the same database. */
export async function startSite(options = {}) {
  const rig = await freshRig('SQLite');
  const { folder } = rig.storage;
  const webFolder = join(folder, 'web');
  mkdirSync(webFolder);
  writeFileSync(join(webFolder, 'index.html'), 'page');
  writeFileSync(join(folder, 'private.txt'), 'private');
  const { url, close } = await listen({
    database: rig.database,
    passwords: cheapPasswords(),
    log: console.error,
    host: '127.0.0.1',
    port: 0,
    webFolder,
    ...options,
  });
  onTestFinished(close);
  return { url, folder, rig, call: callerAt(url) };
}

export const callerAt = (url, headers) =>
  callerOf((path, init) =>
    fetch(new URL(path, url), { ...init, headers: { ...init.headers, ...headers } }),
  );
