import { Inflate } from 'fflate';

/** Deflate can swell a thousandfold, so this much becomes a megabyte at most. */
const SLICE_BYTES = 1024;

/** For measuring: it keeps nothing of what it inflates. Gives false if it was stopped. */
export function inflateWhile(
  deflated: Uint8Array,
  wantsMore: (piece: Uint8Array) => boolean,
): boolean {
  let isWanted = true;
  const inflater = new Inflate((piece) => {
    isWanted &&= wantsMore(piece);
  });
  for (let at = 0; isWanted && at < deflated.length; at += SLICE_BYTES) {
    const end = at + SLICE_BYTES;
    inflater.push(deflated.subarray(at, end), end >= deflated.length);
  }
  return isWanted;
}
