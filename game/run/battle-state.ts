import type { RuleAssists } from '../core/assists';
import type { Point } from '../core/maths';
import type { Random } from '../core/random';
import type { BulletField } from './bullet-field';
import type { Faction, Fighter, Stats, Tuning } from './fighter';
import type { Grade } from './timing';
import type { Ranks } from './upgrades';

/** The bits of an input frame. */
export const BUTTON = { act: 1 } as const;

/** With the inputs, this decides everything that happens in a battle. */
export interface BattleSetup {
  readonly seed: number;
  readonly difficulty: number;
  readonly playerId: string;
  readonly ranks: Ranks;
  readonly enemyId: string;
  readonly assists: RuleAssists;
}

export interface StrikeResult {
  readonly grade: Grade;
  /** Where the cursor stopped, from 0 to 1. */
  readonly cursor: number;
  readonly damage: number;
  readonly critical: boolean;
  /** The damage of each extra hit that followed. */
  readonly followUps: readonly number[];
}

export type Step =
  | { readonly kind: 'intro' }
  | { readonly kind: 'dodge' }
  | { readonly kind: 'aim' }
  | { readonly kind: 'strike'; readonly result: StrikeResult; readonly shifted: boolean }
  | { readonly kind: 'shift' }
  | { readonly kind: 'won'; readonly result: StrikeResult }
  | { readonly kind: 'lost' };

export interface Soul extends Point {
  /** Where it was a tick ago. */
  readonly previous: Point;
  /** The way it last moved, as a unit vector. */
  heading: Point;
  recoveryTicks: number;
  /** Invulnerability that comes from a special rather than from a hit. */
  shieldTicks: number;
}

/** Something an ability has set going. */
export type Effect = { ticksLeft: number; readonly ticks: number } & (
  | { readonly kind: 'slow'; readonly pace: number }
  | { readonly kind: 'dash'; readonly speed: number }
  | { readonly kind: 'reflect'; readonly radius: number; readonly damage: number }
);

/** All that changes. It is plain data, so that it can be hashed. */
export interface BattleState {
  tick: number;
  step: Step;
  /** Ticks since `step` began. */
  stepTick: number;
  /** The first wave is turn 1. */
  turn: number;
  phase: 1 | 2;
  playerHp: number;
  enemyHp: number;
  readonly soul: Soul;
  readonly bullets: BulletField;
  /** A shot is fired each time this reaches 1. */
  shotCharge: number;
  effect: Effect | null;
  /** Ticks until the ability is ready; infinite once it is spent for the wave. */
  abilityCooldown: number;
  hitSinceStrike: boolean;
  /** For a special that works once a battle. */
  specialSpent: boolean;
  /** Waves have a stream of their own, so that no special's luck changes them. */
  readonly waveRandom: Random;
  readonly luckRandom: Random;
}

export type BattleEvent =
  | { readonly kind: 'waveBegan' | 'waveEnded' | 'phaseShifted' | 'survived' | 'won' | 'lost' }
  | { readonly kind: 'fired' }
  | { readonly kind: 'hit' | 'reflected'; readonly at: Point; readonly damage: number }
  | { readonly kind: 'healed'; readonly amount: number }
  | { readonly kind: 'effectBegan'; readonly effect: Effect['kind'] }
  | { readonly kind: 'struck'; readonly result: StrikeResult };

export interface Side {
  readonly fighter: Fighter;
  readonly faction: Faction;
  /** With upgrades, or with the difficulty's HP. */
  readonly stats: Stats;
}

export interface Battle {
  readonly setup: BattleSetup;
  readonly player: Side;
  readonly enemy: Side;
  readonly tuning: Tuning;
  /** The player's special, at its rank. */
  readonly power: number;
  readonly state: BattleState;
  /** What happened in the latest tick. */
  readonly events: BattleEvent[];
}
