import { strToU8 } from 'fflate';

const [COMMA, BRACKET, BRACE] = strToU8(',[{');

/** Bytes alone do not bound the cost of parsing: three of them, `{},`, make an object. */
export interface JsonSize {
  readonly bytes: number;
  /** Lists count as objects. */
  readonly objects: number;
  readonly commas: number;
}

function countOf(mark: number, json: Uint8Array): number {
  let count = 0;
  for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) count++;
  return count;
}

/** Sizes up JSON before it is parsed. Marks inside strings are counted too. */
export class JsonMeter {
  bytes = 0;
  private objects = 0;
  private commas = 0;

  constructor(private readonly limit: JsonSize) {}

  /** Takes the next piece, and says whether all of it so far is within the limit. */
  admits(json: Uint8Array): boolean {
    this.bytes += json.length;
    this.objects += countOf(BRACE, json) + countOf(BRACKET, json);
    this.commas += countOf(COMMA, json);
    const { bytes, objects, commas } = this.limit;
    return this.bytes <= bytes && this.objects <= objects && this.commas <= commas;
  }
}
