import type { Part } from '../stage/atlas';
import { NAILS, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** In radians, clockwise as if on the right: the arm about its shoulder, and the forearm about its elbow. */
export type Pose = readonly [swing: number, flex: number];
type Place = readonly [x: number, y: number];

export interface Station {
  readonly side: -1 | 1;
  readonly shoulder: Place;
  /** Its other poses are measured from this one. */
  readonly set: Pose;
  /** The size of its upper arm. */
  readonly reach: number;
  /** The gestures that it makes: those over the roller, or those at a side wall. */
  readonly works: 'roller' | 'wall';
  readonly hand: Part;
  /** The points of its needles. It works with the second, or with the only one. */
  readonly tips: readonly Place[];
  readonly size: number;
  /** At rest in a narrow window. */
  readonly close: Pose;
  readonly flung: Pose;
  readonly folded: Pose;
  readonly fallen: Pose;
}

const LOWER = {
  works: 'wall',
  shoulder: [250, -186],
  reach: 1.04,
  size: 0.84,
  close: [0, 0],
  flung: [-0.16, 0.1],
  folded: [0.08, -0.25],
  fallen: [0.2, -0.6],
} as const;

const UPPER = {
  works: 'roller',
  shoulder: [170, -240],
  reach: 1,
  size: 1,
  flung: [-0.08, 0.3],
  folded: [0.12, -0.4],
  fallen: [0.4, -0.8],
} as const;

/** Back to front. The last holds her great needle. */
export const STATIONS: readonly Station[] = [
  { ...LOWER, side: -1, set: [0.3, -0.84], hand: parts.flungHand, tips: NAILS.flung },
  { ...LOWER, side: 1, set: [0.42, -0.7], hand: parts.pinchHand, tips: NAILS.pinch },
  {
    ...UPPER,
    side: -1,
    set: [0.17, 0.56],
    close: [-1, 0.2],
    hand: parts.harpHand,
    tips: NAILS.harp,
  },
  {
    ...UPPER,
    side: 1,
    set: [0.2, 0.8],
    close: [-0.9, 0.2],
    hand: parts.needleHand,
    tips: NAILS.needle,
  },
];
