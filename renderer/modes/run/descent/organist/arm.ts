import { clamp, lerp, progress, TAU } from '../../../../../game/core/maths';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import { FINGERS, FOLDED_HAND, JOINTS, PLAYING_HAND, RAISED_HAND } from './hand-poses';
import { KEY_WIDTH } from './layout';
import type { OrganistBearing } from './looks';

const REST = { x: 240, y: -356 };
const RAISED = { x: 398, y: -282 };
const FOLDED = { x: 208, y: -266 };
/** The wrist keeps clear of his face, and the fingers reach for what it cannot. */
const NEAREST_X = 210;
const NEAREST_SLAM_X = 168;
const FURTHEST_X = 252;
const FINGER_GAP = KEY_WIDTH * 2;
const LONGEST_REACH = 46;
const CHORD_TICKS = 8;
const HOLD_TICKS = 8;
const STROKE_TICKS = 5;
/** For so long before a slam, the hand leaves its other notes to play themselves. */
const SLAM_REAR_TICKS = 30;
const SLAM_FALL_TICKS = 7;
const PATIENCE_SECONDS = 0.9;
/** The hand that conducts comes down only so long before a note, and leaves so soon after. */
const CONDUCTOR_LEAD_TICKS = 16;
const CONDUCTOR_PATIENCE_SECONDS = 0.08;
/** Keys nearer the centre than this obey it without being touched. */
const CONDUCTOR_NEAREST_X = 190;
const FINGER_LIFT = 24;
const TIP_X = JOINTS * 2 - 2;
/** Of a fingertip's reach and of its lift, the shares that each joint takes, out of `WHOLE`. */
const REACH_SHARES = [0, 30, 114, 256];
const LIFT_SHARES = [0, 148, 209, 256];
const WHOLE_BITS = 8;
const WHOLE = 1 << WHOLE_BITS;
const CLENCH = 4;
const TURN_LAG = 18;

const blend = (from: number, to: number, share: number) =>
  from + (Math.imul(to - from, share) >> WHOLE_BITS);

/** Poses one arm from the gestures on its side. All of it is worked out as if on the right. */
export class Arm {
  x = REST.x;
  y = REST.y;
  elbowX = 0;
  elbowY = 0;
  angle = 0;
  /** Each finger's joints in turn, as x and y from the wrist. Whole pixels make no garbage. */
  readonly joints = new Int16Array(FINGERS * JOINTS * 2);
  raise = 0;
  /** How far the elbow has come down beside the arena. */
  drop = 0;
  private readonly lift = new Float32Array(FINGERS);
  private readonly reach = new Float32Array(FINGERS);
  private readonly notes = new Array<Cue | null>(FINGERS).fill(null);
  private overX = REST.x;
  private idleSeconds = PATIENCE_SECONDS;

  constructor(readonly side: number) {}

  /** `edge` is how far from the centre the window ends, in stage pixels. */
  update(bearing: OrganistBearing, cues: Cues, edge: number, seconds: number): void {
    const { time, peace, beat } = bearing;
    const next = this.nextCue(cues);
    this.idleSeconds = next ? 0 : this.idleSeconds + seconds;
    const idleX = this.isHolding ? this.overX : REST.x + waver(time, 0.2, this.side) * 14;
    const wantedX = next ? this.middleOfChord(cues, next) : idleX;
    this.overX = approach(this.overX, wantedX, next ? 20 : 3, seconds);
    const raise = this.wantedRaise(bearing, next);
    this.raise = approach(this.raise, raise, next && raise === 0 ? 26 : 18, seconds);
    const sweep = Math.sin(time * Math.PI + this.side);
    const raisedX = Math.min(RAISED.x, edge - 76) + sweep * 12;
    const raisedY = RAISED.y + beat * 8 - bearing.roar * 14;
    const restY = REST.y + bearing.y * 0.4 + cues.greatest('flash', 'slam', this.side) * 10;
    this.x = lerp(
      approach(this.x, lerp(this.overX, raisedX, this.raise), 40, seconds),
      FOLDED.x,
      peace,
    );
    this.y =
      lerp(lerp(restY, raisedY, this.raise), FOLDED.y, peace) - Math.sin(this.raise * Math.PI) * 16;
    this.angle = this.raise * (sweep * 0.12 + 0.12 + bearing.flinch * 0.4);
    // An elbow that dropped any nearer the centre would be lost behind the arena.
    this.drop = Math.min(1, this.raise * 2) * progress(this.x, FURTHEST_X, RAISED.x - 20);
    this.elbowX = this.x + lerp(196, 54, this.drop);
    this.elbowY = this.y + lerp(lerp(74, 30, peace), 122, this.drop) + bearing.y * 0.5;
    this.dealNotes(cues);
    for (let finger = 0; finger < FINGERS; finger++) {
      this.play(finger, bearing, seconds);
      this.bend(finger, bearing);
    }
  }

