import { toTicks } from '../../../game/core/time';
import { unbroken } from '../../../game/run/content/fighters/final-boss';
import type { Battle, BattleEvent } from '../../../game/run/descent/battle';
import { BattleBot } from '../../../game/run/descent/bots/battle-bot';
import { found } from '../../../game/run/descent/progress/inventory';
import { stepBattle } from '../../../game/run/descent/rules/step-battle';
import { createBattle } from '../../../game/run/descent/simulation/create-battle';
import { NO_RANKS } from '../../../game/run/rules/upgrades';
import { UI_CUES } from '../../../renderer/engine/audio/cues/ui-cues';
import { MENU_THEME } from '../../../renderer/engine/audio/menu-theme';
import { ACT_SOUNDS } from '../../../renderer/modes/run/descent/sound/act-sounds';
import { BattleSound } from '../../../renderer/modes/run/descent/sound/battle-sound';
import {
  ALLY_CUES,
  BATTLE_CUES,
  RELIC_CUES,
  TRAVEL_CUES,
} from '../../../renderer/modes/run/descent/sound/cues';
import { BLOWS, RUN_CUES } from '../../../renderer/modes/run/sound/cues';
import { RUN_TRACKS } from '../../../renderer/modes/run/sound/tracks/tracks';
import { voiceOf } from '../../../renderer/modes/run/sound/voices';
import { BUSY_RELICS } from '../../bench/descent-scenarios';
import { sessionOfFight } from '../session';
import type { ModeSound } from './mode-sound';

const FIGHT_TICKS = toTicks(60);
const CUE_SETS = [
  ...Object.values(BLOWS),
  UI_CUES,
  RUN_CUES,
  ...ACT_SOUNDS.map(({ gestures }) => gestures),
  ALLY_CUES,
  BATTLE_CUES,
  RELIC_CUES,
  TRAVEL_CUES,
  voiceOf(unbroken),
];

/** The Organist's later phases, against a player who stands still, and is often hit. */
function* laterPhases(battle: Battle): Generator<[Battle, readonly BattleEvent[]]> {
  const bot = new BattleBot(battle, { reactionSeconds: 0, holds: { x: 0, y: 0 } }, 1);
  while (battle.state.bossPhase < 1) stepBattle(battle, bot.next());
  for (let tick = 0; tick < FIGHT_TICKS; tick++) yield [battle, stepBattle(battle, bot.next())];
}

/** The menu's theme and the Descent count as Run's. */
export const RUN_SOUND: ModeSound = {
  tracks: [MENU_THEME, ...RUN_TRACKS],
  cues: CUE_SETS.flatMap(Object.values),
  busiestFight() {
    const battle = createBattle({
      kind: 'boss',
      seed: 1,
      difficulty: 4,
      playerId: 'classic',
      ranks: NO_RANKS,
      enemyId: 'organist',
      assists: { damageTaken: 0, wideTiming: false },
      maxHp: 60,
      relics: BUSY_RELICS.map((id) => found(id)),
      resolve: 0,
      shields: 0,
      marks: [],
      act: 0,
      depth: 0,
      isFierce: false,
      hasHazard: false,
      allies: [],
      lastOpeningId: null,
    });
    return sessionOfFight(new BattleSound(battle), laterPhases(battle));
  },
};
