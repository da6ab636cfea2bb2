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
  } catch {
    return { cause: 'it is cut short or garbled' };
  }
}

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

function problemOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type')
    return `is missing, or is not ${KINDS[issue.expected] ?? 'a group of entries'}`;
  if (issue.code === 'too_small') return issue.origin === 'number' ? 'is too low' : 'is too short';
  if (issue.code === 'too_big') return issue.origin === 'number' ? 'is too high' : 'is too long';
  return 'holds something that the game does not know';
}

/** Names the first entry that is wrong, and what is wrong with it, in a player's words. */
export function explain({ issues: [issue] }: z.ZodError, parent: string[] = []): string {
  const entry = [...parent, ...issue.path.map(String)].join(' › ');
  return `${entry ? `its entry “${entry}”` : 'its content'} ${problemOf(issue)}`;
}
