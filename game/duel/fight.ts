// The state of a fight. It is side-on: x runs to the right and y up, in metres.

import type { Move } from '../body/move';
import type { RuleAssists } from '../core/assists';
import type { Point } from '../core/maths';
import type { Random } from '../core/random';
import { toTicks } from '../core/time';
import type { Bot } from './bots/bot';
import type { Perk, Slot } from './item';
import type { Kit } from './kit';
import type { Matchup } from './matchup';
import type { Outfit } from './outfit';
import type { Button, Force, Missile, Technique, Way } from './technique';

/** Raise it with any change that could alter how a fight plays out. */
export const RULES_VERSION = 1;

export const FULL = 100;
export const ROUND_TICKS = toTicks(99);
export const INTRO_TICKS = toTicks(1.8);
export const AFTERMATH_TICKS = toTicks(2.2);
/** From the centre to each wall. */
export const ARENA_METRES = 6;

export type Outcome = 'won' | 'lost';

export interface FightSetup {
  readonly seed: number;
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
  /** 0 is the player, who starts on the left. */
  readonly side: 0 | 1;
  readonly kit: Kit;
  x: number;
  facing: 1 | -1;
  /** In metres a second, to the right: of its own walking, and of a shove. */
  walk: number;
  slide: number;
  hp: number;
  energy: number;
  action: Action;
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
  readonly side: 0 | 1;
  readonly facing: 1 | -1;
  readonly radius: number;
  readonly velocity: Point;
  /** Negative while it waits. */
  age: number;
}

export interface Hit {
  readonly kind: 'hit';
  readonly attacker: Fighter;
  readonly victim: Fighter;
  readonly at: Point;
  readonly source: Technique['source'];
  readonly force: Force;
  readonly damage: number;
  readonly isHead: boolean;
  readonly isCrit: boolean;
  readonly isShock: boolean;
  /** A Bastion swing went on regardless. */
  readonly isShrugged: boolean;
  readonly breaksGuard: boolean;
}

export type FightEvent =
  | Hit
  | {
      readonly kind: 'blocked';
      readonly attacker: Fighter;
      readonly victim: Fighter;
      readonly at: Point;
      readonly source: Technique['source'];
    }
  | { readonly kind: 'swung'; readonly fighter: Fighter; readonly technique: Technique }
  | { readonly kind: 'perk'; readonly fighter: Fighter; readonly perk: Perk }
  | {
      readonly kind:
        | 'moved'
        | 'seized'
        | 'landed'
        | 'charged'
        | 'flowing'
        | 'shadowBegan'
        | 'shadowEnded'
        | 'pickedUp';
      readonly fighter: Fighter;
    }
  | { readonly kind: 'roundBegan' | 'fight' | 'over' }
  | { readonly kind: 'roundEnded'; readonly winner: 0 | 1; readonly isTimeUp: boolean };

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
  /** Each round makes new ones. */
  fighters: readonly [player: Fighter, foe: Fighter];
  /** What plays the foe. */
  bot: Bot;
  projectiles: Projectile[];
  /** Set as the deciding round ends. */
  outcome: Outcome | null;
  /** Of the latest tick. */
  events: FightEvent[];
}
