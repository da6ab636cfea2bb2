import { IMPORT_KINDS } from '../../profile/imports';

/** What a pattern may ask for. Going over is a mistake like any other. */
export const LIMITS = {
  megabytes: IMPORT_KINDS.pattern.limitMegabytes,
  /** Of elements, of brackets, and of actions that call each other. */
  nesting: 64,
  /** The actions of one bullet, and the parameters of one reference. */
  breadth: 64,
  expressionCharacters: 1000,
  liveBullets: 20_000,
  /** Commands, and terms of expressions, over all bullets. */
  stepsPerTick: 500_000,
} as const;

export const PATTERN_LIMIT_BYTES = LIMITS.megabytes * 1024 * 1024;
/** The longest that a pattern is run to learn about it, and so its longest wave. */
export const DRY_RUN_TICKS = 3600;
