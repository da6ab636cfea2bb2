import type { RuleAssists } from '../core/assists';
import { clamp } from '../core/maths';
import { Random } from '../core/random';
import type { Save } from '../profile/save';
import type { BattleSetup } from './battle-state';
import { FACTIONS } from './content/factions';
import { highestDifficulty } from './difficulty';
import type { Fighter } from './fighter';
import { runOf } from './progress';
import { fightersOf } from './unlocks';
import { ranksOf } from './upgrades';

/** An enemy may be this many levels ahead of what the player has unlocked. */
const ENEMY_LEVEL_LEAD = 2;

export interface BattleRequest {
  readonly fighter: Fighter;
  readonly difficulty: number;
  readonly assists: RuleAssists;
  readonly seed: number;
}

/** Draws an enemy from the other faction, never the same one twice running. */
export function arrangeBattle(save: Save, request: BattleRequest): BattleSetup {
  const { fighter, difficulty, assists } = request;
  const { level } = save.profile;
  const random = new Random(request.seed);
  const candidates = fightersOf(FACTIONS[fighter.faction].rival).filter(
    ({ id, unlockLevel }) =>
      unlockLevel <= level + ENEMY_LEVEL_LEAD && id !== runOf(save).lastEnemyId,
  );
  return {
    enemyId: random.pick(candidates).id,
    seed: random.seed(),
    difficulty: clamp(Math.round(difficulty), 1, highestDifficulty(level)),
    playerId: fighter.id,
    ranks: ranksOf(save.profile, fighter.id),
    assists,
  };
}
