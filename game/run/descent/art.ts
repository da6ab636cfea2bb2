import type { InputFrame } from '../../core/input-frame';
import type { Point } from '../../core/maths';
import type { Grade } from '../events';
import type { Battle } from './battle';

/** An Art as it is being played. Each tick makes a new one, and places are in arena units. */
export type ArtPlay =
  /** Hold, and let go with `level` as near 1 as may be. It bursts a little beyond that. */
  | { readonly kind: 'charge'; readonly level: number; readonly isHolding: boolean }
  /** Press as each beat's tick comes. */
  | {
      readonly kind: 'beats';
      readonly beats: readonly (Point & { readonly tick: number })[];
      readonly scores: readonly number[];
    }
  /** Keep the soul within `radius` of a moving mark. */
  | {
      readonly kind: 'mark';
      readonly mark: Point;
      readonly radius: number;
      readonly phase: number;
      readonly heldTicks: number;
    }
  /** Push each way in turn. A way is a number of quarter turns, anticlockwise from the right. */
  | {
      readonly kind: 'arrows';
      readonly ways: readonly number[];
      readonly scores: readonly number[];
      /** The way that was pushed a tick ago, or −1. */
      readonly pushed: number;
    }
  /** Fly the soul through the wisps that are left. */
  | { readonly kind: 'gather'; readonly wisps: readonly Point[]; readonly total: number }
  /** Stop an upright line on the target, and then a level one. `sight` is where they cross. */
  | {
      readonly kind: 'cross';
      readonly target: Point;
      readonly sight: Point;
      /** The tick at which the first was stopped, or 0. */
      readonly lockedTick: number;
    };

export type ArtKind = ArtPlay['kind'];
export type PlayOf<Kind extends ArtKind> = Extract<ArtPlay, { kind: Kind }>;

/** The rules of one kind of Art. */
export interface ArtGame<Play extends ArtPlay = ArtPlay> {
  /** It ends by itself after this long. */
  readonly ticks: number;
  begin(battle: Battle): Play;
  /** Gives the next tick's play or, once it is over, how well it went, from 0 to 1. */
  step(battle: Battle, play: Play, input: InputFrame): Play | number;
}

/** What flies when it lands. */
export type ArtMotif = 'beam' | 'rings' | 'blades' | 'stars' | 'coins' | 'flames';

/** A fighter's own Art. It is drawn in the fighter's accent. */
export interface Art {
  readonly name: string;
  readonly kind: ArtKind;
  readonly motif: ArtMotif;
  /** One line on what it does besides damage. */
  readonly twist: string;
  /** How many times a strike's damage it deals, if not the usual. */
  readonly multiplier?: number;
  /** Runs once it has landed, unless it missed. */
  onLand?(battle: Battle, grade: Exclude<Grade, 'miss'>): void;
  /** Runs as the wave after it begins, unless it missed. */
  onNextWave?(battle: Battle): void;
}
