import { NO_ASSISTS } from '../../game/core/assists';
import { HumanLikeBot } from '../../game/run/bots/human-like';
import { ENEMIES, ROSTER } from '../../game/run/content/fighters/roster';
import type { FightSetup } from '../../game/run/fight-setup';
import { Recording, toReplay } from '../../game/run/replay/replay';
import { isOver, renderStateOf } from '../../game/run/simulation/render-state';

function play(setup: FightSetup): Recording {
  const recording = new Recording(setup);
  const bot = new HumanLikeBot(recording.fight, setup.seed);
  while (!isOver(renderStateOf(recording.fight))) recording.step(bot.next());
  return recording;
}

/** A replay of each fighter. Each meets the next along, so every enemy's patterns are covered too. */
export function recordRun() {
  return Object.fromEntries(
    ROSTER.map(({ id }, index) => {
      const recording = play({
        seed: index,
        difficulty: 4,
        playerId: id,
        enemyId: ENEMIES[index + 1].id,
        ranks: { hp: 6, atk: 2, def: 1, spd: 1, special: 1 },
        assists: NO_ASSISTS,
      });
      const about = { recordedAt: new Date(0).toISOString(), occasion: 'Golden' };
      return [id, toReplay(recording, about)];
    }),
  );
}
