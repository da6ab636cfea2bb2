import type { BulletShape } from './bullet-shapes';
import type { Effect } from './effect';
import type { Combat } from './fight';
import type { Pattern } from './pattern';

export type FactionId = 'bonecraft' | 'fallen';

export interface Faction {
  readonly id: FactionId;
  readonly name: string;
  readonly motto: string;
  readonly rival: FactionId;
  /** What it throws besides orbs. */
  readonly weapon: BulletShape;
}

export interface Stats {
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
  /** The soul's speed, in units a second. */
  readonly spd: number;
}

/** A fighter's own effect. Ranks of +Special improve its power. */
export interface Special extends Effect<Combat> {
  readonly name: string;
  readonly power: {
    readonly label: string;
    readonly base: number;
    readonly perRank: number;
    format(power: number): string;
  };
  /** One short line, given the power as `format` writes it. */
  describe(power: string): string;
}

/** How hard an enemy's waves are, relative to the difficulty's own. */
export interface Pressure {
  readonly speedScale: number;
  readonly rateScale: number;
  readonly extraDamage: number;
}

export interface SecondPhase extends Pressure {
  readonly accent: string;
  readonly message: string;
  readonly pattern: Pattern;
}

/** Only matters when the fighter is the enemy. */
export interface EnemyTraits {
  /** At least one has no soul shift. */
  readonly patterns: readonly Pattern[];
  /** What it says as the fight opens, at half HP, and when it has lost or won. */
  readonly lines: Readonly<Record<'start' | 'half' | 'beaten' | 'victorious', string>>;
  /** It plays its patterns in order, and cannot fall until it has played them all. */
  readonly ordeal?: boolean;
  /** In Play, it is never fought at less. */
  readonly leastDifficulty?: number;
  /** Extra Shards for beating it. */
  readonly bounty?: number;
  /** The share of shots that are bursts of three. */
  readonly burstShare?: number;
  readonly firstPhase?: Pressure;
  readonly secondPhase?: SecondPhase;
}

export interface Fighter {
  readonly id: string;
  readonly name: string;
  readonly faction: FactionId;
  readonly tagline: string;
  readonly accent: string;
  readonly unlockLevel: number;
  readonly stats: Stats;
  readonly special: Special;
  readonly asEnemy: EnemyTraits;
}

export function patternsOf({ asEnemy: { patterns, secondPhase } }: Fighter): Pattern[] {
  return secondPhase ? [...patterns, secondPhase.pattern] : [...patterns];
}

export function specialPower({ power }: Special, rank: number): number {
  return power.base + power.perRank * rank;
}

export function describeSpecial(special: Special, rank: number): string {
  return special.describe(special.power.format(specialPower(special, rank)));
}
