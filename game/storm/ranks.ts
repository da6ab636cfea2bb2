interface Standing {
  /** These scale the kit's. */
  readonly hp: number;
  readonly damage: number;
  /** How much of the difficulty's alertness it has. */
  readonly alertness: number;
  readonly takesTurns: boolean;
}

/** The part that a fighter plays in a fight. */
export const RANKS = {
  hero: { hp: 1, damage: 1, alertness: 1, takesTurns: false },
  /** A soldier whom a player picked. */
  champion: { hp: 6, damage: 2.1, alertness: 1, takesTurns: false },
  /** A hero, and a soldier, among a battle's first four foes. */
  officer: { hp: 0.8, damage: 0.9, alertness: 0.9, takesTurns: true },
  captain: { hp: 4, damage: 1.5, alertness: 0.9, takesTurns: true },
  soldier: { hp: 1, damage: 1.15, alertness: 0.5, takesTurns: true },
  /** It would rather trade blows than block them. */
  boss: { hp: 1, damage: 1, alertness: 0.3, takesTurns: false },
  double: { hp: 0, damage: 0, alertness: 0, takesTurns: true },
} as const satisfies Record<string, Standing>;

export type Rank = keyof typeof RANKS;
