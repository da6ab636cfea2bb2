// Who can be picked, and what a win does to the save.

import { assistsInUse, NO_ASSISTS } from '../../core/assists';
import { Random } from '../../core/random';
import { addCounts, gainShards } from '../../profile/profile';
import { readSection, type Save } from '../../profile/save';
import { isamu } from '../content/fighters/isamu';
import { ren } from '../content/fighters/ren';
import { MAPS } from '../content/maps';
import { RETAINERS } from '../content/soldiers';
import { LEVELS } from '../difficulty';
import { type Entry, type FightSetup, isTwoPlayers, type MapId, type Team } from '../fight';
import type { Kit } from '../kit';
import { rivalOf } from '../rules/fighter';
import { STORM_SECTION, type StormProgress } from './storm-section';

export const TEAM_SIZE = 4;
const SHARDS = { tutorial: 20, duel: 16, battle: 60 };

export const TUTORIAL_SETUP: FightSetup = {
  seed: 1,
  mode: 'tutorial',
  map: 'castle',
  difficulty: 'easy',
  assists: NO_ASSISTS,
  team: 'blue',
  own: [{ kitId: ren.id, seat: 0 }],
  foes: [{ kitId: RETAINERS[0].id, seat: null }],
};

export function stormOf(save: Save): StormProgress {
  return readSection(save, STORM_SECTION);
}

/** This opens the island and Isamu, and turns Hayato. */
export function isCastleWon(save: Save): boolean {
  return (stormOf(save).battlesWon.castle ?? 0) > 0;
}

export function isMapOpen(save: Save, map: MapId): boolean {
  return map === 'castle' || isCastleWon(save);
}

export function isUnlocked(save: Save, kit: Kit): boolean {
  return kit !== isamu || isCastleWon(save);
}

/** One on one, Isamu will fight for blue anywhere. He is listed even while he is locked. */
export function rosterOf(save: Save, mode: FightSetup['mode'], map: MapId, team: Team): Kit[] {
  const roster = MAPS[map].sides[team].roster(isCastleWon(save));
  return [...new Set(mode === 'duel' && team === 'blue' ? [...roster, isamu] : roster)];
}

/** The four who meet a team first: the rival's heroes, but for its boss, and then its soldiers. */
export function firstFoes(save: Save, map: MapId, team: Team, seed: number): Entry[] {
  const { soldiers, boss, roster } = MAPS[map].sides[rivalOf(team)];
  const heroes = roster(isCastleWon(save)).filter(
    ({ rank, id }) => rank === 'hero' && id !== boss.heroId,
  );
  return [...heroes, ...new Random(seed).sample(soldiers, TEAM_SIZE)]
    .slice(0, TEAM_SIZE)
    .map(({ id }) => ({ kitId: id, seat: null }));
}

/** The tutorial pays once, and a fight between two people not at all. */
export function shardsFor(save: Save, setup: FightSetup): number {
  const { mode, difficulty } = setup;
  const isUnpaid = isTwoPlayers(setup) || (mode === 'tutorial' && stormOf(save).isTutorialDone);
  return isUnpaid ? 0 : Math.round(SHARDS[mode] * LEVELS[difficulty].reward);
}

export function recordWin(save: Save, setup: FightSetup, wasSlowed = false): Save {
  const shards = shardsFor(save, setup);
  if (shards === 0) return save;
  const storm = stormOf(save);
  const { battlesWon, duelsWon, assistedWins } = storm;
  const mark = assistsInUse(setup.assists, wasSlowed).length > 0 && {
    assistedWins: { ...assistedWins, [setup.mode]: addCounts(assistedWins?.[setup.mode] ?? 0, 1) },
  };
  const change: Record<FightSetup['mode'], Partial<StormProgress>> = {
    tutorial: { isTutorialDone: true },
    duel: { ...mark, duelsWon: addCounts(duelsWon, 1) },
    battle: {
      ...mark,
      battlesWon: { ...battlesWon, [setup.map]: addCounts(battlesWon[setup.map] ?? 0, 1) },
    },
  };
  return {
    ...save,
    profile: gainShards(save.profile, shards),
    [STORM_SECTION.key]: { ...storm, ...change[setup.mode] },
  };
}
