import { NO_ASSISTS } from '../../game/core/assists';
import { HumanLikeBot } from '../../game/run/bots/human-like';
import { ENEMIES, ROSTER } from '../../game/run/content/fighters/roster';
import type { Fight } from '../../game/run/fight';
import { isOver, renderStateOf } from '../../game/run/simulation/render-state';
import { recordReplay } from '../support/record-replay';

function* play(fight: Fight) {
  const bot = new HumanLikeBot(fight, fight.setup.seed);
  while (!isOver(renderStateOf(fight))) yield bot.next();
}

/** A replay of each fighter. Each meets the next along, so every enemy's patterns are covered too. */
export function recordRun() {
  return Object.fromEntries(
    ROSTER.map(({ id }, index) => {
      const setup = {
        seed: index,
        difficulty: 4,
        playerId: id,
        enemyId: ENEMIES[index + 1].id,
        ranks: { hp: 6, atk: 2, def: 1, spd: 1, special: 1 },
        assists: NO_ASSISTS,
      };
      const about = { recordedAt: new Date(0).toISOString(), occasion: 'Golden' };
      return [id, recordReplay(setup, play, about)];
    }),
  );
}
