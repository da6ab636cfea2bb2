import { decodeText } from '../core/decode-text';
import { SIZE_LIMIT_BYTES, SIZE_LIMIT_MEGABYTES, type Stored } from './shelf';

/** Judges the size first, so that a huge file is refused without being read. */
export async function readLimited(
  size: number,
  read: () => Promise<Uint8Array>,
): Promise<Extract<Stored, { kind: 'text' | 'ruined' }>> {
  if (size > SIZE_LIMIT_BYTES) {
    return { kind: 'ruined', cause: `it is over the limit of ${SIZE_LIMIT_MEGABYTES} MB` };
  }
  return { kind: 'text', text: decodeText(await read()) };
}
