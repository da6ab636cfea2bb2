import type { Move } from '../body/move';
import type { Blade } from '../body/stance';

export const BUTTON = { strike: 1, kick: 2, ranged: 4, shadow: 8 } as const;
export type Button = keyof typeof BUTTON;

/** Where the stick is, as the fighter sees it. */
export type Way =
  | 'neutral'
  | 'forward'
  | 'back'
  | 'up'
  | 'down'
  | 'upForward'
  | 'upBack'
  | 'downForward'
  | 'downBack';

/** A light blow makes its target flinch, a heavy one stagger, and a crushing one fall. */
export type Force = 'light' | 'heavy' | 'crushing';

export type Limb = 'weaponL' | 'weaponR' | 'fistL' | 'fistR' | 'legL' | 'legR';

export interface Blow {
  /** Out of 100, at equal gear. */
  readonly damage: number;
  readonly force: Force;
  /** A sweep beats a standing guard, and an overhead a ducking one. */
  readonly beats?: 'standing' | 'ducking';
}

export type MissileLook =
  'dart' | 'ring' | 'javelin' | 'crescent' | 'tide' | 'nova' | 'thorn' | 'star' | 'orb' | 'moon';

/** Something thrown or conjured: an upright capsule that no guard stops. In metres and seconds. */
export interface Missile extends Blow {
  readonly look: MissileLook;
  readonly speed: number;
  /** Of its centre. Without this, a height that can be both ducked and jumped. */
  readonly height?: number;
  readonly radius?: number;
  /** How far it stretches above and below its centre. */
  readonly stretch?: number;
  readonly climb?: number;
  /** Along its way, and upward. */
  readonly acceleration?: readonly [number, number];
  /** Where it appears. Without this, at the hand. */
  readonly origin?: 'self' | 'foe';
  /** It waits this long, in plain sight and harmless. */
  readonly delay?: number;
  readonly seconds?: number;
  /** The share of its damage that comes back as health. */
  readonly leech?: number;
}

export interface Technique {
  readonly name: string;
  readonly move: Move;
  /** Whose power it strikes with. */
  readonly source: 'weapon' | 'body' | 'ranged' | 'shadow';
  /** What hits, during the active frames. */
  readonly limbs: readonly Limb[];
  readonly blade: Blade;
  readonly blow?: Blow;
  /** Let go on the first active frame. */
  readonly missiles?: readonly Missile[];
  /** It seizes instead of hitting, and throws that way. */
  readonly throws?: 'forward' | 'back';
  readonly isAirborne?: boolean;
  /** Of the ability or special move that it comes from. */
  readonly level?: number;
}

/** Repeated presses play a string's techniques in order. */
export type StringSet = Readonly<Partial<Record<Way, readonly Technique[]>>>;
