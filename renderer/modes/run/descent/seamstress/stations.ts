import type { Gesture } from '../../../../../game/run/descent/boss';

/** As if on the right: where the fingers meet, the way that the hand points, and the elbow. */
export type Pose = readonly [x: number, y: number, angle: number, elbowX: number, elbowY: number];

export interface Station {
  readonly shoulder: readonly [x: number, y: number];
  /** The gestures that it makes: those over the roller, those at a side wall, or none. */
  readonly works: 'roller' | 'wall' | null;
  /** Between gestures, the left hand and the right hold the tools for these. */
  readonly tools: readonly [Gesture | null, Gesture | null];
  readonly rest: Pose;
  /** At rest in a narrow window. */
  readonly close: Pose;
  readonly flung: Pose;
  readonly folded: Pose;
  readonly fallen: Pose;
}

/** Back to front. The first pair holds the skies together. */
export const STATIONS: readonly Station[] = [
  {
    shoulder: [230, -215],
    works: null,
    tools: [null, null],
    rest: [512, -418, -1.5, 500, -196],
    close: [236, -590, -1.75, 290, -350],
    flung: [620, -410, -0.8, 450, -240],
    folded: [590, -300, -0.3, 400, -190],
    fallen: [560, 30, 1.3, 470, -200],
  },
  {
    shoulder: [250, -130],
    works: 'wall',
    tools: ['draw', 'pin'],
    rest: [384, 92, 1.85, 446, -116],
    close: [384, 92, 1.85, 446, -116],
    flung: [440, 70, 1.4, 420, -150],
    folded: [376, 110, 1.7, 420, -110],
    fallen: [372, 170, 1.5, 380, -80],
  },
  {
    shoulder: [150, -236],
    works: 'roller',
    tools: ['snip', 'stitch'],
    rest: [214, -322, 2.85, 420, -272],
    close: [176, -318, 2.7, 370, -290],
    flung: [270, -440, 4.3, 390, -250],
    folded: [112, -230, 3.0, 330, -250],
    fallen: [190, -214, 2.7, 420, -236],
  },
];
