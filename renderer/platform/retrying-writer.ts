import { signal } from '@preact/signals';
import { messageOf } from '../../game/core/text';

export const RETRY_MS = 3000;

/** Sends each write at once, and repeats the latest for as long as it fails. */
export class RetryingWriter {
  /** Why the latest write failed; null while all is well. */
  readonly failure = signal<string | null>(null);
  private latest: (() => Promise<void>) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  async send(write: () => Promise<void>, retry = write): Promise<void> {
    this.latest = write;
    clearTimeout(this.timer);
    const failure = await write().then(() => null, messageOf);
    if (this.latest !== write) return;
    this.failure.value = failure;
    if (failure !== null) this.timer = setTimeout(() => this.send(retry), RETRY_MS);
  }
}
