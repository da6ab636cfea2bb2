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
