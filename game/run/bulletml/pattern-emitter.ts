import { MotionTable } from './motion-table';
import type { ScriptThread } from './script-thread';

/** The unseen bullet that runs a pattern's top actions. */
export class PatternEmitter {
  x = 0;
  y = 0;
  /** It is the only bullet in these. */
  readonly motions = new MotionTable();
  /** Without one, it waits for its bullets' scripts to end, rests, and starts again. */
  thread: ScriptThread | null = null;
  restTicks = 0;
  /** The mistake that has stopped the pattern, if one has. */
  fault: string | null = null;

  /** Nothing else moves it, so it takes the step at once. */
  setVelocity(_index: number, vx: number, vy: number): void {
    this.x += vx;
    this.y += vy;
  }

  copy(): PatternEmitter {
    const { motions, thread, ...plain } = this;
    const copy = Object.assign(new PatternEmitter(), plain, { thread: thread?.copy() ?? null });
    copy.motions.copyFrom(motions, 1);
    return copy;
  }
}
