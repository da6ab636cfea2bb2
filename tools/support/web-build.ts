import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../game/core/message-of';
import { sqliteDatabase } from '../../server/database/sqlite';
import { DEFAULT_DATA_FOLDER, LOOPBACK, readPort } from '../../server/http/flags';
import { type Listening, listen } from '../../server/http/listen';
import { filesUnder } from './files';
import { holderOf } from './port-holder';
import { stop } from './stop';

/** A fixed port keeps the origin, and so the browser's save, the same from one day to the next. */
const WEB_PORT = 4173;
const SOURCE_FOLDERS = ['game', 'renderer', 'electron'];
const SOURCE_FILES = ['index.html', 'vite.config.ts', 'package-lock.json'];

/** In a process of its own, or a server would keep the bundler's 100 MB for as long as it ran. */
export async function buildGame(): Promise<void> {
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];
  const [code] = await once(spawn(process.execPath, vite, { stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new Error('The game did not build.');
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

/** Other arguments are let through, as `npm start` also takes Electron's. */
export function portToPlayOn(args: string[]): number {
  const options = { port: { type: 'string', default: `${WEB_PORT}` } } as const;
  return readPort(String(parseArgs({ args, options, strict: false }).values.port));
}

/** Gives the address. It never picks another port, where the browser would have no save. */
export async function serveForPlay(port: number): Promise<string> {
  try {
    return (await listenLocally(port, DEFAULT_DATA_FOLDER)).url;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    const advice = [
      `Port ${port} is taken by ${await holderOf(port)}.`,
      `Stop that and try again, or choose another port: npm run web -- --port N`,
      'A browser keeps one save for each port. Export and Import, in Settings, move it.',
    ];
    throw new Error(advice.join('\n'), { cause });
  }
}

/** Serves on the command line's port, and prints the address after `words`, or why it cannot. */
export async function offerForPlay(words: string): Promise<void> {
  try {
    console.log(words, await serveForPlay(portToPlayOn(process.argv.slice(2))));
  } catch (error) {
    stop(messageOf(error));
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
