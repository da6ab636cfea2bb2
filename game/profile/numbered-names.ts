import type { Shelf } from './shelf';

/** The N of every name that reads `prefix-N`, highest first. */
export function numbersIn(names: readonly string[], prefix: string): number[] {
  return names
    .filter((name) => name.startsWith(`${prefix}-`))
    .map((name) => name.slice(prefix.length + 1))
    .filter((digits) => /^[1-9]\d{0,14}$/.test(digits))
    .map(Number)
    .sort((left, right) => right - left);
}

export async function numbersOn(shelf: Shelf, prefix: string): Promise<number[]> {
  return numbersIn(await shelf.list(), prefix);
}

/** Keeps what is under `name` for good, as `name.reason-N`. */
export async function keepCopy(shelf: Shelf, name: string, reason: string): Promise<void> {
  if ((await shelf.read(name)).kind === 'missing') return;
  const [highest = 0] = await numbersOn(shelf, `${name}.${reason}`);
  await shelf.preserve(name, `${name}.${reason}-${highest + 1}`);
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

  /** Removes the newest copy that has this text. */
  async remove(text: string): Promise<void> {
    for (const number of await numbersOn(this.shelf, this.prefix)) {
      const name = `${this.prefix}-${number}`;
      const copy = await this.shelf.read(name);
      if (copy.kind === 'text' && copy.text === text) return this.shelf.remove(name);
    }
  }
}
