import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { inflateWhile } from './inflate-while';

// Every engine has these, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

const [COMMA, BRACKET, BRACE] = strToU8(',[{');

/** Bytes alone do not bound the cost of parsing: three of them, `{},`, make an object. */
export interface JsonSize {
  readonly bytes: number;
  /** Lists count as objects. */
  readonly objects: number;
  readonly commas: number;
}

/** JSON, deflated, as base64. */
export function packJson(value: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));
}

function countOf(mark: number, json: Uint8Array): number {
  let count = 0;
  for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) count++;
  return count;
}

/** Null as soon as it is over the limit. Marks inside strings are counted too. */
function inflatedBytes(deflated: Uint8Array, limit: JsonSize): number | null {
  let [bytes, objects, commas] = [0, 0, 0];
  const ending = inflateWhile(deflated, (json) => {
    bytes += json.length;
    objects += countOf(BRACE, json) + countOf(BRACKET, json);
    commas += countOf(COMMA, json);
    return bytes <= limit.bytes && objects <= limit.objects && commas <= limit.commas;
  });
  if (ending === 'padded') throw new Error('There is junk after the stream.');
  return ending === 'ended' ? bytes : null;
}

export function unpackJson(
  packed: string,
  limit: JsonSize,
): { value: unknown } | { fault: 'tooLarge' | 'damaged' } {
  try {
    const deflated = strToU8(atob(packed), true);
    const bytes = inflatedBytes(deflated, limit);
    if (bytes === null) return { fault: 'tooLarge' };
    return { value: JSON.parse(strFromU8(inflateSync(deflated, { out: new Uint8Array(bytes) }))) };
  } catch {
    return { fault: 'damaged' };
  }
}
