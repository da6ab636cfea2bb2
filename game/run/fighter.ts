import type { BulletShape } from './bullet-shapes';
import type { Grade } from './events';
import type { Fight } from './fight';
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

/** The numbers of the rules that a special may change. */
export interface Tuning {
  /** In units. */
  readonly hitRadius: number;
  /** Invulnerability after a hit. */
  readonly recoverySeconds: number;
  readonly damageTakenScale: number;
  readonly bulletSpeedScale: number;
  readonly timingWindowScale: number;
  readonly cursorSpeedScale: number;
  /** Where the cursor starts, as a share of the bar's length. */
  readonly cursorStart: number;
  readonly firstPassSpeedScale: number;
  /** Under Guard, how long the shield still covers the side that it has turned from. */
  readonly guardLingerSeconds: number;
}

/** Something the player sets off during a wave. */
export interface Ability {
  /** Seconds until it can be used again. Without this, it works once a wave. */
  cooldownSeconds?(power: number): number;
  use(fight: Fight, power: number): void;
}

/** Every hook receives `power`: the one number that ranks of +Special improve. */
export interface Special {
  readonly name: string;
  readonly power: {
    readonly label: string;
    readonly base: number;
    readonly perRank: number;
    format(power: number): string;
  };
  /** One short line, given the power as `format` writes it. */
  describe(power: string): string;
  tuning?(power: number): Partial<Tuning>;
  readonly ability?: Ability;
  afterWave?(fight: Fight, power: number): void;
  /** May change the blow before it lands. */
  onStrike?(fight: Fight, power: number, blow: Blow): void;
  /** Runs when HP has reached zero. Giving some back keeps the fight going. */
  onLethalHit?(fight: Fight, power: number): void;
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

/** A strike on its way, while a special may still change it. */
export interface Blow {
  readonly grade: Grade;
  multiplier: number;
  /** Added after the multiplier. */
  bonus: number;
  critical: boolean;
  followUps: number[];
}
