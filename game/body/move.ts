import { lerp, progress } from '../core/maths';
import { allocateVector } from './frame-allocator';
import { makePose, type Pose, type Scalar, type Vector } from './pose';
import { yawed } from './transform';
import { add, distance, subtract, type V3, vector } from './vector';

const EASES = {
  through: (share: number) => share,
  in: (share: number) => share * (0.4 + 0.6 * share),
  out: (share: number) => share * (2 - share),
};

/** What has changed by a tick, and how that is approached. A foot that is not named stays put. */
export type Step = readonly [tick: number, change: Partial<Pose>, ease?: keyof typeof EASES];

interface Key {
  readonly tick: number;
  readonly ease: keyof typeof EASES;
  /** Its feet are on the ground's axes, where the move began, so a planted one repeats its value. */
  readonly pose: Pose;
}

/** In ticks. */
export interface Timing {
  readonly startUp: number;
  readonly active: number;
  readonly recovery: number;
}

export interface Move extends Timing {
  readonly keys: readonly Key[];
  readonly ticks: number;
}

const FEET = ['footL', 'footR'] as const;
/** A foot that is put down nearer than this to where it stands is left there. */
const SHORTEST_STEP = 0.07;

/** Without `timing`, the move is all recovery. */
export function createMove(start: Pose, steps: readonly Step[], timing?: Timing): Move {
  const keys: Key[] = [{ tick: 0, ease: 'through', pose: start }];
  for (const [tick, change, ease = 'through'] of steps) {
    const last = keys[keys.length - 1].pose;
    const pose = { ...last, ...change };
    for (const foot of FEET) {
      const spot = change[foot] && add(yawed(change[foot], pose.spin), pose.travel);
      pose[foot] = spot && distance(spot, last[foot]) > SHORTEST_STEP ? spot : last[foot];
    }
    keys.push({ tick, ease, pose });
  }
  const { tick: ticks } = keys[keys.length - 1];
  const { startUp = 0, active = 0 } = timing ?? {};
  return { keys, ticks, startUp, active, recovery: ticks - startUp - active };
}

export function lastPose(move: Move): Pose {
  return sample(move, move.ticks);
}

/** Zero at a peak or a hold, which keeps a curve from overshooting its keys. */
function slopeBetween(before: number, after: number): number {
  return before * after > 0 ? (2 * before * after) / (before + after) : 0;
}

/** The four keys around one moment, and a smooth curve through each of their numbers. */
class Curve {
  private readonly before: Pose;
  readonly from: Pose;
  readonly to: Pose;
  private readonly after: Pose;
  /** How far the moment is from `from` to `to`. */
  readonly share: number;
  /** The length of that span, over those on either side of it. */
  private readonly lead: number;
  private readonly trail: number;

  constructor(keys: readonly Key[], tick: number) {
    let index = 0;
    while (index < keys.length - 2 && tick > keys[index + 1].tick) index++;
    const from = keys[index];
    const before = index > 0 ? keys[index - 1] : from;
    const to = keys[index + 1] ?? from;
    const after = keys[index + 2] ?? to;
    const span = to.tick - from.tick;
    this.before = before.pose;
    this.from = from.pose;
    this.to = to.pose;
    this.after = after.pose;
    this.share = EASES[to.ease](progress(tick, from.tick, to.tick));
    this.lead = span / (from.tick - before.tick || 1);
    this.trail = span / (after.tick - to.tick || 1);
  }

  vector(name: Vector): V3 {
    const { before, from, to, after } = this;
    const out = allocateVector();
    for (let axis = 0; axis < 3; axis++)
      out[axis] = this.read(
        before[name][axis],
        from[name][axis],
        to[name][axis],
        after[name][axis],
      );
    return out;
  }

  scalar(name: Scalar): number {
    const { before, from, to, after } = this;
    return this.read(before[name], from[name], to[name], after[name]);
  }

  private read(before: number, from: number, to: number, after: number): number {
    if (from === to) return from;
    const { share } = this;
    const rest = 1 - share;
    const leaving = slopeBetween((from - before) * this.lead, to - from);
    const arriving = slopeBetween(to - from, (after - to) * this.trail);
    return (
      lerp(from, to, share * share * (3 - 2 * share)) +
      share * rest * (leaving * rest - arriving * share)
    );
  }
}

/** How far the move has carried the fighter by a tick. */
export function travelAt({ keys }: Move, tick: number): V3 {
  return new Curve(keys, tick).vector('travel');
}

/** The pose at any moment, between ticks too. */
export function sample({ keys }: Move, tick: number): Pose {
  const curve = new Curve(keys, tick);
  const { from, to, share } = curve;
  const pose = makePose(
    (name) => curve.vector(name),
    (name) => curve.scalar(name),
  );
  for (const foot of FEET) {
    // A foot that goes from one spot on the ground to another is lifted on the way.
    const isStep = from[foot][1] === 0 && to[foot][1] === 0;
    const height = isStep ? Math.min(0.11, distance(from[foot], to[foot]) * 0.4) : 0;
    const lifted = add(pose[foot], vector(0, height * 4 * share * (1 - share), 0));
    pose[foot] = yawed(subtract(lifted, pose.travel), -pose.spin);
  }
  return pose;
}
