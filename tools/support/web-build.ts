import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { sqliteDatabase } from '../../server/database/sqlite';
import { DEFAULT_DATA_FOLDER, LOOPBACK } from '../../server/flags';
import { type Listening, listen } from '../../server/listen';
import { filesUnder } from './files';

/** A fixed port keeps the origin, and so the browser's save, the same from one day to the next. */
const WEB_PORT = 4173;
const SOURCE_FOLDERS = ['game', 'renderer', 'electron'];
const SOURCE_FILES = ['index.html', 'vite.config.ts', 'package-lock.json'];

export async function buildGame(): Promise<void> {
  await build({ logLevel: 'warn' });
}

/** A build empties `dist/` for a moment, which another server may be serving. */
export async function buildGameIfChanged(): Promise<void> {
  const modifiedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const builtAt = modifiedAt('dist/index.html');
  const sources = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(filesUnder)];
  if (sources.some((path) => modifiedAt(path) > builtAt)) await buildGame();
}

function listenLocally(port: number, dataFolder: string): Promise<Listening> {
  const database = sqliteDatabase(dataFolder);
  return listen({ host: LOOPBACK, port, database, webFolder: 'dist', log: console.error });
}

/** Gives the address: on the usual port, or the next that is free. */
export async function serveForPlay(port = WEB_PORT): Promise<string> {
  try {
    return (await listenLocally(port, DEFAULT_DATA_FOLDER)).url;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return serveForPlay(port + 1);
  }
}

/** For tests and tools: Duel's fighters last only until it is closed. */
export async function serveWebBuild(
  port: number,
): Promise<{ url: string; server: Pick<Listening, 'close'> }> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'soulshift-'));
  const listening = await listenLocally(port, dataFolder);
  async function close() {
    await listening.close();
    rmSync(dataFolder, { recursive: true, force: true });
  }
  return { url: listening.url, server: { close } };
}
