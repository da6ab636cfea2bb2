import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { messageOf } from '../game/core/message-of';
import { findElectron, hasDisplay } from './support/electron-binary';
import { sandboxArguments, sandboxCure } from './support/sandbox';
import { buildGame, offerForPlay } from './support/web-build';

/** Electron that fails sooner than this never opened: a library or its sandbox helper is missing. */
const START_UP_MS = 5000;

async function playInElectron(): Promise<number> {
  if (!hasDisplay()) throw new Error('there is no display');
  const options = ['.', ...sandboxArguments(), ...process.argv.slice(2)];
  // Editors built on Electron set this for their terminals, and it would turn the game into Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const electron = findElectron();
  const game = spawn(electron, options, { stdio: ['inherit', 'inherit', 'pipe'], env });
  const startedAt = Date.now();
  const isStartingUp = () => Date.now() - startedAt < START_UP_MS;
  let complaint = '';
  game.stderr.on('data', (chunk) => {
    process.stderr.write(chunk);
    if (isStartingUp()) complaint += chunk;
  });
  const [code, signal] = await once(game, 'close');
  const cure = sandboxCure(complaint, electron);
  if (cure) console.log(`To mend Chromium's sandbox, run this once, and start again:\n  ${cure}`);
  const wasStopped = signal === 'SIGINT' || signal === 'SIGTERM';
  if (code !== 0 && !wasStopped && isStartingUp()) {
    throw new Error(`Electron stopped at once (${signal ?? `exit code ${code}`})`);
  }
  return code ?? 1;
}

console.log('Building SoulShift…');
await buildGame();
try {
  process.exitCode = await playInElectron();
} catch (error) {
  console.log(`The desktop window cannot open: ${messageOf(error)}.`);
  await offerForPlay('Play in a browser instead, at');
}
