import { lerp, progress } from '../core/maths';
import { makePose, type Pose } from './pose';
import { yawed } from './transform';
import { add, distance, subtract, type V3 } from './vector';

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

/** Gives a function that reads one number off a smooth curve through four keys. */
function curveAt(keys: readonly Key[], tick: number) {
  let index = 0;
  while (index < keys.length - 2 && tick > keys[index + 1].tick) index++;
  const a = keys[index - 1] ?? keys[index];
  const b = keys[index];
  const c = keys[index + 1] ?? b;
  const d = keys[index + 2] ?? c;
  const share = EASES[c.ease](progress(tick, b.tick, c.tick));
  const span = c.tick - b.tick;
  const [lead, trail] = [span / (b.tick - a.tick || 1), span / (d.tick - c.tick || 1)];
  const rest = 1 - share;
  const read = (first: number, from: number, to: number, last: number) => {
    if (from === to) return from;
    const leaving = slopeBetween((from - first) * lead, to - from);
    const arriving = slopeBetween(to - from, (last - to) * trail);
    return (
      lerp(from, to, share * share * (3 - 2 * share)) +
      share * rest * (leaving * rest - arriving * share)
    );
  };
  const vector = (p: V3, q: V3, r: V3, s: V3): V3 => [
    read(p[0], q[0], r[0], s[0]),
    read(p[1], q[1], r[1], s[1]),
    read(p[2], q[2], r[2], s[2]),
  ];
  return { a: a.pose, b: b.pose, c: c.pose, d: d.pose, share, read, vector };
}

/** How far the move has carried the fighter by a tick. */
export function travelAt({ keys }: Move, tick: number): V3 {
  const { a, b, c, d, vector } = curveAt(keys, tick);
  return vector(a.travel, b.travel, c.travel, d.travel);
}

/** The pose at any moment, between ticks too. */
export function sample({ keys }: Move, tick: number): Pose {
  const { a, b, c, d, share, read, vector } = curveAt(keys, tick);
  const pose: { -readonly [Name in keyof Pose]: Pose[Name] } = makePose(
    (name) => vector(a[name], b[name], c[name], d[name]),
    (name) => read(a[name], b[name], c[name], d[name]),
  );
  for (const foot of FEET) {
    // A foot that goes from one spot on the ground to another is lifted on the way.
    const isStep = b[foot][1] === 0 && c[foot][1] === 0;
    const height = isStep ? Math.min(0.11, distance(b[foot], c[foot]) * 0.4) : 0;
    const lifted = add(pose[foot], [0, height * 4 * share * (1 - share), 0]);
    pose[foot] = yawed(subtract(lifted, pose.travel), -pose.spin);
  }
  return pose;
}
