import { deflateSync, Inflate, inflateSync, strFromU8, strToU8 } from 'fflate';

// Every engine has these, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** Deflate can swell a thousandfold, so this much becomes a megabyte at most. */
const SLICE_BYTES = 1024;
const [COMMA, BRACKET, BRACE] = strToU8(',[{');

/** Bytes alone do not bound the cost of parsing: three of them, `{},`, make an object. */
export interface JsonSize {
  readonly bytes: number;
  readonly values: number;
}

/** JSON, deflated, as base64. */
export function packJson(value: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));
}

/** Every value but the outermost follows one of three marks. Those inside strings count too. */
function valuesIn(json: Uint8Array): number {
  let values = 0;
  for (let at = 0; at < json.length; at++)
    if (json[at] === COMMA || json[at] === BRACKET || json[at] === BRACE) values++;
  return values;
}

/** Keeps nothing of what it inflates, and stops as soon as that is too much. */
function inflatesWithin(deflated: Uint8Array, limit: JsonSize): boolean {
  let [bytes, values] = [0, 0];
  const inflater = new Inflate((json) => {
    bytes += json.length;
    values += valuesIn(json);
  });
  for (let at = 0; at < deflated.length; at += SLICE_BYTES) {
    const end = at + SLICE_BYTES;
    inflater.push(deflated.subarray(at, end), end >= deflated.length);
    if (bytes > limit.bytes || values > limit.values) return false;
  }
  return true;
}

export function unpackJson(
  packed: string,
  limit: JsonSize,
): { value: unknown } | { fault: 'tooLarge' | 'damaged' } {
  try {
    const deflated = strToU8(atob(packed), true);
    if (!inflatesWithin(deflated, limit)) return { fault: 'tooLarge' };
    return { value: JSON.parse(strFromU8(inflateSync(deflated))) };
  } catch {
    return { fault: 'damaged' };
  }
}
