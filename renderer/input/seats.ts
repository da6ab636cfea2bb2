import type { Device, Input, Source } from './input';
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
  }

  /** Call once a frame. A lost pad pauses the fight, and any free pad takes its place. */
  keep(): void {
    const { connected } = this.input.gamepads;
    const isLost = (source: Source) => source !== 'keyboard' && !connected.includes(source);
    const lost = this.sources.findIndex(isLost);
    if (lost >= 0 && !this.isShort) this.input.interrupt('pad');
    const spare = connected.find((pad) => !this.sources.includes(pad));
    if (lost >= 0 && spare) this.sources[lost] = spare;
    this.isShort = this.sources.some(isLost);
  }
}
