import { Inflate } from 'fflate';

/** Deflate can swell a thousandfold, so this much becomes a megabyte at most. */
const SLICE_BYTES = 1024;
/**
 * A stored block gives nothing for up to 64 KB. Far more is junk after the stream's end, all of which
 * fflate copies again for each further slice.
 */
const IDLE_LIMIT_BYTES = 128 * 1024;

/** For measuring: it keeps nothing of what it inflates. `read` is what went in for that piece. */
export function inflateWhile(
  deflated: Uint8Array,
  wantsMore: (piece: Uint8Array, read: number) => boolean,
): 'ended' | 'stopped' | 'padded' {
  let piece: Uint8Array = new Uint8Array();
  let idleBytes = 0;
  const inflater = new Inflate((latest) => {
    piece = latest;
  });
  for (let at = 0; at < deflated.length; at += SLICE_BYTES) {
    const slice = deflated.subarray(at, at + SLICE_BYTES);
    inflater.push(slice, at + SLICE_BYTES >= deflated.length);
    if (!wantsMore(piece, slice.length)) return 'stopped';
    idleBytes = piece.length > 0 ? 0 : idleBytes + slice.length;
    if (idleBytes > IDLE_LIMIT_BYTES) return 'padded';
  }
  return 'ended';
}
