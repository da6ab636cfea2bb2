import { NO_ASSISTS, type RuleAssists } from '../../core/assists';
import { Random } from '../../core/random';
import { IMPORTED_ID, type Imported } from '../bulletml/imported';
import { FACTIONS } from '../content/factions';
import { ownerOf, ROSTER } from '../content/fighters/roster';
import { MAX_DIFFICULTY } from '../difficulty';
import type { FightSetup } from '../fight-setup';
import type { Pattern } from '../pattern';
import { NO_RANKS, type Ranks } from '../rules/upgrades';
import { fightersOf } from './unlocks';

const DAILY_DIFFICULTY = 6;
const DAILY_RANKS: Ranks = { hp: 4, atk: 4, def: 1, spd: 0, special: 1 };
/** The share of full HP that comes back between the fights of Endless. */
const ENDLESS_RECOVERY = 0.25;

/** Who is playing: the part of a setup that is the player's own. */
export type Entrant = Pick<FightSetup, 'playerId' | 'ranks' | 'assists' | 'newShifts'>;

export const PLAIN_ENTRANT: Entrant = {
  playerId: ROSTER[0].id,
  ranks: NO_RANKS,
  assists: NO_ASSISTS,
};

/** Patterns as their owner spawns them. One that belongs to a second phase is played in it. */
export function drillSetup(
  entrant: Entrant,
  patterns: readonly Pattern[],
  difficulty: number,
  seed: number,
): FightSetup {
  const owner = ownerOf(patterns[0]);
  const phase = owner.asEnemy.secondPhase?.pattern === patterns[0] ? 2 : 1;
  const drill = { patternIds: patterns.map(({ id }) => id), phase } as const;
  return { ...entrant, seed, difficulty, drill, enemyId: owner.id, immortal: true };
}

/** Its host is the plainest of enemies, who neither hurries nor slows a pattern. */
export function importedSetup(entrant: Entrant, imported: Imported, seed: number): FightSetup {
  const drill = { patternIds: [IMPORTED_ID], phase: 1 as const, imported };
  return { ...entrant, seed, drill, difficulty: 1, enemyId: 'rift', immortal: true };
}

export function tutorialSetup(assists: RuleAssists): FightSetup {
  return {
    seed: 2,
    difficulty: 1,
    playerId: 'blaster',
    enemyId: 'rift',
    ranks: NO_RANKS,
    assists,
    immortal: true,
  };
}

/** The same fight for everyone on a date, written as in "2030-01-31". */
export function dailySetup(
  date: string,
  { assists, newShifts }: Pick<Entrant, 'assists' | 'newShifts'>,
): FightSetup {
  const random = new Random(Number(date.replaceAll('-', '')));
  const fighter = random.pick(ROSTER);
  const enemy = random.pick(fightersOf(FACTIONS[fighter.faction].rival));
  return {
    seed: random.seed(),
    difficulty: DAILY_DIFFICULTY,
    playerId: fighter.id,
    enemyId: enemy.id,
    ranks: DAILY_RANKS,
    assists,
    newShifts,
  };
}

export function firstEndlessSetup(entrant: Entrant, seed: number): FightSetup {
  const enemy = new Random(seed).pick(ROSTER.filter(({ id }) => id !== entrant.playerId));
  return { ...entrant, seed, difficulty: 1, enemyId: enemy.id };
}

/** Endless goes on against anyone at all, one difficulty higher each time, with wounds carried over. */
export function nextEndlessSetup(last: FightSetup, hp: number, fullHp: number): FightSetup {
  const random = new Random(last.seed + 1);
  const enemy = random.pick(ROSTER.filter(({ id }) => id !== last.playerId && id !== last.enemyId));
  return {
    ...last,
    seed: random.seed(),
    enemyId: enemy.id,
    difficulty: Math.min(MAX_DIFFICULTY, last.difficulty + 1),
    startHp: Math.min(fullHp, hp + Math.round(fullHp * ENDLESS_RECOVERY)),
  };
}
