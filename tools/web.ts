import { buildGame, offerForPlay } from './support/web-build';

await buildGame();
await offerForPlay('SoulShift is at');
