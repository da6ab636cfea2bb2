import { lerp, progress } from '../../../../../game/core/maths';
import { ARENA_HALF_HEIGHT, type Part } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import type { MinderBearing } from './looks';
import { MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

export const HAND_SIZE = 1.16;
/** From her wrist to her fingertips. */
export const HAND_LENGTH = 146 * HAND_SIZE;

/** Where the wrist and the elbow are. The hand turns clockwise from hanging straight down. */
interface Pose {
  x: number;
  y: number;
  turn: number;
  elbowX: number;
  elbowY: number;
}

const POSES = {
  looming: { x: 330, y: -346, turn: 0.74, elbowX: 492, elbowY: -204 },
  reared: { x: 486, y: -306, turn: 2.25, elbowX: 462, elbowY: -122 },
  raised: { x: 478, y: -282, turn: 2.95, elbowX: 440, elbowY: -110 },
  dangling: { x: 540, y: -352, turn: 1.62, elbowX: 474, elbowY: -160 },
  hauling: { x: 508, y: -318, turn: 1.86, elbowX: 478, elbowY: -136 },
  beside: { x: 458, y: -116, turn: 1.38, elbowX: 500, elbowY: -296 },
  pouring: { x: 440, y: -366, turn: 0.9, elbowX: 510, elbowY: -176 },
  blindfold: { x: 196, y: -262, turn: 1.95, elbowX: 404, elbowY: -226 },
  resting: { x: 320, y: -276, turn: 1.3, elbowX: 490, elbowY: -176 },
  limp: { x: 412, y: 6, turn: -0.08, elbowX: 412, elbowY: -186 },
} as const satisfies Record<string, Pose>;

/** She rears until so long before a throw, and follows through for so long after it. */
const THROW_TICKS = 9;
export const FOLLOW_THROUGH_TICKS = 44;
/** Her fingertips keep so far from the middle, which is clear of her face. */
const NEAREST_X = 170;
const RESTING_TIP_X = 216;
/** Her hands keep so far inside the window's edge. */
const EDGE_ROOM = 64;

/** How far she tugs the cord on each beat, in pixels. */
const TUG = 26;

/** What the game in hand has an arm do when it has nothing to throw. */
export type Chore = 'none' | 'pour' | 'count' | 'haul';

/** Poses one arm from the gestures on its side. All of it is worked out as if on the right. */
export class Arm {
  readonly pose: Pose = { ...POSES.looming };
  hand: Part = parts.splayed;
  /** The gesture that it is making. */
  cue: Cue | null = null;
  /** How much of its phase's toy is seen in it, of the teapot, and of the roundabout's cord. */
  holding = 0;
  pouring = 0;
  hauling = 0;
  private readonly wanted: Pose = { ...POSES.looming };

  constructor(readonly side: number) {}

  /** `edge` is how far from the centre the window ends, in stage pixels. */
  update(bearing: MinderBearing, cues: Cues, chore: Chore, edge: number, seconds: number): void {
    const { pose, wanted } = this;
    const cue = this.nextCue(cues);
    this.cue = cue;
    let isHolding = false;
    if (chore === 'pour') this.take(POSES.pouring, parts.gripping);
    else if (cue) this.gesture(cue);
    else isHolding = this.idle(bearing, chore);
    if (wanted.y < -ARENA_HALF_HEIGHT) this.keepWithin(edge - EDGE_ROOM);
    const rate = cue ? lerp(34, 16, progress(cue.ticksLeft, 0, THROW_TICKS * 2)) : 9;
    pose.x = approach(pose.x, wanted.x, rate, seconds);
    pose.y = approach(pose.y, wanted.y, rate, seconds);
    pose.turn = approach(pose.turn, wanted.turn, rate, seconds);
    pose.elbowX = approach(pose.elbowX, wanted.elbowX, rate, seconds);
    pose.elbowY = approach(pose.elbowY, wanted.elbowY, rate, seconds);
    this.holding = approach(this.holding, Number(isHolding), isHolding ? 8 : 30, seconds);
    this.pouring = approach(this.pouring, Number(chore === 'pour'), 10, seconds);
    this.hauling = approach(this.hauling, Number(chore === 'haul'), 10, seconds);
  }

  /** A hand that is pushed in hangs straighter, so that its fingertips stay where they were. */
  private keepWithin(limit: number): void {
    const { wanted } = this;
    const excess = wanted.x - limit;
    if (excess <= 0) return;
    wanted.x = limit;
    if (wanted.turn > 2) wanted.turn = POSES.raised.turn;
    if (wanted.turn > 1) return;
    const turn = Math.asin(Math.max(0, Math.sin(wanted.turn) - excess / HAND_LENGTH));
    wanted.y -= (Math.cos(turn) - Math.cos(wanted.turn)) * HAND_LENGTH;
    wanted.turn = turn;
  }

  private take(pose: Pose, hand: Part): void {
    Object.assign(this.wanted, pose);
    this.hand = hand;
  }

  private nextCue({ all }: Cues): Cue | null {
    let next: Cue | null = null;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      // What comes from her mouth or from the roundabout's hub is in neither hand.
      const isHandless = cue.gesture === 'scold' || (cue.gesture === 'wind' && cue.x === 0);
      if (isHandless || cue.side !== this.side || cue.ticksLeft < -FOLLOW_THROUGH_TICKS) continue;
      if (!next || Math.abs(cue.ticksLeft) < Math.abs(next.ticksLeft)) next = cue;
    }
    return next;
  }

  private gesture({ gesture, x, y, ticksLeft }: Cue): void {
    const { wanted } = this;
    const isRearing = ticksLeft > THROW_TICKS;
    const hand = ticksLeft > 0 ? parts.gripping : parts.splayed;
    if (x !== 0 && y > -ARENA_HALF_HEIGHT / 2) {
      this.take(POSES.beside, hand);
      if (isRearing) wanted.x += 30;
      return;
    }
    const isChalking = gesture === 'chalk';
    if (isRearing && !isChalking) {
      this.take(POSES.reared, hand);
      return;
    }
    this.take(POSES.looming, isChalking ? parts.pointing : hand);
    const reach = Math.max(NEAREST_X, Math.abs(x)) - RESTING_TIP_X;
    wanted.x += reach;
    wanted.elbowX += reach / 2;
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
    else if (chore === 'haul') {
      this.take(POSES.hauling, parts.gripping);
      this.wanted.x += beat * TUG;
    } else {
      const isRaised = this.side > 0;
      if (isRaised) this.take(POSES.dangling, parts.gripping);
      else this.take(POSES.looming, parts.splayed);
      this.wanted.y += beat * 8 + bearing.y;
      this.wanted.turn += waver(time, isRaised ? 0.625 : 0.3, this.side) * 0.12;
      return isRaised;
    }
    return false;
  }
}
