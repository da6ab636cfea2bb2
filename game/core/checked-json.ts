import type * as z from 'zod';

/** Far deeper than any of our files, and far shallower than what overflows the stack. */
const DEPTH_LIMIT = 64;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > DEPTH_LIMIT || Object.values(value).some((part) => isTooDeep(part, depth + 1));
}

export function parseJson(text: string): { value: unknown } | { cause: string } {
  if (text.trim() === '') return { cause: 'the file is empty' };
  if (text.replaceAll('\0', '') === '') return { cause: 'the file holds only zero bytes' };
  try {
    const value: unknown = JSON.parse(text);
    return isTooDeep(value) ? { cause: `it is nested over ${DEPTH_LIMIT} deep` } : { value };
  } catch (error) {
    return { cause: `it is cut short or is not JSON (${(error as SyntaxError).message})` };
  }
}

/** Names the first field that is wrong, and what is wrong with it. */
export function explain({ issues: [issue] }: z.ZodError, parent: string[] = []): string {
  const field = [...parent, ...issue.path.map(String)].join('.');
  const problem = issue.message.replace(/^Invalid input: /, '');
  return field ? `${field}: ${problem}` : problem;
}
