import { smoothstep } from '../../../../../game/core/maths';
import type { Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import type { Sprites } from '../stage/sprites';
import type { SeamstressBearing } from './looks';
import { drawFlare, isAtWall } from './machine';
import { FINGERS, GREAT_NEEDLE, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** In pixels, from her elbow. */
const WRIST = { x: -135, y: -62 };
/** One hand claws at the frame, and the other holds her needle aloft. `raised` is in radians. */
const CLAWING = {
  part: parts.arm,
  elbow: { x: 490, y: -280 },
  tip: FINGERS[2][3],
  raised: -0.04,
  play: 1,
};
const SEWING = {
  part: parts.needleArm,
  elbow: { x: 515, y: -278 },
  tip: GREAT_NEEDLE.point,
  raised: 0.27,
  play: 0.5,
};
/** In radians: how far each thing lifts her hand. */
const LIFT = { windUp: 0.1, stab: -0.02, cry: 0.24, peace: -0.05, collapse: -0.22 };

/** One of her hands, which sews whatever does not come in by a wall. It is posed as if on the right. */
export class Arm {
  /** The point of the needle that it works with, on the stage itself. */
  readonly point = { x: 0, y: 0 };
  private readonly pose: typeof CLAWING | typeof SEWING;
  private lift = 0;
  private blaze = 0;

  constructor(readonly side: -1 | 1) {
    this.pose = side < 0 ? CLAWING : SEWING;
  }

  update(bearing: SeamstressBearing, { all }: Cues, seconds: number): void {
    const { side, point } = this;
    const { elbow, tip, raised, play } = this.pose;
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
    this.lift = approach(this.lift, raised + (work + mood) * play + stir, 14, seconds);
    this.blaze = approach(this.blaze, blaze, 12, seconds);
    const x = WRIST.x + tip[0];
    const y = WRIST.y + tip[1];
    point.x = (elbow.x + x * Math.cos(this.lift) - y * Math.sin(this.lift)) * side;
    point.y = elbow.y + x * Math.sin(this.lift) + y * Math.cos(this.lift);
  }

  draw(sprites: Sprites, bearing: SeamstressBearing): void {
    const { point, side, pose } = this;
    sprites.frame(side, pose.elbow.x * side, pose.elbow.y, this.lift * side);
    sprites.paint();
    sprites.add(pose.part, WRIST.x, WRIST.y);
    drawFlare(sprites, point.x, point.y, this.blaze, 0.5, bearing);
  }
}
