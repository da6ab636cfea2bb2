import type { Volley } from '../pattern';
import type { Foe, Pair } from './foe';

export type ActId = 'ossuary' | 'playground' | 'seam';

export const ACT_COUNT = 3;
/** An act's, before its boss. */
export const FLOORS = 6;
export const MAX_DEPTH = 5;

/** What the stair between two acts adds to the most health, and how much it heals, as a share. */
export const STAIR = { maxHp: 24, healShare: 0.55 } as const;

/** Healing is a share of the most health without what stairs have added, so wounds tell more below. */
export function healingBase(maxHp: number, act: number): number {
  return Math.max(0, maxHp - STAIR.maxHp * act);
}

/** Something that the place itself throws, on top of a foe's open waves. */
export interface Hazard {
  readonly name: string;
  /** One line on what it does. */
  readonly rule: string;
  readonly volleys: readonly Volley[];
}

export interface Act {
  readonly id: ActId;
  readonly name: string;
  readonly boss: Foe;
  /** The fighters whose home it is. Deeper down, they are met in their fiercer forms. */
  readonly fighters: readonly Foe[];
  /** Those that are met nowhere else. */
  readonly natives: readonly Foe[];
  readonly pairs: readonly Pair[];
  readonly hazard: Hazard;
  /** Of its first floor. */
  readonly difficulty: number;
  /** Of its foes' health. The boss has its own. */
  readonly hpScale: number;
  /** Of every hit. Builds grow shields and healing as they go down, and this keeps pace with them. */
  readonly damageScale: number;
  readonly waveSeconds: number;
}
