// Has the bot play one battle with each fighter. Run it whenever the rules version rises.
import { mkdirSync, writeFileSync } from 'node:fs';
import { NO_ASSISTS } from '../game/core/assists';
import type { BattleSetup } from '../game/run/battle-setup';
import { HumanLikeBot } from '../game/run/bots/human-like';
import { ENEMIES, ROSTER } from '../game/run/content/roster';
import { isOver, pictureOf } from '../game/run/picture';
import { Recording, toReplay } from '../game/run/replay/replay';

const FOLDER = 'tests/fixtures/golden';

function play(setup: BattleSetup): Recording {
  const recording = new Recording(setup);
  const bot = new HumanLikeBot(recording.battle, setup.seed);
  while (!isOver(pictureOf(recording.battle))) recording.step(bot.next());
  return recording;
}

mkdirSync(FOLDER, { recursive: true });
// Each meets the next one along, so that every enemy's patterns are covered too.
for (const [index, { id }] of ROSTER.entries()) {
  const ranks = { hp: 6, atk: 2, def: 1, spd: 1, special: 1 };
  const setup = {
    seed: index,
    difficulty: 4,
    playerId: id,
    enemyId: ENEMIES[index + 1].id,
    ranks,
    assists: NO_ASSISTS,
  };
  const replay = toReplay(play(setup), {
    recordedAt: new Date(0).toISOString(),
    occasion: 'Golden',
  });
  writeFileSync(`${FOLDER}/${id}.json`, `${JSON.stringify(replay)}\n`);
}
