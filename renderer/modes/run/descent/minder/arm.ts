import { clamp, lerp, progress, QUARTER_TURN } from '../../../../../game/core/maths';
import type { Part } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import { isFromHorse } from './horse';
import { SLEEVES, type Sleeve } from './layout';
import type { MinderBearing } from './looks';
import { MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

export const HAND_SIZE = 1.14;
/** From her wrist to her fingertips, and how far they curl round from the line of her hand. */
const STRAIGHT = { length: 146 * HAND_SIZE, curl: 0 };
const CURLED = { length: 166 * HAND_SIZE, curl: 0.42 };

/** A sleeve swings about her shoulder and slides out from it, and her hand bends from its cuff. */
interface Pose {
  /** From 0, arched over the carousel, to 1, folded in front of her. */
  fold: number;
  swing: number;
  slide: number;
  bend: number;
}

const POSES = {
  looming: { fold: 1, swing: 0, slide: 0, bend: -0.6 },
  chalking: { fold: 1, swing: -0.04, slide: -20, bend: -0.95 },
  reared: { fold: 1, swing: -0.2, slide: 34, bend: 0.2 },
  pouring: { fold: 1, swing: -0.16, slide: 44, bend: -0.3 },
  blindfold: { fold: 1, swing: 0.14, slide: -116, bend: -0.36 },
  resting: { fold: 1, swing: 0.2, slide: 0, bend: -0.6 },
  raised: { fold: 0, swing: -0.06, slide: -36, bend: -0.5 },
  dangling: { fold: 0, swing: -0.06, slide: -16, bend: 0.42 },
  spinning: { fold: 0, swing: -0.06, slide: -30, bend: 0.5 },
  limp: { fold: 0, swing: 0.14, slide: -16, bend: 0.44 },
} as const satisfies Record<string, Pose>;

/** She rears until so long before a throw, and follows through for so long after it. */
const THROW_TICKS = 9;
export const FOLLOW_THROUGH_TICKS = 18;
/** Where her fingertips loom, and how far to either side of that they can reach. */
const TIP = { x: 216, reach: 46 };
/** In a narrower window, an arched arm would put her hand out of sight. */
const ARCHING_EDGE = 540;
/** In seconds. An arm folds at an even pace, so that each of its sleeves is seen. */
const FOLDING_SECONDS = 0.15;
/** In radians: as she works the horses, her left arm is so much the lower. */
const STOOP = 0.11;
/** How far an idle hand turns to and fro, and how far an arm dips on each beat, in radians. */
const SWAY = 0.1;
const DIP = 0.02;

/** What the game in hand has an arm do when it has nothing to throw. */
export type Chore = 'none' | 'pour' | 'count' | 'spin';

/** Poses one arm from the gestures on its side. All of it is worked out as if on the right. */
export class Arm {
  readonly pose: Pose = { ...POSES.looming };
  /** From her shoulder. The hand turns clockwise from hanging straight down. */
  readonly wrist = { x: 0, y: 0, heading: 0, turn: 0 };
  sleeve: Sleeve = SLEEVES[SLEEVES.length - 1];
  hand: Part = parts.splayed;
  /** The gesture that it is making. */
  cue: Cue | null = null;
  /** How much of its phase's toy is seen in it, and of the teapot. */
  holding = 0;
  pouring = 0;
  /** How much is seen of the strings by which it works a horse. */
  stringing = 0;
  private readonly wanted: Pose = { ...POSES.looming };

  constructor(readonly side: number) {}

  get fingers(): typeof STRAIGHT {
    return this.hand === parts.flinging ? CURLED : STRAIGHT;
  }

  /** `edge` is how far from the centre the window ends, in stage pixels. */
  update(bearing: MinderBearing, cues: Cues, chore: Chore, edge: number, seconds: number): void {
    const cue = this.nextCue(cues);
    this.cue = cue;
    const canArch = edge >= ARCHING_EDGE;
    let isHolding = false;
    if (chore === 'pour') this.take(POSES.pouring, parts.gripping);
    else if (cue) this.gesture(cue, canArch && chore === 'spin');
    else isHolding = this.idle(bearing, chore, canArch);
    this.move(cue ? lerp(34, 16, progress(cue.ticksLeft, 0, THROW_TICKS * 2)) : 9, seconds);
    this.holding = approach(this.holding, Number(isHolding), isHolding ? 8 : 30, seconds);
    this.pouring = approach(this.pouring, Number(chore === 'pour'), 10, seconds);
    const isStringing = chore === 'spin' && this.pose.fold === 0;
    this.stringing = isStringing ? approach(this.stringing, 1, 30, seconds) : 0;
  }

  private move(rate: number, seconds: number): void {
    const { pose, wanted, wrist } = this;
    const most = seconds / FOLDING_SECONDS;
    pose.fold += clamp(wanted.fold - pose.fold, -most, most);
    this.sleeve = SLEEVES[Math.round(pose.fold * (SLEEVES.length - 1))];
    pose.swing = approach(pose.swing, wanted.swing, rate, seconds);
    pose.slide = approach(pose.slide, wanted.slide, rate, seconds);
    pose.bend = approach(pose.bend, wanted.bend, rate, seconds);
    const { x, y, heading } = this.sleeve;
    wrist.x = pose.slide + x * Math.cos(pose.swing) - y * Math.sin(pose.swing);
    wrist.y = x * Math.sin(pose.swing) + y * Math.cos(pose.swing);
    wrist.heading = heading + pose.swing;
    wrist.turn = wrist.heading + pose.bend - QUARTER_TURN;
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

  private gesture({ gesture, x, ticksLeft }: Cue, isOverarm: boolean): void {
    const { wanted } = this;
    const isRearing = ticksLeft > THROW_TICKS;
    const isChalking = gesture === 'chalk';
    if (isRearing && !isChalking) {
      if (isOverarm) this.take(POSES.spinning, parts.gripping);
      else this.take(POSES.reared, parts.flinging);
      return;
    }
    if (isChalking) this.take(POSES.chalking, parts.pointing);
    else this.take(POSES.looming, parts.flinging);
    wanted.slide += clamp(Math.abs(x) - TIP.x, -TIP.reach, TIP.reach);
    if (isChalking && ticksLeft > 0) wanted.bend += Math.sin(ticksLeft * 0.5) * 0.2;
  }

  /** Says whether it holds her toy. */
  private idle(bearing: MinderBearing, chore: Chore, canArch: boolean): boolean {
    const { time, beat, peace, collapse, bow } = bearing;
    const isStartled = Math.max(bearing.roar, bearing.gloat, bearing.flinch) > 0.3;
    if (collapse > 0 || bow > 0.5) this.take(canArch ? POSES.limp : POSES.resting, parts.splayed);
    else if (peace > 0.02) this.take(POSES.resting, parts.gripping);
    else if (isStartled) this.take(canArch ? POSES.raised : POSES.reared, parts.splayed);
    else if (chore === 'count') this.take(POSES.blindfold, parts.splayed);
    else {
      const isSpinning = canArch && chore === 'spin';
      const isDangling = canArch && !isSpinning && this.side > 0;
      if (isSpinning) this.take(POSES.spinning, parts.splayed);
      else if (isDangling) this.take(POSES.dangling, parts.gripping);
      else this.take(POSES.looming, parts.flinging);
      this.wanted.swing += beat * DIP + (isSpinning && this.side < 0 ? STOOP : 0);
      this.wanted.bend += waver(time, isDangling ? 0.625 : 0.3, this.side) * SWAY;
      return isDangling;
    }
    return false;
  }
}
