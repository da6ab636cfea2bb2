// The state of a fight. It is side-on: x runs to the right and y up, in metres.

import type { Move } from '../body/move';
import type { RuleAssists } from '../core/assists';
import type { Point } from '../core/maths';
import type { Random } from '../core/random';
import type { Result } from '../core/simulation';
import { toTicks } from '../core/time';
import type { FightEvent } from './events';
import type { Perk, Slot } from './item';
import type { Kit } from './kit';
import type { Matchup } from './matchup';
import type { Outfit } from './outfit';
import type { Button, Missile, Technique, Way } from './technique';

/** Raise it with any change that could alter how a fight plays out. */
export const RULES_VERSION = 1;

export const FULL = 100;
export const ROUND_TICKS = toTicks(99);
export const INTRO_TICKS = toTicks(1.8);
export const AFTERMATH_TICKS = toTicks(2.2);
/** From the centre to each wall. */
export const ARENA_METRES = 6;

/** A fighter's id. 0 is the player, who starts on the left. */
export type Side = 0 | 1;

export interface FightSetup {
  readonly seed: number;
  /** The matchup's id, under the name that requests and records give it. */
  readonly encounterId: string;
  readonly assists: RuleAssists;
  readonly player: Outfit;
}

export interface Attack {
  readonly kind: 'attack';
  readonly move: Move;
  tick: number;
  readonly technique: Technique;
  /** What began its string. */
  readonly button: Button;
  readonly way: Way;
  /** The rest of its string. */
  readonly sequel: readonly Technique[];
  /** How many of those have been pressed for. */
  queued: number;
  hasLanded: boolean;
}

export type Manoeuvre =
  | 'dash'
  | 'roll'
  | 'jump'
  | 'duck'
  | 'block'
  | 'duckBlock'
  | 'hurt'
  | 'down'
  | 'rise'
  | 'throwing'
  | 'thrown'
  | 'pickUp'
  | 'transform'
  | 'pose';

export type Action =
  | Attack
  | { readonly kind: 'free'; readonly move: null; tick: number }
  | { readonly kind: Manoeuvre; readonly move: Move; tick: number };

export interface Fighter {
  readonly side: Side;
  readonly kit: Kit;
  x: number;
  facing: 1 | -1;
  /** In metres a second, to the right: of its own walking, and of a shove. */
  walk: number;
  slide: number;
  hp: number;
  energy: number;
  action: Action;
  /** How many actions it has begun, which tells one from the next. */
  actionCount: number;
  /** The latest press, for as long as it is buffered. */
  press: { readonly button: Button; readonly way: Way; ticks: number } | null;
  /** The stick now, and the last sideways tap, for dashes. */
  way: Way;
  tap: { readonly way: Way; readonly tick: number };
  /** What is left of shadow form, and of each cooldown, in ticks. */
  shadowTicks: number;
  rangedCooldown: number;
  readonly abilityCooldowns: Record<Slot, number>;
  /** Hits landed since one was taken, and ticks since the last attack. */
  run: number;
  patience: number;
  /** Where its weapon lies, while it is disarmed. */
  droppedAt: number | null;
  /** Only the dojo's dummy ever drops its guard. */
  keepsGuard: boolean;
  effects: { readonly perk: Perk; ticks: number }[];
}

/** A missile in the air. Its velocity is in metres a second. */
export interface Projectile extends Point {
  readonly missile: Missile;
  readonly technique: Technique;
  readonly side: Side;
  readonly facing: 1 | -1;
  readonly radius: number;
  readonly velocity: Point;
  /** Negative while it waits. */
  age: number;
}

/** What a bot saw of its foe in one tick. */
export interface Sighting extends Readonly<Pick<Fighter, 'x' | 'facing' | 'walk' | 'actionCount'>> {
  readonly kind: Action['kind'];
  readonly move: Move | null;
  readonly technique: Technique | null;
  /** What that technique can lead to, as anyone who has read the move list knows. */
  readonly sequel: Technique | null;
  readonly tick: number;
  readonly isUntouchable: boolean;
}

/** What a bot has noticed of how its foe attacks. */
export interface Habits {
  /** The latest opening move, and how many times in a row it has been used. */
  opener: Technique | null;
  repeats: number;
  last: Sighting | null;
  quietTicks: number;
  /** The moves at which the foe last broke off a string. */
  stops: readonly Technique[];
}

export interface BotState {
  /** From 0, a novice, to 1, a master. */
  readonly skill: number;
  readonly random: Random;
  /** The oldest first, which is the one that it acts on. */
  readonly sightings: Sighting[];
  readonly habits: Habits;
  /** Whether it is alert to the foe's latest attack. */
  isAlert: boolean;
  footwork: Way;
  footworkTicks: number;
  pauseTicks: number;
  pressesLeft: number;
}

export interface Fight {
  readonly setup: FightSetup;
  readonly matchup: Matchup;
  readonly random: Random;
  tick: number;
  phase: 'intro' | 'fight' | 'aftermath' | 'over';
  phaseTick: number;
  /** From 0. */
  round: number;
  readonly rounds: [player: number, foe: number];
  /** Ticks left in the round. */
  clock: number;
  hitStop: number;
  slowMotionTicks: number;
  /** Each round makes new ones. */
  fighters: readonly [player: Fighter, foe: Fighter];
  /** What plays the foe. */
  bot: BotState;
  projectiles: Projectile[];
  /** Set as the deciding round ends. */
  outcome: Result | null;
  /** Of the latest tick. */
  events: FightEvent[];
}
