// Fair turns alone would let one caller keep a core busy for ever, on work that comes to nothing.

/** In the long run, a caller may waste one part in this many of the time. */
const REST_PER_WASTED_MS = 10;
/** Enough for a few mistyped passwords, or a reload. */
const FREE_WASTE_MS = 2000;
/** A job that took longer was held up by the machine, which is not the caller's fault. */
const MOST_CHARGED_MS = 1000;

export class WasteMeter {
  /** When each caller's waste will have been made up for. */
  private readonly clearAt = new Map<string, number>();

  /** Gives how long the caller must now rest. */
  charge(caller: string, wastedMs: number): number {
    const now = performance.now();
    for (const [each, time] of this.clearAt) if (time <= now) this.clearAt.delete(each);
    const owedMs = Math.min(wastedMs, MOST_CHARGED_MS) * REST_PER_WASTED_MS;
    const clearAt = (this.clearAt.get(caller) ?? now) + owedMs;
    this.clearAt.set(caller, clearAt);
    return Math.max(0, clearAt - now - FREE_WASTE_MS * REST_PER_WASTED_MS);
  }
}
