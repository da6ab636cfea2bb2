interface Seat {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** In the picture's units. */
export const FIRE_X = 700;
export const HERO: Seat = { x: 536, y: 598, size: 270 };
export const SPEAKER: Seat = { x: 862, y: 600, size: 262 };

/** They fill in this order: round the fire, then further off, and at last on whatever can be climbed. */
export const SEATS: readonly Seat[] = [
  [636, 532, 158],
  [768, 528, 152],
  [1010, 566, 184],
  [392, 556, 176],
  [1108, 540, 154],
  [286, 536, 150],
  [842, 150, 104],
  [700, 494, 116],
  [352, 380, 100],
  [1022, 150, 104],
  [958, 514, 128],
  [462, 506, 124],
  [1196, 520, 136],
  [204, 520, 132],
  [716, 340, 96],
  [566, 492, 112],
  [1132, 160, 96],
  [1128, 466, 104],
  [120, 512, 122],
  [1206, 448, 100],
  [666, 420, 90],
  [822, 500, 112],
  [1238, 210, 88],
  [1054, 500, 110],
  [50, 506, 116],
  [1170, 300, 88],
  [892, 496, 104],
].map(([x, y, size]) => ({ x, y, size }));
