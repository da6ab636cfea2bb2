import { clamp, lerp, QUARTER_TURN, smoothstep } from '../../../../../game/core/maths';
import type { Gesture } from '../../../../../game/run/descent/boss';
import { ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import type { SeamstressBearing } from './looks';
import { HAND_SIZE, PINCH } from './parts';
import type { Pose, Station } from './stations';

/** A hand stays with a gesture for so many ticks after its bullets have left. */
const FOLLOW_THROUGH_TICKS = 10;
const WALL_BEGINS = ARENA_HALF_WIDTH - 12;
/** In pixels: how near her face a hand may work, and how low before it would hide a fighter. */
const NEAREST_X = 178;
const LOWEST_Y = 130;
const NARROW_EDGE = 430;
const TOOL_REACH = 92;

/** One of her six arms. It is posed as if on the right, and `side` mirrors it. */
export class Arm {
  readonly pose: number[];
  readonly wrist = { x: 0, y: 0 };
  /** Of its tool, on the stage itself. */
  readonly tip = { x: 0, y: 0 };
  aim = QUARTER_TURN;
  tool: Gesture | null = null;
  /** From 0, as a new tool comes to hand, to 1. */
  grasp = 1;
  cue: Cue | null = null;
  private readonly wanted = [0, 0, 0, 0, 0];
  private isPlaced = false;

  constructor(
    readonly station: Station,
    readonly side: number,
  ) {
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
    this.holdTool(bearing, seconds);
    const cos = Math.cos(pose[2]) * HAND_SIZE;
    const sin = Math.sin(pose[2]) * HAND_SIZE;
    this.wrist.x = pose[0] - PINCH.x * cos - PINCH.y * sin;
    this.wrist.y = pose[1] - PINCH.x * sin + PINCH.y * cos;
  }

  isMaking(cue: Cue): boolean {
    if (cue.ticksLeft < -FOLLOW_THROUGH_TICKS || cue.side !== this.side) return false;
    return (Math.abs(cue.x) > WALL_BEGINS ? 'wall' : 'roller') === this.station.works;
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
    const seed = this.station.shoulder[0] + this.side;
    const reach = 8 + look.frenzy * 7;
    wanted[0] += waver(time, 0.21, seed) * reach;
    wanted[1] += waver(time, 0.3, seed + 3) * reach + y;
    wanted[2] += waver(time, 0.26, seed + 5) * 0.09;
  }

  /** It draws back as the warning runs, and stabs as the bullets leave. */
  private reachFor(cue: Cue): void {
    const { wanted } = this;
    const drawn = cue.ticksLeft > 3 ? smoothstep(cue.charge, 0, 0.8) : -0.3;
    if (this.station.works === 'roller') {
      wanted[0] = Math.max(NEAREST_X, Math.abs(cue.x) * 0.8 + 40) + drawn * 14;
      wanted[1] = -304 - drawn * 36;
      wanted[2] = 2.62 + drawn * 0.3;
      wanted[3] = wanted[0] + 200;
    } else {
      wanted[0] = ARENA_HALF_WIDTH + 94 + drawn * 26;
      wanted[1] = clamp(cue.y - 20, -130, LOWEST_Y);
      wanted[2] = 2.15 - wanted[1] * 0.005;
      wanted[3] = 520 - wanted[1] * 0.7;
      wanted[4] = -140 + wanted[1] * 0.35;
    }
  }

  private holdTool({ vigour }: SeamstressBearing, seconds: number): void {
    const { cue, pose, side, station } = this;
    const tool = vigour > 0.5 ? (cue?.gesture ?? station.tools[Number(side > 0)]) : null;
    this.grasp = tool === this.tool ? approach(this.grasp, 1, 22, seconds) : 0.3;
    this.tool = tool;
    const idle = station.works === 'wall' ? 2.2 : 1.95;
    const turn = cue ? Math.atan2(pose[1] - cue.y, pose[0] - Math.abs(cue.x)) + Math.PI : idle;
    this.aim = approach(this.aim, turn, 18, seconds);
    const reach = tool && tool !== 'draw' ? TOOL_REACH : 0;
    this.tip.x = (pose[0] + Math.cos(this.aim) * reach) * side;
    this.tip.y = pose[1] + Math.sin(this.aim) * reach;
  }
}
