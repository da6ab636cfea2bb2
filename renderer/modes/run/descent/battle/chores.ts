/**
 * Work on the page that can wait a frame or two. One graze can set off five relics, and doing all
 * that they ask at once would make that frame late.
 */
export class Chores {
  private readonly waiting = new Map<string, () => void>();
  private isBusy = false;

  /** One that waits under the same name is replaced, and keeps its place. */
  add(name: string, chore: () => void): void {
    this.waiting.set(name, chore);
  }

  /** This frame has had its share. */
  skipFrame(): void {
    this.isBusy = true;
  }

  /** Call once a frame. */
  runNext(): void {
    if (!this.isBusy && this.waiting.size > 0) {
      const [[name, chore]] = this.waiting;
      this.waiting.delete(name);
      chore();
    }
    this.isBusy = false;
  }
}
