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

/** Something wrong with a pattern, in words for its author. */
export class PatternError extends Error {
  constructor(
    readonly line: number | null,
    cause: string,
  ) {
    super(cause);
  }

  in(fileName: string): string {
    return `${fileName}${this.line === null ? '' : `, line ${this.line}`}: ${this.message}.`;
  }
}

const QUOTED_CHARACTERS = 40;

export function quote(text: string): string {
  return `“${text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text}”`;
}

/** With a comma between the thousands, whatever the locale. */
export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Gives a mistake back as a value. Any other error is ours, and is thrown on. */
export function orPatternError<Result>(attempt: () => Result): Result | PatternError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof PatternError) return error;
    throw error;
  }
}
