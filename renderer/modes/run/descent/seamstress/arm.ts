import { smoothstep } from '../../../../../game/core/maths';
import type { Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import type { Sprites } from '../stage/sprites';
import type { SeamstressBearing } from './looks';
import { FINGERS, SEAMSTRESS_ATLAS } from './parts';
import { drawFlare, isAtWall } from './stork';

const { parts } = SEAMSTRESS_ATLAS;

/** In pixels. It is hidden by the hem of her mantle. */
const WRIST = { x: 304, y: -326 };
const SIZE = 0.92;
const TIP = FINGERS[2][3];
/** In radians: how far each thing lifts her hand. */
const LIFT = { windUp: 0.16, stab: -0.04, cry: 0.3, peace: -0.05, collapse: -0.25 };

/** One of her hands, which sews whatever does not come in by a wall. It is posed as if on the right. */
export class Arm {
  /** The point of the needle that it works with, on the stage itself. */
  readonly point = { x: 0, y: 0 };
  private lift = 0;
  private blaze = 0;

  constructor(readonly side: -1 | 1) {}

  update(bearing: SeamstressBearing, { all }: Cues, seconds: number): void {
    const { side, point } = this;
    let blaze = 0;
    let work = 0;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!cue.isAlight || cue.side !== side || isAtWall(cue)) continue;
      blaze = Math.max(blaze, cue.blaze);
      if (cue.ticksLeft > 3) work = Math.max(work, smoothstep(cue.charge, 0, 0.8) * LIFT.windUp);
      else if (cue.isLive && work === 0) work = LIFT.stab;
    }
    const cry = Math.max(bearing.roar, bearing.flinch * 0.7, bearing.gloat * 0.4);
    const mood = cry * LIFT.cry + bearing.peace * LIFT.peace + bearing.collapse * LIFT.collapse;
    const stir = waver(bearing.time, 0.24, side) * 0.02 * bearing.vigour;
    this.lift = approach(this.lift, work + mood + stir, 14, seconds);
    this.blaze = approach(this.blaze, blaze, 12, seconds);
    const x = TIP[0] * SIZE;
    const y = TIP[1] * SIZE;
    point.x = (WRIST.x + x * Math.cos(this.lift) - y * Math.sin(this.lift)) * side;
    point.y = WRIST.y + x * Math.sin(this.lift) + y * Math.cos(this.lift);
  }

  draw(sprites: Sprites, bearing: SeamstressBearing): void {
    const { point, side } = this;
    sprites.frame(side, WRIST.x * side, WRIST.y, this.lift * side, SIZE);
    sprites.paint();
    sprites.add(parts.hand, 0, 0);
    sprites.frame(side);
    sprites.add(parts.mantle, 0, 0);
    drawFlare(sprites, point.x, point.y, this.blaze, 0.5, bearing);
  }
}
