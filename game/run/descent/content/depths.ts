export interface DepthRules {
  /** Fighters come in their fiercer forms even in their own act. */
  readonly isAllFierce: boolean;
  /** The share of single foes that are fought under their act's hazard. */
  readonly hazardChance: number;
  /** Of what sleep, tonics and the stair between two acts heal. */
  readonly healScale: number;
  readonly foeHpScale: number;
  readonly bulletSpeedScale: number;
  readonly damageScale: number;
}

interface Depth {
  readonly name: string;
  /** The rule that it adds to those of the Depths above it. */
  readonly rule: string;
  readonly changes: Partial<DepthRules>;
}

const SURFACE: DepthRules = {
  isAllFierce: false,
  hazardChance: 0.3,
  healScale: 1,
  foeHpScale: 1,
  bulletSpeedScale: 1,
  damageScale: 1,
};

/** From Depth 0. */
export const DEPTHS: readonly Depth[] = [
  { name: 'The Way Down', rule: 'Three acts, one life.', changes: {} },
  {
    name: 'Bad Company',
    rule: 'Every lone fighter comes in its fiercer form.',
    changes: { isAllFierce: true },
  },
  {
    name: 'Bad Ground',
    rule: 'Every lone foe is fought under its act’s hazard.',
    changes: { hazardChance: 1 },
  },
  {
    name: 'Thin Blood',
    rule: 'Sleep, tonics and the stair between acts heal half as much.',
    changes: { healScale: 0.5 },
  },
  { name: 'Hard Heads', rule: 'Foes have 30% more health.', changes: { foeHpScale: 1.3 } },
  {
    name: 'The Undertow',
    rule: 'Bullets fly 10% faster, and hurt twice as much.',
    changes: { bulletSpeedScale: 1.1, damageScale: 2 },
  },
];

export function depthRules(depth: number): DepthRules {
  return Object.assign({ ...SURFACE }, ...DEPTHS.slice(0, depth + 1).map(({ changes }) => changes));
}
