// One move made into another.

import type { Move } from './move';
import type { Pose } from './pose';
import { add } from './vector';

/** The change must leave the feet alone. */
function reshaped(move: Move, change: (pose: Pose, index: number) => Partial<Pose>): Move {
  const keys = move.keys.map((key, index) => ({
    ...key,
    pose: { ...key.pose, ...change(key.pose, index) },
  }));
  return { ...move, keys };
}

/** The same poses, over another number of ticks. It is all recovery. */
export function retimed({ keys, ticks: before }: Move, ticks: number): Move {
  const scaled = keys.map((key) => ({ ...key, tick: (key.tick * ticks) / before }));
  return { keys: scaled, ticks, startUp: 0, active: 0, recovery: ticks };
}

export interface Aim {
  /** How far the hips and the hands are raised, in metres. */
  readonly hips: number;
  readonly hands: number;
  /** How far the body and the weapon are tipped down, in degrees. */
  readonly lean: number;
  readonly dip: number;
}

/** An attack aimed higher or lower. It takes half of that on in the wind-up. */
export function aimed(move: Move, { hips, hands, lean, dip }: Aim): Move {
  return reshaped(move, (pose, index) => {
    const share = index === 0 || index === move.keys.length - 1 ? 0 : index === 1 ? 0.7 : 1;
    return {
      pelvis: add(pose.pelvis, [0, hips, 0], share),
      hips: add(pose.hips, [0, lean, 0], share),
      handL: add(pose.handL, [0, hands, 0], share),
      handR: add(pose.handR, [0, hands, 0], share),
      bladeR: add(pose.bladeR, [0, 0, dip], share),
    };
  });
}

/** A leaping cut, with a somersault on the way. */
export function somersaulting(leap: Move): Move {
  return reshaped(leap, (_, index) => ({ tumble: [0, 0, 215][index] ?? 360 }));
}
