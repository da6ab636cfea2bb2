// A special, a relic and a curse are one kind of thing: a few hooks, a power, and a state of its own.

import type { Point } from '../core/maths';
import type { Grade } from './events';

/** The numbers of the rules that an effect may change. Scales multiply; the rest are replaced. */
export interface Tuning {
  /** In units. */
  readonly hitRadius: number;
  /** Invulnerability after a hit. */
  readonly recoverySeconds: number;
  readonly damageTakenScale: number;
  /** What each hit costs on top of that. */
  readonly frailty: number;
  readonly bulletSpeedScale: number;
  readonly timingWindowScale: number;
  readonly cursorSpeedScale: number;
  /** Where the cursor starts, as a share of the bar's length. */
  readonly cursorStart: number;
  readonly firstPassSpeedScale: number;
  /** Under Guard, how long the shield still covers the side that it has turned from. */
  readonly guardLingerSeconds: number;
  /** Of all that a blow deals, after every other effect has had its say. */
  readonly blowScale: number;
  readonly grazeReachScale: number;
  readonly arenaWidthScale: number;
  /** The rest matter only in the Descent. Beyond the light, in units, bullets are dim. */
  readonly lightRadius: number;
  readonly resolveGainScale: number;
  readonly artCostScale: number;
  /** Of the number of turns before the waves grow fiercer. */
  readonly calmTurnsScale: number;
}

/** A strike on its way, while an effect may still change it. */
export interface Blow {
  readonly grade: Grade;
  multiplier: number;
  /** Added after the multiplier. */
  bonus: number;
  critical: boolean;
  followUps: number[];
}

export interface Wound {
  readonly at: Point;
  readonly damage: number;
}

/** What each hook is handed. A field that is not read-only is the hook's to change. */
export interface Subjects {
  onWaveStart: null;
  /** Each tick of a wave. `slowing` is how fast time runs for the enemy; 1 is normal. */
  onTick: { slowing: number };
  afterWave: null;
  /** An echo is one that an effect has added. */
  onGraze: { readonly at: Point; readonly isEcho: boolean };
  beforeHit: { readonly at: Point; isStopped: boolean; extraDamage: number };
  onHit: Wound;
  /** HP has reached zero. Giving some back keeps the fight going. */
  onLethalHit: Wound;
  /** The Guard shield has stopped a bullet. */
  onBlock: Point;
  /** Under Weight, the soul has come down. */
  onLand: Point;
  /** An effect has eaten or burst a bullet. */
  onDestroy: Point;
  onAim: { cursors: number };
  onStrike: Blow;
}

export interface EffectState {
  /** A streak or a counter. In the Descent it lasts between battles. */
  count: number;
  /** A timer, for the effect's own use. */
  ticks: number;
  /** Ticks until its ability is ready; infinite once that is spent for the wave. */
  cooldown: number;
  /** For one that works once a fight. */
  isSpent: boolean;
  /** For one that comes and goes. */
  isOn: boolean;
}

/** Something the player sets off during a wave. */
export interface Ability<Fight> {
  /** Seconds until it can be used again. Without this, it works once a wave. */
  cooldownSeconds?(power: number): number;
  use(fight: Fight, power: number, own: EffectState): void;
}

/** Written as a method, so that a list of effects may hold hooks for a richer kind of fight. */
type Hook<Fight, Subject> = {
  run(fight: Fight, power: number, subject: Subject, own: EffectState): void;
}['run'];

export type Hooks<Fight> = { readonly [Name in keyof Subjects]?: Hook<Fight, Subjects[Name]> };

/** Every hook receives `power`: the one number that ranks, or tempering, improve. */
export interface Effect<Fight> extends Hooks<Fight> {
  tuning?(power: number): Partial<Tuning>;
  readonly ability?: Ability<Fight>;
}

export interface HeldEffect<Fight> {
  readonly effect: Effect<Fight>;
  readonly power: number;
}

export function createEffectState(count = 0): EffectState {
  return { count, ticks: 0, cooldown: 0, isSpent: false, isOn: false };
}
