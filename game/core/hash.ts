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

function mixNumber(hash: number, value: number): number {
  bits.setFloat64(0, value);
  return mixWord(mixWord(hash, bits.getUint32(0)), bits.getUint32(4));
}

function mixNumbers(hash: number, values: Float64Array): number {
  let mixed = mixWord(hash, values.length);
  for (let index = 0; index < values.length; index++) mixed = mixNumber(mixed, values[index]);
  return mixed;
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === 'number') return mixNumber(hash, value);
  if (typeof value === 'function') throw new TypeError('State must be plain data, not code');
  if (typeof value !== 'object' || value === null) return mixText(hash, String(value));
  if (value instanceof Float64Array) return mixNumbers(hash, value);
  const parts = Array.isArray(value) ? value : Object.entries(value).sort(byName);
  return parts.reduce(mixValue, mixWord(hash, parts.length));
}

function byName([left]: [string, unknown], [right]: [string, unknown]): number {
  return left < right ? -1 : 1;
}

/** Depends on every bit of `data`, but not on the order of its fields. Replays store its results. */
export function hashData(data: unknown): number {
  return mixValue(FNV_OFFSET, data) >>> 0;
}

export function hexOf(hash: number): string {
  return hash.toString(16).padStart(8, '0');
}

const WORDS = new Set(['name', 'text']);
const contentHashes = new WeakMap<object, number>();

/**
 * Stands in a state's hash for something that never changes, such as a move. It goes by the
 * numbers, and not by the words or the hooks.
 */
export function hashContent(content: unknown): number {
  if (typeof content !== 'object' || content === null) return hashData(content);
  const known = contentHashes.get(content);
  if (known !== undefined) return known;
  const fields = Object.entries(content)
    .filter(
      ([name, value]) => !WORDS.has(name) && value !== undefined && typeof value !== 'function',
    )
    .map(([name, value]) => [name, hashContent(value)]);
  const hash = hashData(Object.fromEntries(fields));
  contentHashes.set(content, hash);
  return hash;
}
