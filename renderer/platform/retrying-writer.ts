import { signal } from '@preact/signals';
import { messageOf } from '../../game/core/message-of';

export const RETRY_MS = 3000;

type Write = () => Promise<void>;

/** Sends each write at once, and repeats the latest for as long as it fails. */
export class RetryingWriter {
  /** Why the latest write failed; null while all is well. */
  readonly failure = signal<string | null>(null);
  private latest: { readonly retry: Write; readonly ended: Promise<void> } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  send(write: Write, retry = write): Promise<void> {
    clearTimeout(this.timer);
    const ended = write()
      .then(() => null, messageOf)
      .then((failure) => {
        if (this.latest?.ended !== ended) return;
        this.failure.value = failure;
        if (failure !== null) this.timer = setTimeout(() => this.send(retry), RETRY_MS);
      });
    this.latest = { retry, ended };
    return ended;
  }

  /** Waits for the latest write and, if it failed, tries once more. Gives whether it is stored. */
  async flush(): Promise<boolean> {
    await this.settled();
    if (this.latest && this.failure.peek() !== null) this.send(this.latest.retry);
    await this.settled();
    return this.failure.peek() === null;
  }

  private async settled(): Promise<void> {
    const { latest } = this;
    await latest?.ended;
    if (this.latest !== latest) await this.settled();
  }
}
