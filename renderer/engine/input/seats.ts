import type { Device, Input, Source } from './input';
import type { Pad } from './pad';
import { padFamily } from './pad-layout';

export function deviceOf(source: Source): Device {
  return source === 'keyboard' ? source : padFamily(source.gamepad.id);
}

/** Which device each of several local players has. */
export class Seats {
  readonly sources: Source[];
  private isShort = false;

  constructor(
    private readonly input: Input,
    sources: readonly Source[],
  ) {
    this.sources = [...sources];
    // A pad that was replugged before the fight is nothing to pause for.
    this.reseat();
  }

  /** Call once a frame. A lost pad pauses the fight, and any free pad takes its place. */
  keep(): void {
    if (!this.isShort && this.sources.some((source) => this.isLost(source)))
      this.input.interrupt('pad');
    this.reseat();
    this.isShort = this.sources.some((source) => this.isLost(source));
  }

  private isLost(source: Source): source is Pad {
    return source !== 'keyboard' && !this.input.gamepads.connected.includes(source);
  }

  /** A pad goes back to whoever had that model, before it goes to anyone else. */
  private reseat(): void {
    const spares = this.input.gamepads.connected.filter((pad) => !this.sources.includes(pad));
    for (const spare of spares) {
      const lost = this.sources.filter((source) => this.isLost(source));
      const replaced = lost.find(({ gamepad }) => gamepad.id === spare.gamepad.id) ?? lost[0];
      if (replaced) this.sources[this.sources.indexOf(replaced)] = spare;
    }
  }
}
