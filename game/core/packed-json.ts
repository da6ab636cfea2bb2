import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { inflateWhile } from './inflate-while';
import { JsonMeter, type JsonSize } from './json-size';

// Every engine has these, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** JSON, deflated, as base64. */
export function packJson(value: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));
}

export function unpackJson(
  packed: string,
  limit: JsonSize,
): { value: unknown } | { fault: 'tooLarge' | 'damaged' } {
  try {
    const deflated = strToU8(atob(packed), true);
    const meter = new JsonMeter(limit);
    const ending = inflateWhile(deflated, (json) => meter.admits(json));
    if (ending !== 'ended') return { fault: ending === 'padded' ? 'damaged' : 'tooLarge' };
    const json = inflateSync(deflated, { out: new Uint8Array(meter.bytes) });
    return { value: JSON.parse(new TextDecoder().decode(json)) };
  } catch {
    return { fault: 'damaged' };
  }
}
