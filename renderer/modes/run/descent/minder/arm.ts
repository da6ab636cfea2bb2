import { lerp, progress } from '../../../../../game/core/maths';
import { ARENA_HALF_HEIGHT, type Part } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import { isFromHorse } from './horse';
import type { MinderBearing } from './looks';
import { MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

export const HAND_SIZE = 1.2;
/** From her wrist to her fingertips, and how far they curl round from the line of her hand. */
const STRAIGHT = { length: 146 * HAND_SIZE, curl: 0 };
const CURLED = { length: 156 * HAND_SIZE, curl: 0.42 };
/** A forearm that must follow its hand is so long, and so many radians out of line with it. */
const FOLLOWING = { length: 170, bend: 0.45 };

/** Where the wrist and the elbow are. The hand turns clockwise from hanging straight down. */
interface Pose {
  x: number;
  y: number;
  turn: number;
  elbowX: number;
  elbowY: number;
}

const POSES = {
  looming: { x: 380, y: -330, turn: 1.34, elbowX: 546, elbowY: -252 },
  chalking: { x: 340, y: -340, turn: 0.85, elbowX: 520, elbowY: -356 },
  reared: { x: 430, y: -352, turn: 2, elbowX: 530, elbowY: -222 },
  raised: { x: 500, y: -310, turn: 3.6, elbowX: 380, elbowY: -196 },
  dangling: { x: 520, y: -378, turn: 1.95, elbowX: 584, elbowY: -226 },
  goading: { x: 532, y: -254, turn: 0.06, elbowX: 446, elbowY: -404 },
  pouring: { x: 490, y: -350, turn: 1.6, elbowX: 590, elbowY: -226 },
  blindfold: { x: 206, y: -268, turn: 1.95, elbowX: 404, elbowY: -226 },
  resting: { x: 340, y: -286, turn: 1.5, elbowX: 520, elbowY: -240 },
  limp: { x: 404, y: -40, turn: 0.1, elbowX: 452, elbowY: -216 },
} as const satisfies Record<string, Pose>;

/** She rears until so long before a throw, and follows through for so long after it. */
const THROW_TICKS = 9;
export const FOLLOW_THROUGH_TICKS = 44;
/** Her fingertips keep so far from the middle, which is clear of her face. */
const NEAREST_X = 170;
const RESTING_TIP_X = 216;
/** Her hands keep so far inside the window's edge. */
const EDGE_ROOM = 64;

/** In a narrower window, a hand that reached for its horse would hang over the arena. */
const GOADING_EDGE = 470;
/** How far an idle hand turns to and fro, in radians. */
const SWAY = 0.1;
/** How far she presses a horse down on each beat, in pixels. */
const PRESS = 8;

/** What the game in hand has an arm do when it has nothing to throw. */
export type Chore = 'none' | 'pour' | 'count' | 'goad';

/** Poses one arm from the gestures on its side. All of it is worked out as if on the right. */
export class Arm {
  readonly pose: Pose = { ...POSES.looming };
  hand: Part = parts.splayed;
  /** The gesture that it is making. */
  cue: Cue | null = null;
  /** How much of its phase's toy is seen in it, and of the teapot. */
  holding = 0;
  pouring = 0;
  private readonly wanted: Pose = { ...POSES.looming };

  constructor(readonly side: number) {}

  get fingers(): typeof STRAIGHT {
    return this.hand === parts.flinging ? CURLED : STRAIGHT;
  }

  /** `edge` is how far from the centre the window ends, in stage pixels. */
  update(bearing: MinderBearing, cues: Cues, chore: Chore, edge: number, seconds: number): void {
    const { pose, wanted } = this;
    const cue = this.nextCue(cues);
    this.cue = cue;
    let isHolding = false;
    if (chore === 'pour') this.take(POSES.pouring, parts.gripping);
    else if (cue) this.gesture(cue);
    else isHolding = this.idle(bearing, chore === 'goad' && edge < GOADING_EDGE ? 'none' : chore);
    if (wanted.y < -ARENA_HALF_HEIGHT) this.keepWithin(edge - EDGE_ROOM);
    const rate = cue ? lerp(34, 16, progress(cue.ticksLeft, 0, THROW_TICKS * 2)) : 9;
    pose.x = approach(pose.x, wanted.x, rate, seconds);
    pose.y = approach(pose.y, wanted.y, rate, seconds);
    pose.turn = approach(pose.turn, wanted.turn, rate, seconds);
    pose.elbowX = approach(pose.elbowX, wanted.elbowX, rate, seconds);
    pose.elbowY = approach(pose.elbowY, wanted.elbowY, rate, seconds);
    this.holding = approach(this.holding, Number(isHolding), isHolding ? 8 : 30, seconds);
    this.pouring = approach(this.pouring, Number(chore === 'pour'), 10, seconds);
  }

  /** A hand that is pushed in hangs straighter, so that its fingertips stay where they were. */
  private keepWithin(limit: number): void {
    const { wanted } = this;
    const excess = wanted.x - limit;
    if (excess <= 0) return;
    wanted.x = limit;
    if (wanted.turn >= POSES.reared.turn) wanted.turn = Math.PI;
    else if (wanted.turn <= POSES.looming.turn + SWAY) {
      const { length, curl } = this.fingers;
      const was = wanted.turn - curl;
      const now = Math.asin(Math.max(0, Math.sin(was) - excess / length));
      wanted.y -= (Math.cos(now) - Math.cos(was)) * length;
      wanted.turn = now + curl;
    }
    const line = wanted.turn + (wanted.turn < Math.PI ? FOLLOWING.bend : 0);
    wanted.elbowX = wanted.x + Math.sin(line) * FOLLOWING.length;
    wanted.elbowY = wanted.y - Math.cos(line) * FOLLOWING.length;
  }

  private take(pose: Pose, hand: Part): void {
    Object.assign(this.wanted, pose);
    this.hand = hand;
  }

  private nextCue({ all }: Cues): Cue | null {
    let next: Cue | null = null;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      // What comes from her mouth or from a horse's is in neither hand.
      const isHandless = cue.gesture === 'scold' || isFromHorse(cue);
      if (isHandless || cue.side !== this.side || cue.ticksLeft < -FOLLOW_THROUGH_TICKS) continue;
      if (!next || Math.abs(cue.ticksLeft) < Math.abs(next.ticksLeft)) next = cue;
    }
    return next;
  }

  private gesture({ gesture, x, ticksLeft }: Cue): void {
    const { wanted } = this;
    const isRearing = ticksLeft > THROW_TICKS;
    const isChalking = gesture === 'chalk';
    if (isRearing && !isChalking) {
      this.take(POSES.reared, parts.flinging);
      return;
    }
    if (isChalking) this.take(POSES.chalking, parts.pointing);
    else this.take(POSES.looming, parts.flinging);
    const reach = Math.max(NEAREST_X, Math.abs(x)) - RESTING_TIP_X;
    wanted.x += reach;
    wanted.elbowX += reach * 0.8;
    if (isChalking && ticksLeft > 0) wanted.turn += Math.sin(ticksLeft * 0.5) * 0.2;
  }

  /** Says whether it holds her toy. */
  private idle(bearing: MinderBearing, chore: Chore): boolean {
    const { time, beat, peace, collapse, bow } = bearing;
    const isStartled = Math.max(bearing.roar, bearing.gloat, bearing.flinch) > 0.3;
    if (collapse > 0 || bow > 0.5) this.take(POSES.limp, parts.splayed);
    else if (peace > 0.02) this.take(POSES.resting, parts.gripping);
    else if (isStartled) this.take(POSES.raised, parts.splayed);
    else if (chore === 'count') this.take(POSES.blindfold, parts.splayed);
    else if (chore === 'goad') {
      this.take(POSES.goading, parts.splayed);
      this.wanted.y += beat * PRESS;
    } else {
      const isRaised = this.side > 0;
      if (isRaised) this.take(POSES.dangling, parts.flinging);
      else this.take(POSES.looming, parts.flinging);
      this.wanted.y += beat * 8 + bearing.y;
      this.wanted.turn += waver(time, isRaised ? 0.625 : 0.3, this.side) * SWAY;
      return isRaised;
    }
    return false;
  }
}
