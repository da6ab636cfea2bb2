import { inflateWhile } from '../../../../game/core/inflate-while';
import { checkLimit, LIMITS } from './limits';

/** By the letter that gives an array's type. */
const NUMBER_BYTES: Partial<Record<string, number>> = { b: 1, c: 1, i: 4, f: 4, l: 8, d: 8 };
/** After the letter come three words: a count, 1 for zlib, and the size of the data that follows. */
const [ENCODING_AT, SIZE_AT, DATA_AT] = [5, 9, 13];
const ZLIB = 1;
const ZLIB_HEADER_BYTES = 2;

function isZlibHeader(header: number): boolean {
  return (header & 0x0f00) === 0x0800 && header % 31 === 0;
}

/** Found by how they begin, wherever they are, which takes no knowledge of the file's tree. */
function* packedArraysIn(bytes: Uint8Array) {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + DATA_AT + ZLIB_HEADER_BYTES < bytes.length; at++) {
    if (words.getUint32(at + ENCODING_AT, true) !== ZLIB) continue;
    const numberBytes = NUMBER_BYTES[String.fromCharCode(bytes[at])];
    const end = at + DATA_AT + words.getUint32(at + SIZE_AT, true);
    if (numberBytes && isZlibHeader(words.getUint16(at + DATA_AT)))
      yield { numberBytes, deflated: bytes.subarray(at + DATA_AT + ZLIB_HEADER_BYTES, end) };
  }
}

/** Three's loader inflates a binary FBX's arrays whole, and they can swell a thousandfold. */
export function inspectBinaryFbx(bytes: Uint8Array): void {
  let numbers = 0;
  // Real arrays do not overlap, so together they are shorter than the file.
  let unread = bytes.length;
  for (const { numberBytes, deflated } of packedArraysIn(bytes)) {
    let ending: ReturnType<typeof inflateWhile> = 'ended';
    try {
      ending = inflateWhile(deflated, ({ length }, read) => {
        numbers += length / numberBytes;
        unread -= read;
        return numbers <= LIMITS.packedNumbers && unread >= 0;
      });
    } catch {
      // It only looked like an array, or is a damaged one that the loader will report.
    }
    checkLimit('packedNumbers', numbers, 'Decimate it, or export fewer clips');
    if (ending !== 'ended') throw new Error('it is damaged: an array runs on past its end');
  }
}
