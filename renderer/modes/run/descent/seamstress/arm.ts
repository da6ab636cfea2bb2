import { lerp, type Point, smoothstep } from '../../../../../game/core/maths';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import type { SeamstressBearing } from './looks';
import { ELBOW, WRIST } from './parts';
import type { Pose, Station } from './stations';

/** A hand stays with a gesture for so many ticks after its bullets have left. */
const FOLLOW_THROUGH_TICKS = 10;
const WALL_BEGINS = ARENA_HALF_WIDTH - 60;
const NARROW_EDGE = 430;
const AT_REST: Pose = [0, 0];
/** In radians: how far an arm draws back before a gesture, and how far a lower one follows its work. */
const WIND_UP = 0.06;
const WALL_TRAVEL = 0.09;

/** One of her arms. It is posed as if on the right, and its station's `side` mirrors it. */
export class Arm {
  /** The points of its needles, on the stage itself, and the one that it works with. */
  readonly nails: readonly { x: number; y: number }[];
  readonly point: Point;
  readonly elbow = { x: 0, y: 0 };
  shoulderY = 0;
  /** The way that its sleeve and its hand are turned, in radians. */
  swing = 0;
  turn = 0;
  /** From 0 to 1, while what it made is in the air, and the height at which it made it. */
  blaze = 0;
  workY = 0;
  cue: Cue | null = null;
  private readonly wanted = [0, 0];
  private isPlaced = false;

  constructor(readonly station: Station) {
    this.nails = station.tips.map(() => ({ x: 0, y: 0 }));
    this.point = this.nails[1] ?? this.nails[0];
  }

  /** `edge` is how far the window reaches to either side, in pixels. */
  update(bearing: SeamstressBearing, cues: Cues, edge: number, seconds: number): void {
    const { station, wanted } = this;
    this.cue = this.nextOf(cues);
    this.blend(edge < NARROW_EDGE ? station.close : AT_REST, 1);
    this.stir(bearing);
    if (this.cue) this.reachFor(this.cue);
    this.blend(station.flung, Math.max(bearing.roar, bearing.flinch * 0.7, bearing.gloat * 0.4));
    this.blend(station.folded, Math.max(bearing.peace, bearing.bow * 0.5));
    this.blend(station.fallen, bearing.collapse);
    const rate = this.cue ? 18 : 8;
    const swing = station.set[0] + wanted[0];
    const turn = swing + station.set[1] + wanted[1];
    this.swing = this.isPlaced ? approach(this.swing, swing, rate, seconds) : swing;
    this.turn = this.isPlaced ? approach(this.turn, turn, rate, seconds) : turn;
    this.isPlaced = true;
    this.blaze = approach(this.blaze, this.blazeOf(cues), 12, seconds);
    if (this.cue) this.workY = this.cue.y;
    this.shoulderY = station.shoulder[1] + bearing.y * 0.6;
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

  private stir({ time, look }: SeamstressBearing): void {
    const { wanted } = this;
    const seed = this.station.shoulder[0] + this.station.side;
    wanted[0] += waver(time, 0.24, seed) * (0.02 + look.frenzy * 0.015);
    wanted[1] += waver(time, 0.3, seed + 5) * 0.04;
  }

  /** It draws back as the warning runs, and stabs as the bullets leave. */
  private reachFor(cue: Cue): void {
    const { wanted } = this;
    const drawn = cue.ticksLeft > 3 ? smoothstep(cue.charge, 0, 0.8) : -0.3;
    wanted[0] -= drawn * WIND_UP;
    wanted[1] += drawn * WIND_UP * (this.station.works === 'wall' ? -1 : 2);
    if (this.station.works === 'wall') wanted[0] += (cue.y / ARENA_HALF_HEIGHT) * WALL_TRAVEL;
  }

  /** Finds a place on its hand, given from the wrist, on the stage. */
  locate(place: readonly number[], found: { x: number; y: number }): void {
    const { elbow, turn, station } = this;
    const cos = Math.cos(turn) * station.size;
    const sin = Math.sin(turn) * station.size;
    const along = WRIST + place[0];
    found.x = (elbow.x - along * cos - place[1] * sin) * station.side;
    found.y = elbow.y - along * sin + place[1] * cos;
  }

  private placeHand(): void {
    const { elbow, nails, swing } = this;
    const { shoulder, reach, tips } = this.station;
    elbow.x = shoulder[0] + ELBOW * reach * Math.cos(swing);
    elbow.y = this.shoulderY + ELBOW * reach * Math.sin(swing);
    for (let finger = 0; finger < tips.length; finger++) this.locate(tips[finger], nails[finger]);
  }
}
