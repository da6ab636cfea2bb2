// The matches that the tests and the pictures play, and the menu choices that lead to each.

import { NO_ASSISTS } from '../../../game/core/assists';
import { freshSave, type Save } from '../../../game/profile/save';
import { MAPS } from '../../../game/storm/content/maps';
import { kitById } from '../../../game/storm/content/roster';
import type { Difficulty } from '../../../game/storm/difficulty';
import type { MapId, Match } from '../../../game/storm/match';
import { STORM_SECTION } from '../../../game/storm/storm-section';
import { type Plan, setupFor } from '../../../renderer/storm/screens/plan';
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
export function choicesFor({ map, picks, difficulty }: Script): string[] {
  return [
    MAPS[map].name,
    'Blue',
    ...picks.map((id) => kitById(id).name),
    difficulty[0].toUpperCase() + difficulty.slice(1),
  ];
}

/** Follows one attempt, and says whether it will do. */
export interface Watcher {
  onTick(match: Match): void;
  isContent(): boolean;
}

/** The first seed on which a bot wins for blue. */
export function recordWin(save: Save, script: Script, watch?: () => Watcher): Recording {
  const { mode, map, picks, difficulty, isTwoPlayers } = script;
  const plan: Plan = {
    mode,
    map,
    team: 'blue',
    picks: picks.map(kitById),
    sources: isTwoPlayers ? [] : undefined,
  };
  for (let seed = 1; seed <= SEED_LIMIT; seed++) {
    const players = isTwoPlayers ? [veteran(seed), veteran(-seed)] : [veteran(seed)];
    const watcher = watch?.();
    const recording = record(
      setupFor(save, plan, { difficulty, seed, assists: NO_ASSISTS }),
      players,
      watcher?.onTick,
    );
    if (
      recording.match.winner === 'blue' &&
      recording.match.phase === 'over' &&
      watcher?.isContent() !== false
    )
      return recording;
  }
  throw new Error(`The bot won none of ${SEED_LIMIT} matches`);
}
