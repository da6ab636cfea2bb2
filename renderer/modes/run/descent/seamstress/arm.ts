import { clamp, lerp, smoothstep } from '../../../../../game/core/maths';
import { ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import type { SeamstressBearing } from './looks';
import { LENGTHS, NAILS, PINCH } from './parts';
import type { Pose, Station } from './stations';

/** A hand stays with a gesture for so many ticks after its bullets have left. */
const FOLLOW_THROUGH_TICKS = 10;
const WALL_BEGINS = ARENA_HALF_WIDTH - 60;
/** In pixels: how far a lower hand follows its work up and down, short of hiding a fighter. */
const WALL_TRAVEL = 36;
const NARROW_EDGE = 430;

/** Her needle, in the frame of the hand that holds it. */
export const NEEDLE_HOLD = { aim: -1.15, size: 1.25 } as const;
const NEEDLE_REACH = LENGTHS.needle * NEEDLE_HOLD.size;
const NEEDLE_POINT = [
  PINCH.x + Math.cos(NEEDLE_HOLD.aim) * NEEDLE_REACH,
  PINCH.y - Math.sin(NEEDLE_HOLD.aim) * NEEDLE_REACH,
];

/** One of her arms. It is posed as if on the right, and its station's `side` mirrors it. */
export class Arm {
  readonly pose: number[];
  /** The points of its needles, on the stage itself. */
  readonly nails = NAILS.map(() => ({ x: 0, y: 0 }));
  /** From 0 to 1, while what it made is in the air. */
  blaze = 0;
  cue: Cue | null = null;
  private readonly wanted = [0, 0, 0, 0, 0];
  private isPlaced = false;

  constructor(readonly station: Station) {
    this.pose = [...station.rest];
  }

  /** `edge` is how far the window reaches to either side, in pixels. */
  update(bearing: SeamstressBearing, cues: Cues, edge: number, seconds: number): void {
    const { station, pose, wanted } = this;
    this.cue = this.nextOf(cues);
    this.blend(edge < NARROW_EDGE ? station.close : station.rest, 1);
    this.stir(bearing);
    if (this.cue) this.reachFor(this.cue);
    this.blend(station.flung, Math.max(bearing.roar, bearing.flinch * 0.7, bearing.gloat * 0.4));
    this.blend(station.folded, Math.max(bearing.peace, bearing.bow * 0.5));
    this.blend(station.fallen, bearing.collapse);
    const rate = this.cue ? 18 : 8;
    for (let index = 0; index < pose.length; index++)
      pose[index] = this.isPlaced
        ? approach(pose[index], wanted[index], rate, seconds)
        : wanted[index];
    this.isPlaced = true;
    this.blaze = approach(this.blaze, this.blazeOf(cues), 12, seconds);
    this.placeHand();
  }

  /** Whether it makes the bullets that appear so many pixels from the arena's middle. */
  worksAt(x: number): boolean {
    if (x < 0 !== this.station.side < 0) return false;
    return (Math.abs(x) > WALL_BEGINS ? 'wall' : 'roller') === this.station.works;
  }

  isMaking(cue: Cue): boolean {
    return cue.ticksLeft >= -FOLLOW_THROUGH_TICKS && this.worksAt(cue.x);
  }

  private blazeOf({ all }: Cues): number {
    let most = 0;
    for (let index = 0; index < all.length; index++)
      if (all[index].isAlight && this.worksAt(all[index].x))
        most = Math.max(most, all[index].blaze);
    return most;
  }

  private nextOf({ all }: Cues): Cue | null {
    let next: Cue | null = null;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (this.isMaking(cue) && (!next || cue.ticksLeft <= next.ticksLeft)) next = cue;
    }
    return next;
  }

  private blend(pose: Pose, share: number): void {
    const { wanted } = this;
    for (let index = 0; index < pose.length; index++)
      wanted[index] = lerp(wanted[index], pose[index], share);
  }

  private stir({ time, look, y }: SeamstressBearing): void {
    const { wanted } = this;
    const seed = this.station.shoulder[0] + this.station.side;
    const reach = 8 + look.frenzy * 7;
    wanted[0] += waver(time, 0.21, seed) * reach;
    wanted[1] += waver(time, 0.3, seed + 3) * reach + y;
    wanted[2] += waver(time, 0.26, seed + 5) * 0.09;
  }

  /** It draws back as the warning runs, and stabs as the bullets leave. */
  private reachFor(cue: Cue): void {
    const { wanted } = this;
    const drawn = cue.ticksLeft > 3 ? smoothstep(cue.charge, 0, 0.8) : -0.3;
    const isUpper = this.station.works === 'roller';
    const down = isUpper ? -drawn * 18 : clamp(cue.y * 0.3, -WALL_TRAVEL, WALL_TRAVEL);
    wanted[0] += drawn * 18;
    wanted[1] += down;
    wanted[2] += isUpper ? drawn * 0.14 : 0.16;
    wanted[4] += down / 2;
  }

  private placeHand(): void {
    const { pose, nails } = this;
    const { side, size, holds } = this.station;
    const cos = Math.cos(pose[2]) * size;
    const sin = Math.sin(pose[2]) * size;
    for (let finger = 0; finger < NAILS.length; finger++) {
      const nail = holds === 'needle' ? NEEDLE_POINT : NAILS[holds ? 1 : finger];
      nails[finger].x = (pose[0] + nail[0] * cos + nail[1] * sin) * side;
      nails[finger].y = pose[1] + nail[0] * sin - nail[1] * cos;
    }
  }
}
