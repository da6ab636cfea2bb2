import type { Curve } from '../kit/paths';
import type { Fire } from './fire';

export type Fitting = (isLit: boolean) => void;

/** What moves in a rig's room. `stage/room-life.ts` says where, and how. */
export interface Ornaments {
  /** It hangs from the origin. */
  pendant(): void;
  wheel(): void;
  /** Two things that drift in the air. */
  flake(): void;
  otherFlake(): void;
}

/** What a foe works. `stage/rig.ts` says where each piece goes. */
export interface Rig {
  /** Embers, unless told. */
  readonly fire?: Fire;
  readonly ornaments?: Partial<Ornaments>;
  /** Each faces left from the arena's edge, and is fed from behind. */
  readonly muzzles: readonly [Fitting, Fitting, Fitting];
  conduit(curve: Curve, isLit: boolean): void;
  /** About the middle of its rim. */
  hopper(): void;
  /** What leaps from the hopper while it is fed. */
  kindling(): void;
  /** About its middle. */
  readonly engine: Fitting;
  /** What the engine stands on, about the engine's middle. */
  stand(): void;
  /** The right half, from the middle of the arena's top edge. */
  lintel(): void;
  /** From the middle of the arena's right edge. */
  post(): void;
  readonly spout: Fitting;
}