  get isConductor(): boolean {
    return this.side > 0;
  }

  /** It stays on the keys that it last played while they ring. */
  private get isHolding(): boolean {
    return this.idleSeconds < (this.isConductor ? CONDUCTOR_PATIENCE_SECONDS : PATIENCE_SECONDS);
  }

  private isMine(cue: Cue): boolean {
    const isByHand = cue.gesture === 'key' || cue.gesture === 'slam';
    return isByHand && cue.side === this.side && cue.ticksLeft > -HOLD_TICKS;
  }

  private nextCue({ all }: Cues): Cue | null {
    let next: Cue | null = null;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!this.isMine(cue)) continue;
      if (cue.gesture === 'slam' && cue.ticksLeft < SLAM_REAR_TICKS) return cue;
      const canWait = cue.ticksLeft > CONDUCTOR_LEAD_TICKS || cue.x < CONDUCTOR_NEAREST_X;
      if (this.isConductor && canWait) continue;
      if (!next || cue.ticksLeft < next.ticksLeft) next = cue;
    }
    return next;
  }

  /** Always over a spout, so that each finger has a key of its own. */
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
    return clamp(Math.round(sum / notes / FINGER_GAP) * FINGER_GAP, NEAREST_X, FURTHEST_X);
  }

  private wantedRaise(bearing: OrganistBearing, next: Cue | null): number {
    if (next) {
      const isRearing = next.ticksLeft > SLAM_FALL_TICKS && next.ticksLeft < SLAM_REAR_TICKS;
      return next.gesture === 'slam' && isRearing ? 1 : 0;
    }
    if (bearing.peace > 0.02 || bearing.collapse > 0 || bearing.bow > 0.5) return 0;
    if (Math.max(bearing.roar, bearing.gloat, bearing.flinch) > 0.3) return 1;
    // The other hand stays low, under what he says.
    return this.isConductor && !this.isHolding ? 1 : 0;
  }

  /** Gives each finger the soonest of the notes that lie under it. */
  private dealNotes({ all }: Cues): void {
    const { notes } = this;
    notes.fill(null);
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!this.isMine(cue)) continue;
      const place = Math.round((Math.abs(cue.x) - this.overX) / FINGER_GAP) + (FINGERS >> 1);
      const nearest = clamp(place, 0, FINGERS - 1);
      for (let finger = 0; finger < FINGERS; finger++) {
        const held = notes[finger];
        const isUnder = finger === nearest || cue.gesture === 'slam';
        if (isUnder && (!held || cue.ticksLeft < held.ticksLeft)) notes[finger] = cue;
      }
    }
  }

  /** A finger rears over its next key, and comes down as the note sounds. */
  private play(finger: number, { time, vigour }: OrganistBearing, seconds: number): void {
    const note = this.notes[finger];
    const tipX = PLAYING_HAND[finger][TIP_X];
    const lift = note
      ? lerp(-0.1, 1, progress(note.ticksLeft, 1, STROKE_TICKS))
      : (0.15 + Math.max(0, Math.sin(time * TAU + finger * 0.9)) ** 3 * 0.45) * vigour;
    let reach = 0;
    if (note?.gesture === 'slam') reach = tipX * 0.2;
    else if (note)
      reach = clamp(Math.abs(note.x) - this.overX - tipX, -LONGEST_REACH, LONGEST_REACH);
    if (!note && this.isHolding && this.lift[finger] < 0) return;
    this.lift[finger] = approach(this.lift[finger], lift, 45, seconds);
    this.reach[finger] = approach(this.reach[finger], reach, 22, seconds);
  }

  private bend(finger: number, { peace, beat, look }: OrganistBearing): void {
    const { joints } = this;
    const flourish = this.isConductor ? look.flourish : RAISED_HAND;
    // Rounding can give a minus zero, which is no whole number to V8.
    const reach = Math.round(this.reach[finger]) | 0;
    const lift = Math.round(this.lift[finger] * FINGER_LIFT) | 0;
    const clench = Math.round(beat * CLENCH);
    const folded = Math.round(peace * WHOLE);
    // The fingers turn over one after another, so that the hand never lies flat.
    const turn = Math.round(this.raise * WHOLE * 1.5) - finger * TURN_LAG;
    for (let at = 0; at < JOINTS * 2; at++) {
      const joint = at >> 1;
      const shift =
        at & 1 ? blend(0, 0 - lift, LIFT_SHARES[joint]) : blend(0, reach, REACH_SHARES[joint]);
      const raised = blend(flourish[finger][at], 0, clench * joint);
      const turned = clamp(turn - (JOINTS - 1 - joint) * TURN_LAG, 0, WHOLE);
      const posed = blend(PLAYING_HAND[finger][at] + shift, raised, turned);
      joints[finger * JOINTS * 2 + at] = blend(posed, FOLDED_HAND[finger][at], folded);
    }
  }
}
