const GOLDEN_STEP = 0x9e3779b9;
const UINT32_RANGE = 0x1_0000_0000;

/** A seeded stream (a Weyl sequence through an integer mixer). Its whole state is one number. */
export class Random {
  state: number;

  constructor(seed: number) {
    this.state = seed >>> 0;
  }

  clone(): Random {
    return new Random(this.state);
  }

  /** A whole number that is fit to seed another stream. */
  seed(): number {
    this.state = (this.state + GOLDEN_STEP) >>> 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.seed() / UINT32_RANGE;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.fraction();
  }

  /** Within `reach` of zero, either way. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  index(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('Cannot pick from an empty list');
    return items[this.index(items.length)];
  }

  /** Up to `count` different items, in a random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    const drawn: Item[] = [];
    while (drawn.length < count && left.length > 0) {
      drawn.push(...left.splice(this.index(left.length), 1));
    }
    return drawn;
  }
}
