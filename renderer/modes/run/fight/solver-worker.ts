// A worker's entry: it is sent a drill's setup, and answers with a route, or null.

import { solve } from '../../../../game/run/bots/solver';
import type { FightSetup } from '../../../../game/run/fight-setup';

addEventListener('message', ({ data: setup }: MessageEvent<FightSetup>) =>
  postMessage(solve(setup)),
);
