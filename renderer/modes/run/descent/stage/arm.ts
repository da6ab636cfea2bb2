import { clamp, lerp, progress } from '../../../../../game/core/maths';
import type { Bearing } from './bearing';
import type { Cue, Cues } from './cues';
import { FINGERS, FOLDED_HAND, JOINTS, PLAYING_HAND, RAISED_HAND } from './hand-poses';
import { approach, waver } from './motion';

const REST = { x: 222, y: -383 };
const RAISED = { x: 396, y: -290 };
const FOLDED = { x: 158, y: -272 };
/** The wrist keeps clear of his face, and the fingers reach for what it cannot. */
const NEAREST_X = 158;
const NEAREST_SLAM_X = 104;
const FURTHEST_X = 268;
const LONGEST_REACH = 66;
const CHORD_TICKS = 8;
const HOLD_TICKS = 6;
const STROKE_TICKS = 5;
/** For so long before a slam, the hand leaves its other notes to play themselves. */
const SLAM_REAR_TICKS = 30;
const SLAM_FALL_TICKS = 7;
const PATIENCE_SECONDS = 0.7;
const FINGER_LIFT = 26;
const TIP_X = JOINTS * 2 - 2;

/** Poses one arm from the gestures on its side. All of it is worked out as if on the right. */
export class Arm {
  x = REST.x;
  y = REST.y;
  elbowX = 0;
  elbowY = 0;
  angle = 0;
  /** Each finger's joints in turn, as x and y from the wrist. */
  readonly joints = new Float32Array(FINGERS * JOINTS * 2);
  /** How brightly each fingertip burns. */
  readonly heat = new Float32Array(FINGERS);
  raise = 0;
  private readonly lift = new Float32Array(FINGERS);
  private readonly reach = new Float32Array(FINGERS);
  private overX = REST.x;
  private idleSeconds = PATIENCE_SECONDS;

  /** A ghost's arm is given the one that it shadows, and is raised whenever that is not. */
  constructor(
    readonly side: number,
    private readonly shadowed: Arm | null = null,
  ) {}

  /** `edge` is how far from the centre the window ends, in stage pixels. */
  update(bearing: Bearing, cues: Cues, edge: number, seconds: number): void {
    const { time, peace, beat } = bearing;
    const next = this.nextCue(cues);
    this.idleSeconds = next ? 0 : this.idleSeconds + seconds;
    const idleX = REST.x + waver(time, 0.2, this.side) * 14;
    const wantedX = next ? this.middleOfChord(cues, next) : idleX;
    this.overX = approach(this.overX, wantedX, next ? 20 : 3, seconds);
    const raise = this.wantedRaise(bearing, cues, next);
    this.raise = approach(this.raise, raise, next && raise === 0 ? 26 : 12, seconds);
    const sweep = Math.sin(time * Math.PI + this.side);
    const raisedX = next ? this.overX + 110 : Math.min(RAISED.x, edge - 76) + sweep * 12;
    const raisedY =
      (next || this.shadowed ? RAISED.y - 30 : RAISED.y) + beat * 8 - bearing.roar * 14;
    const restY = REST.y + bearing.y * 0.4 + cues.greatest('flash', 'slam', this.side) * 10;
    this.x = lerp(
      approach(this.x, lerp(this.overX, raisedX, this.raise), 40, seconds),
      FOLDED.x,
      peace,
    );
    this.y =
      lerp(lerp(restY, raisedY, this.raise), FOLDED.y, peace) - Math.sin(this.raise * Math.PI) * 44;
    this.angle = this.raise * (sweep * 0.12 + 0.12 + bearing.flinch * 0.4);
    // An elbow that dropped any nearer the centre would be lost behind the arena.
    const drop = Math.min(1, this.raise * 2) * progress(this.x, FURTHEST_X, RAISED.x - 20);
    this.elbowX = this.x + lerp(190, 56, drop);
    this.elbowY = this.y + lerp(lerp(88, 30, peace), 118, drop) + bearing.y * 0.5;
    for (let finger = 0; finger < FINGERS; finger++) {
      this.play(finger, bearing, cues, seconds);
      this.bend(finger, bearing);
    }
  }

  private isMine(cue: Cue): boolean {
    const isByHand = cue.gesture === 'key' || cue.gesture === 'slam';
    return !this.shadowed && isByHand && cue.side === this.side && cue.ticksLeft > -HOLD_TICKS;
  }

