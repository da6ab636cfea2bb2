import { Helms } from './helms';
import type { Pilot } from './pilot';

/** The unseen bullet that runs a pattern's top actions. */
export class Emitter {
  x = 0;
  y = 0;
  /** It is the only bullet in these. */
  readonly helms = new Helms();
  /** Without one, it waits for its bullets' scripts to end, rests, and starts again. */
  pilot: Pilot | null = null;
  restTicks = 0;
  /** The mistake that has stopped the pattern, if one has. */
  fault: string | null = null;

  /** Nothing else moves it, so it takes the step at once. */
  setVelocity(_index: number, vx: number, vy: number): void {
    this.x += vx;
    this.y += vy;
  }

  copy(): Emitter {
    const { helms, pilot, ...plain } = this;
    const copy = Object.assign(new Emitter(), plain, { pilot: pilot?.copy() ?? null });
    copy.helms.copyFrom(helms, 1);
    return copy;
  }
}
