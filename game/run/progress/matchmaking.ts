import { NO_ASSISTS, type RuleAssists } from '../../core/assists';
import { clamp } from '../../core/maths';
import { Random } from '../../core/random';
import type { Save } from '../../profile/save';
import { FACTIONS } from '../content/factions';
import { highestDifficulty, type Rewards } from '../difficulty';
import type { FightSetup } from '../fight-setup';
import type { Fighter } from '../fighter';
import { SOUL_SHIFTS } from '../pattern';
import { ranksOf } from '../rules/upgrades';
import { rewardsFor, runOf } from './progress';
import type { Entrant } from './training';
import { fightersOf } from './unlocks';

/** An enemy may be this many levels ahead of what the player has unlocked. */
const ENEMY_LEVEL_LEAD = 2;
const CHAMPION_EVERY = 5;

export interface FightRequest {
  readonly fighter: Fighter;
  readonly difficulty: number;
  readonly assists: RuleAssists;
  readonly seed: number;
  /** Without one, the enemy is drawn. */
  readonly enemy?: Fighter;
}

export function entrantFor(save: Save, fighter: Fighter, assists: RuleAssists): Entrant {
  const newShifts = SOUL_SHIFTS.filter((shift) => !runOf(save).shiftsMet.includes(shift));
  return { playerId: fighter.id, ranks: ranksOf(save.profile, fighter.id), assists, newShifts };
}

/** The Last Shift is a fight like any other in the count, and takes a champion's place. */
export function isChampionNext(save: Save): boolean {
  return (runOf(save).streak.length + 1) % CHAMPION_EVERY === 0;
}

/** Against an enemy that is already settled, or else against any that can be drawn. */
export function lowestDifficulty(enemy?: Fighter): number {
  return enemy?.asEnemy.leastDifficulty ?? 1;
}

/** Draws an enemy from the other faction, never the same one twice running. */
export function arrangeFight(save: Save, request: FightRequest): FightSetup {
  const { fighter, difficulty, assists } = request;
  const { level } = save.profile;
  const random = new Random(request.seed);
  const candidates = fightersOf(FACTIONS[fighter.faction].rival).filter(
    ({ id, unlockLevel }) =>
      unlockLevel <= level + ENEMY_LEVEL_LEAD && id !== runOf(save).lastEnemyId,
  );
  const [drawn, partner] = random.sample(candidates, 2);
  return {
    ...entrantFor(save, fighter, assists),
    ...(!request.enemy && isChampionNext(save) && { partnerId: partner.id }),
    enemyId: (request.enemy ?? drawn).id,
    seed: random.seed(),
    difficulty: clamp(
      Math.round(difficulty),
      lowestDifficulty(request.enemy),
      highestDifficulty(level),
    ),
  };
}

/** What the next fight will pay. No enemy that can be drawn has a bounty, so any draw tells. */
export function rewardsAhead(
  save: Save,
  request: Pick<FightRequest, 'fighter' | 'difficulty' | 'enemy'>,
): Rewards {
  return rewardsFor(arrangeFight(save, { ...request, assists: NO_ASSISTS, seed: 0 }));
}
