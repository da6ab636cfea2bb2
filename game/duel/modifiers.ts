/** What a perk or a set changes. They add up, and all but the rates are shares: 0.2 is a fifth more. */
export interface Modifiers {
  readonly dealt?: number;
  readonly taken?: number;
  readonly shadowDealt?: number;
  readonly critChance?: number;
  readonly walkSpeed?: number;
  /** Of a blow's damage, what a guard lets through. */
  readonly pierce?: number;
  /** How fast the ranged weapon and the abilities come back. */
  readonly recharge?: number;
  /** Out of 100. Losing health this way never ends a round. */
  readonly hpPerSecond?: number;
  readonly energyPerSecond?: number;
}
