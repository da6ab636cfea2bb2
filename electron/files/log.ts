import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const LOG_LIMIT_BYTES = 256 * 1024;
const ENTRY_LIMIT_CHARACTERS = 4000;

export type Log = (problem: unknown) => void;

/** Appends to `soulshift.log`, which replaces `soulshift.old.log` whenever it is full. */
export function createLog(folder: string): Log {
  const path = join(folder, 'soulshift.log');
  return (problem) => {
    const text = problem instanceof Error ? (problem.stack ?? problem.message) : String(problem);
    const entry = `${new Date().toISOString()} ${text.slice(0, ENTRY_LIMIT_CHARACTERS)}\n`;
    try {
      mkdirSync(folder, { recursive: true });
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size + Buffer.byteLength(entry) > LOG_LIMIT_BYTES) {
        renameSync(path, join(folder, 'soulshift.old.log'));
      }
      appendFileSync(path, entry);
    } catch {
      console.error(entry);
    }
  };
}
