import type { Point } from '../../core/maths';
import type { Battle } from './battle';

export interface DareState extends Point {
  /** Which of the battle's dares it is. */
  readonly index: 0 | 1;
  /** Of the spot at `x`, `y` where the soul is wanted, or 0 if there is none. */
  radius: number;
  /** How many of the dare's `needed` have been done. */
  count: number;
  /** The ticks of its patience that are left. */
  slack: number;
  /** Ticks until the foe counts, or 0 while it does. Infinite if it will not again. */
  untilCount: number;
  hasFailed: boolean;
}

export type DareId =
  'light' | 'still' | 'graze' | 'fetch' | 'untouched' | 'cadenza' | 'hide' | 'thread';

export interface Dare {
  readonly id: DareId;
  /** What is asked, exactly. The foe says it in its own way. */
  readonly goal: string;
  /** How many grazes, tokens or counts must be done by the end of the wave. */
  readonly needed: number;
  /** What stands in for the goal just before the soul must be still. */
  readonly warning?: string;
  /** For how many ticks in all it may be disobeyed. */
  readonly patience: number;
  /** After each tick of the wave. It has failed once its slack is below zero. */
  judge(battle: Battle, dare: DareState): void;
}
