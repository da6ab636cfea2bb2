/** As if on the right: the wrist, the way that the hand points, and the elbow. */
export type Pose = readonly [x: number, y: number, angle: number, elbowX: number, elbowY: number];

export interface Station {
  readonly side: -1 | 1;
  readonly shoulder: readonly [x: number, y: number];
  /** The gestures that it makes: those over the roller, or those at a side wall. */
  readonly works: 'roller' | 'wall';
  readonly holds: 'needle' | 'shears' | null;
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
  shoulder: [200, -190],
  flung: [500, -20, 1.5, 450, -160],
  folded: [400, 20, 1.8, 440, -110],
  fallen: [390, 70, 1.6, 400, -80],
} as const;

const UPPER = {
  works: 'roller',
  size: 1.22,
  flung: [560, -370, 4.5, 480, -230],
  folded: [340, -250, 3.05, 500, -230],
  fallen: [440, -90, 1.8, 450, -250],
} as const;

const GRIPPING: Pose = [402, -18, 1.86, 432, -150];
const CUTTING: Pose = [462, -4, 2.28, 456, -152];

/** Back to front. No two are posed alike. */
export const STATIONS: readonly Station[] = [
  { ...LOWER, side: -1, holds: null, size: 0.95, rest: GRIPPING, close: GRIPPING },
  { ...LOWER, side: 1, holds: 'shears', size: 1, rest: CUTTING, close: CUTTING },
  {
    ...UPPER,
    side: -1,
    holds: null,
    shoulder: [232, -290],
    rest: [446, -252, 2.98, 580, -330],
    close: [300, -410, 2.1, 420, -470],
  },
  {
    ...UPPER,
    side: 1,
    holds: 'needle',
    shoulder: [228, -304],
    rest: [512, -338, 3.6, 572, -196],
    close: [336, -510, 3.15, 420, -390],
  },
];
