import type { Shelf } from './shelf';

/** The N of every name on the shelf that reads `prefix-N`, highest first. */
export async function numbersOn(shelf: Shelf, prefix: string): Promise<number[]> {
  return (await shelf.list())
    .filter((name) => name.startsWith(`${prefix}-`))
    .map((name) => name.slice(prefix.length + 1))
    .filter((digits) => /^[1-9]\d{0,14}$/.test(digits))
    .map(Number)
    .sort((left, right) => right - left);
}

/** The latest few texts of a kind. They are numbered upward and never renamed, so no crash can catch them half rotated. */
export class RollingCopies {
  constructor(
    private readonly shelf: Shelf,
    private readonly prefix: string,
    private readonly count: number,
  ) {}

  /** Newest first, without those that cannot be read. */
  async read(): Promise<string[]> {
    const numbers = await numbersOn(this.shelf, this.prefix).catch(() => []);
    const copies = await Promise.all(
      numbers.slice(0, this.count).map((number) => this.shelf.read(`${this.prefix}-${number}`)),
    );
    return copies.flatMap((copy) => (copy.kind === 'text' ? copy.text : []));
  }

  /** The oldest is only removed once the new one is safe. */
  async add(text: string): Promise<void> {
    const numbers = await numbersOn(this.shelf, this.prefix);
    await this.shelf.write(`${this.prefix}-${(numbers[0] ?? 0) + 1}`, text);
    for (const stale of numbers.slice(this.count - 1))
      await this.shelf.remove(`${this.prefix}-${stale}`);
  }
}
