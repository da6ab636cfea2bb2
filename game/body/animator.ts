import { atan2, clamp, magnitude, RADIANS_PER_DEGREE, smoothstep } from '../core/maths';
import { TICKS_PER_SECOND } from '../core/time';
import { FootLock } from './foot-lock';
import { FrameAllocator } from './frame-allocator';
import { breathe, strideLength, walk } from './gait';
import { type Move, sample } from './move';
import { localDirection, localPoint, placement } from './placement';
import { copyPose, makePose, type Pose } from './pose';
import type { Skeleton } from './skeleton';
import { solveUpright } from './solve';
import type { Stance } from './stance';
import { ORIGIN, point, type Transform } from './transform';
import { tumbled } from './tumble';
import { add, kept, mix, subtract, type V3, vector, ZERO } from './vector';

/** An attack blends for longer, but never past its start-up: it is over before the blade can hit. */
export const BLEND_TICKS = 8;
const ATTACK_BLEND_TICKS = 16;
const GAZE_LIMIT_DEGREES = 60;
const GAZE_PER_SECOND = 9;
const ELBOW_PER_SECOND = 15;
const VELOCITY_PER_SECOND = 16;

/** What a fighter is doing at one moment, as far as its body is concerned. */
export interface Bearing {
  readonly at: V3;
  /** In radians, to the left of +z. */
  readonly yaw: number;
  readonly size: number;
  readonly velocity: V3;
  readonly stance: Stance;
  readonly isGuarding: boolean;
  readonly move: Move | null;
  readonly tick: number;
  /** The legs walk on under the move. */
  readonly walks: boolean;
  readonly lookAt: V3 | null;
}

export interface Posed {
  readonly bones: Skeleton;
  readonly place: Transform;
}

export type Floor = (x: number, z: number) => number;

function difference(from: Pose, to: Pose): Pose {
  const gap = makePose(
    (name) => kept(subtract(from[name], to[name])),
    (name) => from[name] - to[name],
  );
  const shortest = (degrees: number) => degrees - 360 * Math.round(degrees / 360);
  return { ...gap, spin: shortest(gap.spin), tumble: shortest(gap.tumble) };
}

/** Turns bearings into bones: it blends moves, walks, breathes, looks, and keeps the feet planted. */
export class Animator {
  private readonly feet = [new FootLock(), new FootLock()] as const;
  /** Two, because each update reads what the last one made. What must last longer is `kept`. */
  private readonly allocators = [new FrameAllocator(), new FrameAllocator()];
  private updates = 0;
  private source: Move | Pose | null = null;
  private lastTick = 0;
  private lastPose: Pose | null = null;
  /** How the last pose differed from the new source's first. It fades away. */
  private leftover: Pose | null = null;
  private blendTicks = 0;
  private velocity = ZERO;
  private cycle = 0;
  private gaze = 0;
  private bones: Skeleton | undefined;

  /** `clock` sets where in its breath the fighter starts, in seconds. */
  constructor(
    private readonly floor: Floor,
    private clock = 0,
  ) {}

  /** The next update but one overwrites the result, so copy any part that must last longer. */
  update(bearing: Bearing, seconds: number): Posed {
    const allocator = this.allocators[this.updates++ % 2];
    return allocator.run(() => this.pose(bearing, seconds));
  }

  private pose(bearing: Bearing, seconds: number): Posed {
    const pose = this.blend(bearing, this.wanted(bearing, seconds), seconds);
    const place = placement(bearing.at, bearing.yaw, pose.spin, bearing.size);
    const [left, right] = this.feet;
    const plant = (lock: FootLock, other: FootLock, foot: V3) => {
      const over = point(place, foot);
      const wanted = vector(over[0], foot[1] * bearing.size, over[2]);
      const spot = lock.follow(wanted, seconds, other.isDown);
      return localPoint(place, add(spot, ORIGIN.y, this.floor(spot[0], spot[2])));
    };
    const lag = this.bones && { bones: this.bones, share: Math.min(1, seconds * ELBOW_PER_SECOND) };
    const placed = copyPose(pose);
    placed.head = add(pose.head, vector(this.look(bearing, place, seconds), 0, 0));
    placed.footL = plant(left, right, pose.footL);
    placed.footR = plant(right, left, pose.footR);
    this.bones = solveUpright(placed, lag);
    return { bones: tumbled(this.bones, pose), place };
  }

  private wanted(bearing: Bearing, seconds: number): Pose {
    const { stance, move, isGuarding, walks } = bearing;
    const own = localDirection(placement(ZERO, bearing.yaw, 0, bearing.size), bearing.velocity);
    this.velocity = mix(this.velocity, own, Math.min(1, seconds * VELOCITY_PER_SECOND));
    const speed = magnitude(this.velocity[0], this.velocity[2]);
    this.clock += seconds;
    this.cycle = (this.cycle + (speed * seconds) / strideLength(speed)) % 1;
    if (move && !walks) return sample(move, bearing.tick);
    const base = move
      ? sample(move, bearing.tick)
      : breathe(isGuarding ? stance.guard : stance.ready, this.clock);
    return walk(stance, base, this.velocity, this.cycle);
  }

  private blend({ move, tick, stance, isGuarding }: Bearing, wanted: Pose, seconds: number): Pose {
    const source = move ?? (isGuarding ? stance.guard : stance.ready);
    if (this.lastPose && (source !== this.source || tick < this.lastTick - 1)) {
      this.leftover = difference(this.lastPose, move ? sample(move, 0) : wanted);
      this.blendTicks = 0;
    }
    this.source = source;
    this.lastTick = tick;
    this.blendTicks = move
      ? Math.max(tick, this.blendTicks)
      : this.blendTicks + seconds * TICKS_PER_SECOND;
    const { leftover } = this;
    const share =
      1 -
      smoothstep(this.blendTicks, 0, clamp(move?.startUp ?? 0, BLEND_TICKS, ATTACK_BLEND_TICKS));
    this.lastPose =
      leftover && share > 0
        ? makePose(
            (name) => add(wanted[name], leftover[name], share),
            (name) => wanted[name] + leftover[name] * share,
          )
        : wanted;
    return this.lastPose;
  }

  private look({ lookAt }: Bearing, place: Transform, seconds: number): number {
    const way = lookAt ? localPoint(place, lookAt) : ORIGIN.z;
    const degrees = atan2(way[0], way[2]) / RADIANS_PER_DEGREE;
    const wanted =
      Math.abs(degrees) > 130 ? 0 : clamp(degrees, -GAZE_LIMIT_DEGREES, GAZE_LIMIT_DEGREES);
    this.gaze += (wanted - this.gaze) * Math.min(1, seconds * GAZE_PER_SECOND);
    return this.gaze;
  }
}
