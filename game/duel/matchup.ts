import type { Outfit } from './outfit';
import type { Button } from './technique';

export type ArenaId = 'nave' | 'stair' | 'orrery';

export interface Foe extends Outfit {
  readonly name: string;
  /** From 0, a novice, to 1, a master. */
  readonly skill: number;
}

/** What a side fight changes. It binds both fighters, unless it says otherwise. */
export interface Rule {
  readonly name: string;
  readonly text: string;
  /** Without this, all four work. */
  readonly buttons?: readonly Button[];
  readonly forbidsJumping?: boolean;
  /** The player's alone, out of 100. It can end the round. */
  readonly drainPerSecond?: number;
  readonly isDark?: boolean;
  readonly needsHeadHits?: boolean;
  /** Each round is a new foe, and the player keeps their health, plus this much. */
  readonly restoredBetweenFoes?: number;
}

export interface Matchup {
  readonly id: string;
  /** The id of the fight that opens it. */
  readonly after: string | null;
  readonly arena: ArenaId;
  /** One line, said before the fight. */
  readonly text: string;
  /** More than one only in a gauntlet. */
  readonly foes: readonly Foe[];
  readonly isBoss: boolean;
  readonly roundsToWin: number;
  readonly rule?: Rule;
  readonly reward: Reward;
}

export interface Chapter {
  readonly name: string;
  readonly text: string;
  readonly arena: ArenaId;
  /** In order, with the boss last. */
  readonly fights: readonly Matchup[];
  readonly sideFights: readonly Matchup[];
}

export interface Reward {
  readonly marks: number;
  readonly shards: number;
  /** Item ids. One that is owned already gains a level. */
  readonly prizes: readonly string[];
}

export const NO_REWARD: Reward = { marks: 0, shards: 0, prizes: [] };
