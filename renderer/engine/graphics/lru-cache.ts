/** Keeps the `limit` values that were used last. */
export class LruCache<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly limit: number) {}

  has(key: string): boolean {
    return this.values.has(key);
  }

  get(key: string, make: () => Value): Value {
    const { values } = this;
    const value = values.get(key) ?? make();
    values.delete(key);
    values.set(key, value);
    const [oldest] = values.keys();
    if (values.size > this.limit) values.delete(oldest);
    return value;
  }
}
