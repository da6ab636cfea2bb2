// The fights that the tests and the pictures play, and the menu choices that lead to each.

import { NO_ASSISTS } from '../../../game/core/assists';
import { freshSave, type Save } from '../../../game/profile/save';
import { MAPS } from '../../../game/storm/content/maps';
import { kitById } from '../../../game/storm/content/roster';
import type { Difficulty } from '../../../game/storm/difficulty';
import type { Fight, FightSetup, MapId, Team } from '../../../game/storm/fight';
import { STORM_SECTION } from '../../../game/storm/progress/storm-section';
import { type Plan, setupFor } from '../../../renderer/modes/storm/screens/plan';
import { veteran } from './players';
import { type Recording, record } from './recording';

export const NEW_SAVE = freshSave([]);
export const CASTLE_WON_SAVE: Save = {
  ...NEW_SAVE,
  storm: { ...STORM_SECTION.fresh(), battlesWon: { castle: 1 } },
};
const SEED_LIMIT = 40;

export interface Script {
  readonly mode: Plan['mode'];
  readonly map: MapId;
  /** Blue, unless it says. */
  readonly team?: Team;
  readonly picks: readonly string[];
  readonly difficulty: Difficulty;
  readonly isTwoPlayers?: boolean;
}

export const CASTLE_BATTLE: Script = {
  mode: 'battle',
  map: 'castle',
  picks: ['ren', 'akagi', 'suzu', 'genzo'],
  difficulty: 'medium',
};
export const ISLAND_BATTLE: Script = {
  ...CASTLE_BATTLE,
  map: 'island',
  picks: ['ren', 'isamu', 'suzu', 'genzo'],
};
export const CASTLE_DUEL: Script = {
  mode: 'duel',
  map: 'castle',
  picks: ['ren', 'akagi'],
  difficulty: 'medium',
};

/** The names of the buttons, from the map on. */
export function choicesFor({ map, team = 'blue', picks, difficulty }: Script): string[] {
  const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);
  return [
    MAPS[map].name,
    capitalised(team),
    ...picks.map((id) => kitById(id).name),
    capitalised(difficulty),
  ];
}

/** Follows one attempt, and says whether it will do. */
export interface Watcher {
  onTick(fight: Fight): void;
  isContent(): boolean;
}

export function setupFrom(save: Save, script: Script, seed: number): FightSetup {
  const { mode, map, team = 'blue', picks, difficulty, isTwoPlayers } = script;
  const plan: Plan = {
    mode,
    map,
    team,
    picks: picks.map(kitById),
    sources: isTwoPlayers ? [] : undefined,
  };
  return setupFor(save, plan, { difficulty, seed, assists: NO_ASSISTS });
}

/** The first seed on which a bot wins for the script's team. */
export function recordWin(save: Save, script: Script, watch?: () => Watcher): Recording {
  for (let seed = 1; seed <= SEED_LIMIT; seed++) {
    const players = script.isTwoPlayers ? [veteran(seed), veteran(-seed)] : [veteran(seed)];
    const watcher = watch?.();
    const recording = record(setupFrom(save, script, seed), players, watcher?.onTick);
    if (
      recording.fight.winner === recording.setup.team &&
      recording.fight.phase === 'over' &&
      watcher?.isContent() !== false
    )
      return recording;
  }
  throw new Error(`The bot won none of ${SEED_LIMIT} matches`);
}
