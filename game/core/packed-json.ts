import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

// Every engine has these, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** JSON, deflated, as base64. */
export function packJson(value: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));
}

/** Never unpacks more than `limitBytes`: what is longer is cut there, and so fails to parse. */
export function unpackJson(packed: string, limitBytes: number): unknown {
  const out = new Uint8Array(limitBytes);
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true), { out })));
}
