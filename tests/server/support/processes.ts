import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { spawnServer, urlOf } from '../../../tools/support/server-process';
import { callerAt } from './site';

/** A real server process on a test's storage. */
export async function startCopy({ folder, url: databaseUrl }) {
  const child = spawnServer(['--port', '0', '--data', folder], databaseUrl);
  const exited = once(child, 'exit');
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  const url = await urlOf(child);
  return { url, stop, call: callerAt(url) };
}
