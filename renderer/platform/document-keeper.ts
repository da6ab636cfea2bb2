import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type * as z from 'zod';
import { explain, parseJson } from '../../game/core/checked-json';
import type { DocumentName } from '../../game/profile/document-store';
import type { Stored } from '../../game/profile/shelf';
import type { Host } from './host';
import { RetryingWriter } from './retrying-writer';

export type DocumentHost = Pick<Host, 'readDocument' | 'writeDocument'>;

export interface DocumentFormat<Value> {
  readonly name: DocumentName;
  readonly schema: z.ZodType<Value>;
  readonly empty: Value;
  format(value: Value): string;
  /** Joins what was stored with what was made of `empty` while that could not be read. */
  merge(stored: Value, meanwhile: Value): Value;
}

function interpret<Value>(
  stored: Exclude<Stored, { kind: 'unreachable' }>,
  { schema, empty }: DocumentFormat<Value>,
): { value: Value } | { cause: string } {
  if (stored.kind === 'missing') return { value: empty };
  const json = stored.kind === 'text' ? parseJson(stored.text) : stored;
  if ('cause' in json) return json;
  const parsed = schema.safeParse(json.value);
  return parsed.success ? { value: parsed.data } : { cause: explain(parsed.error) };
}

/**
 * A stored document in memory. A file that could not be read is never overwritten: a locked one is
 * read again until it opens, and a damaged one is set aside.
 */
export class DocumentKeeper<Value> {
  /** The first try at reading it has ended. */
  readonly opened: Promise<void>;
  /** What was wrong with a file that has been set aside. */
  readonly damage = signal<string | null>(null);
  private readonly current: Signal<Value>;
  private readonly writer = new RetryingWriter();
  private file: 'unread' | 'damaged' | 'ours' = 'unread';
  /** What the file is known to hold. */
  private written: Value;

  constructor(
    private readonly host: DocumentHost,
    private readonly format: DocumentFormat<Value>,
  ) {
    this.current = signal(format.empty);
    this.written = format.empty;
    this.opened = this.writer.send(() => this.store());
  }

  get value(): Value {
    return this.current.value;
  }

  get failure(): ReadonlySignal<string | null> {
    return this.writer.failure;
  }

  update(change: (value: Value) => Value): void {
    this.current.value = change(this.current.peek());
    this.writer.send(() => this.store());
  }

  /** Tries once more, if it must. Gives whether every change is stored. */
  async flush(): Promise<boolean> {
    await this.writer.flush();
    return this.written === this.current.peek();
  }

  private async store(): Promise<void> {
    if (this.file === 'unread') this.take(await this.host.readDocument(this.format.name));
    const value = this.current.peek();
    if (value === this.written && this.file === 'ours') return;
    await this.host.writeDocument(
      this.format.name,
      this.format.format(value),
      this.file === 'damaged',
    );
    this.file = 'ours';
    this.written = value;
  }

  private take(stored: Stored): void {
    // Two reads can be on their way at once.
    if (this.file !== 'unread') return;
    if (stored.kind === 'unreachable') throw new Error(stored.cause);
    const found = interpret(stored, this.format);
    if ('cause' in found) {
      this.file = 'damaged';
      this.damage.value = found.cause;
      return;
    }
    const { empty, merge } = this.format;
    const meanwhile = this.current.peek();
    this.file = 'ours';
    this.written = found.value;
    this.current.value = meanwhile === empty ? found.value : merge(found.value, meanwhile);
  }
}
