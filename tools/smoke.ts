// Starts a packaged app, and fails unless it can be played up to its first strike, its own server
// can make a fighter, and its worker can verify a replay.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { startDebuggable } from './drive/attach';
import { keyboardController } from './drive/controllers';
import { fight } from './drive/fight';
import { confirmIntoFight } from './drive/into-fight';
import { gameArguments } from './drive/launch';
import { verifyNewestReplay } from './drive/replays';
import { signUpThroughBridge } from './support/bridge-sign-up';
import { withFolder } from './support/data-folder';

const [executable, ...options] = process.argv.slice(2);
if (!executable) {
  console.error('Usage: npm run smoke -- EXECUTABLE [OPTION…]');
  process.exit(1);
}

const replay = readFileSync('tests/fixtures/golden/blade.json');

await withFolder({ 'replays/soulshift-replay-1.json': replay }, async (dataFolder) => {
  const app = startDebuggable(resolve(executable), [...gameArguments(dataFolder), ...options]);
  try {
    const page = await app.attach();
    const keys = keyboardController(page);
    await confirmIntoFight(page, keys);
    await fight(
      page,
      keys,
      ({ state }) => state.step.kind === 'strike' || state.step.kind === 'lost',
    );
    const { status, body } = await signUpThroughBridge(page);
    if (status !== 201) throw new Error(`Duel's server answered ${status}: ${body}`);
    const verdict = await verifyNewestReplay(page);
    if (!verdict.includes('it is verified')) throw new Error(`The replay failed: ${verdict}`);
    console.log(`${executable} starts and plays.`);
  } finally {
    await app.stop();
  }
});
