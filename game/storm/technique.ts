import { bladesAt } from '../body/blade-path';
import { type Move, travelAt } from '../body/move';
import type { Side } from '../body/skeleton';
import type { Blade, Stance } from '../body/stance';
import { ZERO } from '../body/vector';
import type { Fight, Fighter } from './fight';

/** A light blow makes its victim flinch, a heavy one stagger, and a crushing one fall. */
export type Force = 'light' | 'heavy' | 'crushing';

export interface Blow {
  readonly damage: number;
  readonly force: Force;
  /** It glints, and can only be dodged. */
  readonly isUnblockable?: boolean;
  readonly breaksGuard?: boolean;
  readonly poisons?: boolean;
  /** It interrupts nothing. */
  readonly isGlancing?: boolean;
}

export interface TechniqueTraits {
  readonly blow?: Blow;
  /** The hands whose weapons hit. The right by default. */
  readonly hands?: readonly Side[];
  /** The stretch of them that does. The stance's by default. */
  readonly blade?: Blade;
  /** It also hits all within this many metres of where the blade comes down. */
  readonly shock?: number;
  /** Light blows do not interrupt it. */
  readonly isArmoured?: boolean;
  /** Until this tick the fighter passes through blows and bodies. */
  readonly evadesUntil?: number;
  /** It goes where it is steered, or else to this many metres beyond its target. */
  readonly overshoot?: number;
  /** Called on the first active tick. */
  onRelease?(fight: Fight, fighter: Fighter): void;
}

/** A move, and what it does. Distances are in metres, for a fighter of size 1. */
export interface Technique extends TechniqueTraits {
  readonly name: string;
  readonly stance: Stance;
  readonly move: Move;
  readonly blade: Blade;
  readonly hands: readonly Side[];
  /** How far it steps before it strikes, and how far ahead of that the blade then comes. */
  readonly step: number;
  readonly span: number;
}

export function technique(
  name: string,
  stance: Stance,
  move: Move,
  traits: TechniqueTraits,
): Technique {
  const { hands = ['R'], blade = stance.blade } = traits;
  const ticks = Array.from({ length: move.active + 1 }, (_, tick) => move.startUp + tick);
  const tips = ticks
    .flatMap((tick) => bladesAt(move, tick, blade, hands, { at: ZERO, yaw: 0, size: 1 }))
    .map(([, tip]) => tip[2]);
  const step = travelAt(move, traits.blow ? move.startUp + move.active * 0.5 : move.ticks)[2];
  return { ...traits, name, stance, move, blade, hands, step, span: Math.max(...tips) };
}
