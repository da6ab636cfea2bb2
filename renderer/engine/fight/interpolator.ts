import type { Move } from '../../../game/body/move';
import { distance, mix, type V3 } from '../../../game/body/vector';
import { lerp, wrapAngle } from '../../../game/core/maths';

/** A body as of one tick: where it is, and how far through which move. */
export interface BodyState {
  readonly at: V3;
  readonly yaw: number;
  readonly move: Move | null;
  readonly tick: number;
}

/** Gives a body at any moment between its last two ticks. */
export class Interpolator {
  private previous: BodyState;

  /** One that moves more than `teleportMetres` in a tick has been put somewhere else. */
  constructor(
    private latest: BodyState,
    private readonly teleportMetres: number,
  ) {
    this.previous = latest;
  }

  /** Says whether it was teleported. A blow shows at once where it landed, and holds through hit-stop. */
  push(now: BodyState, isHitStopped: boolean): boolean {
    const isTeleported = distance(now.at, this.latest.at) > this.teleportMetres;
    this.previous = isTeleported || isHitStopped ? now : this.latest;
    this.latest = now;
    return isTeleported;
  }

  at(blend: number): V3 {
    return mix(this.previous.at, this.latest.at, blend);
  }

  yaw(blend: number): number {
    return this.previous.yaw + wrapAngle(this.latest.yaw - this.previous.yaw) * blend;
  }

  tick(blend: number): number {
    const { previous, latest } = this;
    const isSameMove = previous.move === latest.move && previous.tick <= latest.tick;
    return lerp(isSameMove ? previous.tick : Math.max(0, latest.tick - 1), latest.tick, blend);
  }
}
