import type { Segment } from '../../../../game/body/blade-path';
import { SCRATCH } from '../../../../game/body/frame-allocator';
import { sample, travelAt } from '../../../../game/body/move';
import { placement } from '../../../../game/body/placement';
import { solve } from '../../../../game/body/solve';
import { point } from '../../../../game/body/transform';
import { kept, mix, scale, type V3 } from '../../../../game/body/vector';
import { progress, QUARTER_TURN } from '../../../../game/core/maths';
import { limbAt } from '../../../../game/duel/rules/hitboxes';
import type { Technique } from '../../../../game/duel/technique';
import { WIDTH_PROFILES } from '../../../engine/effects/strokes';
import type { Actor } from './actor';
import { glow, HUES } from './colours';
import type { World } from './world';

/** In ticks: how often a limb is sampled, how long its arc is, and how far it overruns the hit. */
const ARC = { step: 0.4, ticks: 9, lead: 4, follow: 3 } as const;
/** A level cut is edge-on to the camera, so its wake sinks by this much for each metre nearer. */
const WAKE_TILT = 0.3;

/** For each sample, each limb, facing right from where the move began. */
const paths = new WeakMap<Technique, Segment[][]>();

function limbsAt({ move, limbs, blade }: Technique, tick: number): Segment[] {
  return SCRATCH.run(() => {
    const pose = sample(move, tick);
    const bones = solve(pose);
    const place = placement([pose.travel[2], 0, 0], QUARTER_TURN, pose.spin, 1);
    return limbs.map((limb) => {
      const [root, tip] = limbAt(bones, limb, blade);
      return [kept(point(place, mix(root, tip, 0.2))), kept(point(place, tip))];
    });
  });
}

function spanOf({ move }: Technique) {
  return {
    start: Math.max(0, move.startUp - ARC.lead),
    end: move.startUp + move.active + ARC.follow,
  };
}

function pathOf(technique: Technique): Segment[][] {
  const { start, end } = spanOf(technique);
  const length = Math.floor((end - start) / ARC.step) + 1;
  const path =
    paths.get(technique) ??
    Array.from({ length }, (_, index) => limbsAt(technique, start + index * ARC.step));
  paths.set(technique, path);
  return path;
}

/** The move is sampled between ticks, so an arc is round at any frame rate. */
export function drawArcs({ trails, topStrokes }: World, { fighter, tick, x }: Actor): void {
  const { action, facing, side, shadowTicks } = fighter;
  if (action.kind !== 'attack' || !action.technique.blow) return;
  const { technique } = action;
  const { start, end } = spanOf(technique);
  if (tick <= start || tick >= end + ARC.ticks) return;
  const indexAt = (moment: number) => Math.max(0, Math.ceil((moment - start) / ARC.step));
  const past = pathOf(technique)
    .slice(indexAt(tick - ARC.ticks), indexAt(tick))
    .reverse();
  const moments = tick < end ? [limbsAt(technique, tick), ...past] : past;
  if (moments.length < 3) return;

  const origin = x - travelAt(action.move, tick)[2] * facing;
  const strength = progress(tick, end + ARC.ticks, end);
  const heat = shadowTicks > 0 ? 1.9 : 1;
  for (const limb of technique.limbs.keys()) {
    const segments = moments.map((limbs, index): Segment => {
      const tilt = WAKE_TILT * progress(index, 0, moments.length / 3);
      const placed = (at: V3): V3 => [
        origin + at[0] * facing,
        Math.max(0, at[1] - at[2] * facing * tilt),
        at[2] * facing,
      ];
      return [placed(limbs[limb][0]), placed(limbs[limb][1])];
    });
    const last = segments.length - 1;
    trails.add(segments, scale(HUES[side], heat), strength);
    topStrokes.add(
      (share) => segments[Math.round((1 - share) * last)][1],
      glow(HUES[side], 2.6 * heat * strength),
      0.016 * heat,
      WIDTH_PROFILES.comet,
      last,
    );
  }
}
