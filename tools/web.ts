import { buildGame, serveForPlay } from './support/web-build';

await buildGame();
console.log(`SoulShift is at ${await serveForPlay()}`);
