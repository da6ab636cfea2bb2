import type { Point } from '../core/maths';
import type { Random } from '../core/random';
import type { Box, Ground } from './arena';
import type { BulletField } from './bullet-field';
import type { EffectState, HeldEffect, Tuning } from './effect';
import type { FightEvent, StrikeResult } from './events';
import type { FightSetup } from './fight-setup';
import type { Faction, Fighter, Stats } from './fighter';
import type { Pattern, SoulShift } from './pattern';

/** The bits of an input frame. */
export const BUTTON = { act: 1, focus: 2 } as const;

export type Step =
  | { readonly kind: 'intro' }
  /** A soul shift that is new to the player, to be tried out until they press on. */
  | { readonly kind: 'lesson' }
  /** The next wave is named, and the soul takes its place for it. */
  | { readonly kind: 'cue' }
  | { readonly kind: 'dodge' }
  | { readonly kind: 'aim' }
  | { readonly kind: 'strike'; readonly result: StrikeResult; readonly shifted: boolean }
  | { readonly kind: 'phaseShift' }
  | { readonly kind: 'won'; readonly result: StrikeResult }
  | { readonly kind: 'lost' };

export interface WaveState {
  /** Indexes into the fight's repertoire. */
  readonly patterns: readonly number[];
  readonly shift: SoulShift | null;
  readonly flip: number;
  readonly angle: number;
  /** Ticks so far as the volleys count them, and as the bullets do. */
  clock: number;
  flight: number;
  hits: number;
}

/** Something an ability has set going. */
export type ActiveAbility = { ticksLeft: number; readonly ticks: number } & (
  | { readonly kind: 'slow'; readonly pace: number }
  | { readonly kind: 'dash'; readonly speed: number }
  | { readonly kind: 'reflect'; readonly radius: number; readonly damage: number }
);

/** All that changes. It is plain data, so that it can be hashed and copied. */
export interface CombatState {
  tick: number;
  /** Ticks since the present step began. */
  stepTick: number;
  /** Ticks for which everything stands still, and the presses that wait for them to pass. */
  hitStop: number;
  bufferedPresses: number;
  /** The first wave is turn 1. */
  turn: number;
  phase: 1 | 2;
  /** The turn in which the enemy fell to half HP, or 0. */
  woundedTurn: number;
  playerHp: number;
  enemyHp: number;
  /** No damage takes the enemy below this. */
  enemyHpFloor: number;
  /** How many steps fiercer the waves have grown, in a fight that has dragged on. */
  fury: number;
  score: number;
  grazes: number;
  readonly soul: Soul;
  readonly arena: Box;
  ground: Ground;
  readonly bullets: BulletField;
  wave: WaveState;
  newShifts: readonly SoulShift[];
  effect: ActiveAbility | null;
  /** One for each of the fight's effects. */
  readonly effects: readonly EffectState[];
  hitSinceStrike: boolean;
  /** Waves have a stream of their own, so that no special's luck changes them. */
  readonly waveRandom: Random;
  readonly luckRandom: Random;
}

export interface FightState extends CombatState {
  step: Step;
}

export interface Side {
  readonly fighter: Fighter;
  readonly faction: Faction;
  /** With upgrades, or with the difficulty's HP. */
  readonly stats: Stats;
}

/** What the rules of dodging and striking need, whatever order the turns come in. */
export interface Combat {
  readonly setup: FightSetup;
  readonly player: Side;
  readonly enemy: Side;
  readonly partner: Fighter | null;
  /** Every pattern that the fight may use. */
  readonly repertoire: readonly Pattern[];
  readonly tuning: Tuning;
  /** In the order in which they act. The player's special is first. */
  readonly effects: readonly HeldEffect<Combat>[];
  readonly state: CombatState;
  readonly events: { push(event: FightEvent): void };
}

/** A battle of Play's or Training's. */
export interface Fight extends Combat {
  readonly state: FightState;
  /** What happened in the latest tick. */
  events: FightEvent[];
}

export interface Soul extends Point {
  /** Where it was a tick ago. */
  previousX: number;
  previousY: number;
  /** The way it last moved or, under Guard, the way its shield faces. A unit vector. */
  headingX: number;
  headingY: number;
  /** Under Guard: the way the shield faced before, and for how many ticks it has not. */
  formerX: number;
  formerY: number;
  sinceTurn: number;
  /** Under Guard: how it was pushed a tick ago, as −1, 0 or 1. */
  pushX: number;
  pushY: number;
  /** Under Weight: its upward speed, in units a second. */
  rise: number;
  /** Under Rails: its lane, the way that it last hopped, and the ticks until a held hop repeats. */
  lane: number;
  hopWay: number;
  hopWait: number;
  isFocused: boolean;
  recoveryTicks: number;
  /** Invulnerability that comes from a special rather than from a hit. */
  shieldTicks: number;
}
