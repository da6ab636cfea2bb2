import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { inflateWhile } from './inflate-while';

// Every engine has these, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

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

function inflatesWithin(deflated: Uint8Array, limit: JsonSize): boolean {
  let [bytes, values] = [0, 0];
  return inflateWhile(deflated, (json) => {
    bytes += json.length;
    values += valuesIn(json);
    return bytes <= limit.bytes && values <= limit.values;
  });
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
