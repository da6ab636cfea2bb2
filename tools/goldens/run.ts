import { NO_ASSISTS } from '../../game/core/assists';
import type { BattleSetup } from '../../game/run/battle-setup';
import { HumanLikeBot } from '../../game/run/bots/human-like';
import { ENEMIES, ROSTER } from '../../game/run/content/fighters/roster';
import { Recording, toReplay } from '../../game/run/replay/replay';
import { isOver, pictureOf } from '../../game/run/simulation/picture';

function play(setup: BattleSetup): Recording {
  const recording = new Recording(setup);
  const bot = new HumanLikeBot(recording.battle, setup.seed);
  while (!isOver(pictureOf(recording.battle))) recording.step(bot.next());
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
