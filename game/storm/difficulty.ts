import { WIDE_TIMING_SCALE } from '../core/assists';
import { toTicks } from '../core/time';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Level {
  /** A block this soon before a blow is a perfect parry. */
  readonly parryTicks: number;
  /** How long a computer player takes to notice an attack. */
  readonly reactionTicks: number;
  /** The share of the attacks that it notices which it answers, and of those which it parries. */
  readonly answers: number;
  readonly parries: number;
  /** How long it waits between attacks. */
  readonly pauseTicks: readonly [least: number, most: number];
  /** How many of a crowd may go for one foe at once. */
  readonly attackers: number;
  /** Scales what computer players do to a person's team. */
  readonly damage: number;
  /** Scales the Shards that a win pays. */
  readonly reward: number;
}

export function parryTicksAt({ parryTicks }: Level, isAssisted: boolean): number {
  return Math.round(parryTicks * (isAssisted ? WIDE_TIMING_SCALE : 1));
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: {
    parryTicks: toTicks(0.3),
    reactionTicks: 20,
    answers: 0.3,
    parries: 0.05,
    pauseTicks: [60, 130],
    attackers: 1,
    damage: 0.55,
    reward: 1,
  },
  medium: {
    parryTicks: toTicks(0.2),
    reactionTicks: 14,
    answers: 0.55,
    parries: 0.15,
    pauseTicks: [30, 80],
    attackers: 2,
    damage: 0.8,
    reward: 1.5,
  },
  hard: {
    parryTicks: toTicks(0.1),
    reactionTicks: 10,
    answers: 0.75,
    parries: 0.35,
    pauseTicks: [12, 50],
    attackers: 2,
    damage: 1.1,
    reward: 2,
  },
};
