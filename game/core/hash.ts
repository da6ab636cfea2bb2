const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const bits = new DataView(new ArrayBuffer(8));

function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, FNV_PRIME);
  // Multiplying only carries upward; this lets a change in the top bit reach the others.
  return mixed ^ (mixed >>> 15);
}

function mixText(hash: number, text: string): number {
  let mixed = mixWord(hash, text.length);
  for (let index = 0; index < text.length; index++) mixed = mixWord(mixed, text.charCodeAt(index));
  return mixed;
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === 'number') {
    bits.setFloat64(0, value);
    return mixWord(mixWord(hash, bits.getUint32(0)), bits.getUint32(4));
  }
  if (typeof value === 'function') throw new TypeError('State must be plain data, not code');
  if (typeof value !== 'object' || value === null) return mixText(hash, String(value));

  const parts = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : fieldsOf(value);
  return parts.reduce(mixValue, mixWord(hash, parts.length));
}

function fieldsOf(value: object): unknown[] {
  return Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1));
}

/** Eight hex digits that depend on every bit of `state`, but not on the order of its fields. */
export function hashState(state: unknown): string {
  return (mixValue(FNV_OFFSET, state) >>> 0).toString(16).padStart(8, '0');
}
