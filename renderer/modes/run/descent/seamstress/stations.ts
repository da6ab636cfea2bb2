import type { Part } from '../stage/atlas';
import { CUFFS, FINGERTIPS, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** In radians, clockwise as if on the right: the arm about its shoulder, and the hand about its cuff. */
export type Pose = readonly [swing: number, flex: number];
type Place = readonly [x: number, y: number];

export interface Station {
  readonly side: -1 | 1;
  readonly shoulder: Place;
  /** From the shoulder. */
  readonly cuff: Place;
  /** The gestures that it makes: those over the roller, or those at a side wall. */
  readonly works: 'roller' | 'wall';
  readonly sleeve: Part;
  readonly hand: Part;
  /** The points of its needles. It works with the second, or with the only one. */
  readonly tips: readonly Place[];
  readonly size: number;
  readonly rest: Pose;
  /** At rest in a narrow window. */
  readonly close: Pose;
  readonly flung: Pose;
  readonly folded: Pose;
  readonly fallen: Pose;
}

const LOWER = {
  works: 'wall',
  shoulder: [268, -96],
  cuff: CUFFS.lower,
  sleeve: parts.lowerSleeve,
  hand: parts.casting,
  tips: FINGERTIPS.casting,
  size: 0.9,
  close: [0, 0],
  flung: [-0.22, 0.1],
  folded: [0.08, -0.25],
  fallen: [0.2, -0.45],
} as const;

const UPPER = {
  works: 'roller',
  shoulder: [160, -268],
  cuff: CUFFS.upper,
  sleeve: parts.upperSleeve,
  flung: [-0.04, 0.26],
  folded: [0.16, -0.2],
  fallen: [0.5, -0.3],
} as const;

/** Back to front. */
export const STATIONS: readonly Station[] = [
  { ...LOWER, side: -1, rest: [-0.03, -0.04] },
  { ...LOWER, side: 1, rest: [0.02, -0.16] },
  {
    ...UPPER,
    rest: [0.02, -0.06],
    close: [-0.98, 0.4],
    side: -1,
    hand: parts.plucking,
    tips: FINGERTIPS.plucking,
    size: 1.05,
  },
  {
    ...UPPER,
    rest: [-0.03, 0.14],
    close: [-0.78, 0.16],
    side: 1,
    hand: parts.stabbing,
    tips: FINGERTIPS.stabbing,
    size: 1.1,
  },
];
