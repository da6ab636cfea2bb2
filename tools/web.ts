import { buildGame, serveWebBuild } from './support/web-build';

await buildGame();
console.log(`SoulShift is at ${(await serveWebBuild()).url}`);
