import { createHash } from 'node:crypto';

/** What the database holds in place of text that it must be able to find, but not to give away. */
export function digestOf(text: string | Uint8Array): string {
  return createHash('sha256').update(text).digest('hex');
}
