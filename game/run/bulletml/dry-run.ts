import { Random } from '../../core/random';
import { createThreads, type ScriptContext, wake } from './interpreter';
import { DRY_RUN_TICKS } from './limits';
import { MotionTable } from './motion-table';
import type { Program } from './program';
import type { ScriptThread } from './script-thread';

/** Straight down, or for a horizontal pattern straight to the left. */
export const forwardOf = ({ isHorizontal }: Program) => (isHorizontal ? 270 : 180);

export interface DryRun {
  readonly shots: number;
  readonly ticks: number;
  /** Whether every action of every bullet had ended by then. */
  readonly ends: boolean;
}

/** A field without walls. No expression can read a position, so it need keep none. */
export class DryRunContext implements ScriptContext {
  readonly motions = new MotionTable();
  readonly threads: ScriptThread[] = [];
  index = 0;
  steps = 0;
  shots = 0;

  constructor(
    private readonly program: Program,
    readonly rank: number,
    readonly random = new Random(1),
  ) {
    this.add(forwardOf(program), 0, createThreads(program.tops, [], this));
  }

  /** Nothing ever leaves this field, so bullets that merely fly on are not held against it. */
  get liveBullets(): number {
    return this.threads.length - 1;
  }

  aim(): number {
    return forwardOf(this.program);
  }

  launch(direction: number, speed: number, thread: ScriptThread | null): void {
    this.shots++;
    this.add(direction, speed, thread);
  }

  /** Those that are fired now take their first step next time. */
  tick(): void {
    const { motions, threads } = this;
    this.steps = 0;
    for (let index = threads.length - 1; index >= 0; index--) {
      this.index = index;
      motions.steer(index);
      const vanishes = motions.wakes(index) && wake(threads[index], this);
      if (!vanishes && !motions.isIdle(index)) continue;
      motions.move(threads.length - 1, index);
      threads[index] = threads[threads.length - 1];
      threads.pop();
    }
  }

  private add(direction: number, speed: number, thread: ScriptThread | null): void {
    if (thread) this.motions.start(this.threads.push(thread) - 1, direction, speed);
  }
}

/** Counts every bullet that is fired. It stops early once it has taken `mostSteps` in all. */
export function dryRun(program: Program, rank: number, mostSteps = Infinity): DryRun {
  const context = new DryRunContext(program, rank);
  let [ticks, steps] = [0, 0];
  for (; ticks < DRY_RUN_TICKS && context.threads.length > 0 && steps < mostSteps; ticks++) {
    context.tick();
    steps += context.steps + context.threads.length;
  }
  return { shots: context.shots, ticks, ends: context.threads.length === 0 };
}
