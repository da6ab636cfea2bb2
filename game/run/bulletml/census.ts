import { Random } from '../../core/random';
import { Helms } from './helms';
import { createPilot, type Pilot, type Sky, wake } from './pilot';
import type { Program } from './program';

export const CENSUS_TICKS = 3600;
/** Straight down, or for a horizontal pattern straight to the left. */
export const forwardOf = ({ isHorizontal }: Program) => (isHorizontal ? 270 : 180);

export interface Census {
  readonly shots: number;
  readonly ticks: number;
  /** Whether every action of every bullet had ended by then. */
  readonly ends: boolean;
}

/** A field without walls. No expression can read a position, so it need keep none. */
export class OpenSky implements Sky {
  readonly helms = new Helms();
  readonly pilots: Pilot[] = [];
  index = 0;
  steps = 0;
  shots = 0;

  constructor(
    private readonly program: Program,
    readonly rank: number,
    readonly random = new Random(1),
  ) {
    this.add(forwardOf(program), 0, createPilot(program.tops, [], this));
  }

  /** Nothing ever leaves this field, so bullets that merely fly on are not held against it. */
  get liveBullets(): number {
    return this.pilots.length - 1;
  }

  aim(): number {
    return forwardOf(this.program);
  }

  launch(direction: number, speed: number, pilot: Pilot | null): void {
    this.shots++;
    this.add(direction, speed, pilot);
  }

  /** Those that are fired now take their first step next time. */
  tick(): void {
    const { helms, pilots } = this;
    this.steps = 0;
    for (let index = pilots.length - 1; index >= 0; index--) {
      this.index = index;
      helms.steer(index);
      const vanishes = helms.wakes(index) && wake(pilots[index], this);
      if (!vanishes && !helms.isIdle(index)) continue;
      helms.move(pilots.length - 1, index);
      pilots[index] = pilots[pilots.length - 1];
      pilots.pop();
    }
  }

  private add(direction: number, speed: number, pilot: Pilot | null): void {
    if (pilot) this.helms.start(this.pilots.push(pilot) - 1, direction, speed);
  }
}

/** Counts every bullet that is fired. It stops early once it has taken `mostSteps` in all. */
export function takeCensus(program: Program, rank: number, mostSteps = Infinity): Census {
  const sky = new OpenSky(program, rank);
  let [ticks, steps] = [0, 0];
  for (; ticks < CENSUS_TICKS && sky.pilots.length > 0 && steps < mostSteps; ticks++) {
    sky.tick();
    steps += sky.steps + sky.pilots.length;
  }
  return { shots: sky.shots, ticks, ends: sky.pilots.length === 0 };
}
