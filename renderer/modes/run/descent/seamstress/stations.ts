/** As if on the right: where the fingers meet, the way that the hand points, and the elbow. */
export type Pose = readonly [x: number, y: number, angle: number, elbowX: number, elbowY: number];

export interface Station {
  readonly shoulder: readonly [x: number, y: number];
  /** The gestures that it makes: those over the roller, those at a side wall, or none. */
  readonly works: 'roller' | 'wall' | null;
  readonly rest: Pose;
  /** At rest in a narrow window. */
  readonly close: Pose;
  readonly flung: Pose;
  readonly folded: Pose;
  readonly fallen: Pose;
}

/** Back to front. The first pair holds up her shears and her needle. */
export const STATIONS: readonly Station[] = [
  {
    shoulder: [140, -272],
    works: null,
    rest: [536, -316, -1.9, 530, -140],
    close: [226, -590, -1.75, 300, -350],
    flung: [630, -380, -0.9, 480, -220],
    folded: [600, -300, -0.6, 440, -170],
    fallen: [560, 40, 1.4, 470, -190],
  },
  {
    shoulder: [150, -250],
    works: 'wall',
    rest: [366, 84, 2.45, 492, -96],
    close: [366, 84, 2.45, 492, -96],
    flung: [440, 80, 1.8, 470, -150],
    folded: [376, 130, 1.8, 440, -100],
    fallen: [380, 180, 1.6, 400, -70],
  },
  {
    shoulder: [116, -296],
    works: 'roller',
    rest: [262, -236, 2.6, 446, -356],
    close: [216, -246, 2.35, 370, -430],
    flung: [290, -430, 4.0, 440, -290],
    folded: [170, -236, 3.0, 400, -290],
    fallen: [220, -214, 2.9, 450, -250],
  },
];