  private nextCue({ all }: Cues): Cue | null {
    let next: Cue | null = null;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!this.isMine(cue)) continue;
      if (cue.gesture === 'slam' && cue.ticksLeft < SLAM_REAR_TICKS) return cue;
      if (!next || cue.ticksLeft < next.ticksLeft) next = cue;
    }
    return next;
  }

  private middleOfChord({ all }: Cues, first: Cue): number {
    if (first.gesture === 'slam') return clamp(Math.abs(first.x), NEAREST_SLAM_X, FURTHEST_X);
    let sum = 0;
    let notes = 0;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!this.isMine(cue) || cue.ticksLeft > first.ticksLeft + CHORD_TICKS) continue;
      sum += Math.abs(cue.x);
      notes++;
    }
    return clamp(sum / notes + 10, NEAREST_X, FURTHEST_X);
  }

  private wantedRaise(bearing: Bearing, cues: Cues, next: Cue | null): number {
    if (this.shadowed) return this.shadowed.raise < 0.5 || this.shadowed.idleSeconds === 0 ? 1 : 0;
    if (next) return next.gesture === 'slam' && next.ticksLeft > SLAM_FALL_TICKS ? 1 : 0;
    if (bearing.peace > 0.02 || bearing.collapse > 0 || bearing.bow > 0.5) return 0;
    const isMoved = Math.max(bearing.roar, bearing.gloat, bearing.flinch, bearing.shout) > 0.3;
    const conducts = this.side < 0 || cues.greatest('charge', 'horn', this.side) > 0;
    return isMoved || (conducts && this.idleSeconds > PATIENCE_SECONDS) ? 1 : 0;
  }

  private nearestFinger(x: number): number {
    let nearest = 0;
    for (let finger = 1; finger < FINGERS; finger++) {
      const gap = Math.abs(x - PLAYING_HAND[finger][TIP_X]);
      if (gap < Math.abs(x - PLAYING_HAND[nearest][TIP_X])) nearest = finger;
    }
    return nearest;
  }

  /** A finger rears over its next key, and comes down as the note sounds. */
  private play(finger: number, { time, vigour }: Bearing, { all }: Cues, seconds: number): void {
    const drumming = Math.max(0, Math.sin(time * Math.PI * 2 + finger * 0.9)) ** 3;
    let lift = (0.15 + drumming * 0.45) * vigour;
    let reach = 0;
    let soonest = Infinity;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!this.isMine(cue) || cue.ticksLeft >= soonest) continue;
      const x = Math.abs(cue.x) - this.overX;
      const isSlam = cue.gesture === 'slam';
      if (!isSlam && this.nearestFinger(x) !== finger) continue;
      soonest = cue.ticksLeft;
      lift = lerp(-0.2, 1, progress(cue.ticksLeft, 1, STROKE_TICKS));
      const tipX = PLAYING_HAND[finger][TIP_X];
      reach = isSlam ? tipX * 0.2 : clamp(x - tipX, -LONGEST_REACH, LONGEST_REACH);
    }
    this.lift[finger] = approach(this.lift[finger], lift, 45, seconds);
    this.reach[finger] = approach(this.reach[finger], reach, 22, seconds);
    this.heat[finger] = soonest <= 1 ? 1 : approach(this.heat[finger], 0, 7, seconds);
  }

  private bend(finger: number, { time, peace, beat }: Bearing): void {
    const { joints, raise } = this;
    const clench = waver(time, 0.5, finger * 0.3) * 0.05 + beat * 0.05;
    for (let joint = 0; joint < JOINTS; joint++) {
      const share = joint / (JOINTS - 1);
      for (let axis = 0; axis < 2; axis++) {
        const at = joint * 2 + axis;
        const shift = axis
          ? -this.lift[finger] * FINGER_LIFT * Math.sqrt(share)
          : this.reach[finger] * share * share;
        const playing = PLAYING_HAND[finger][at] + shift;
        const raised = RAISED_HAND[finger][at] * (1 - clench * share * 2);
        // The fingers turn over one after another, so that the hand never lies flat.
        const turned = clamp(raise * 1.5 - (1 - share) * 0.2 - finger * 0.075, 0, 1);
        const posed = lerp(playing, raised, turned);
        joints[finger * JOINTS * 2 + at] = lerp(posed, FOLDED_HAND[finger][at], peace);
      }
    }
  }
}
