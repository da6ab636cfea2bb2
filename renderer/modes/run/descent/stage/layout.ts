// Where the rooms' fixtures stand, on the right-hand side. The baker paints them there, and the
// stage lights them.

/** A candle stands on (x, y). */
export type Candle = readonly [x: number, y: number, height: number, radius: number];

export const KEYS = 30;
/** How much narrower the keyboard is at its back than at its front. */
export const KEYBOARD_TAPER = 0.93;
export const KEY_LENGTH = 32;

/** Each is a cubic from a horn's crown to its bell. */
export const HORNS = [
  [520, -300, 572, -120, 500, -84, 312, -90],
  [596, -376, 668, 30, 560, 108, 312, 90],
] as const;
export const BELL_X = 312;

/** Flues that burn, and the height of each one's mouth. */
export const FLUES = [
  [362, 12],
  [390, 8],
  [418, 2],
  [446, -6],
  [474, -16],
  [502, -28],
] as const;

const STAIR_CANDLES: readonly Candle[] = [
  [196, 392, 34, 5],
  [214, 396, 20, 4.5],
  [238, 486, 42, 6],
  [260, 490, 24, 5],
];

export const NAVE_CANDLES: readonly Candle[] = [
  [622, 140, 52, 5.5],
  [602, 146, 30, 5],
  [584, 150, 17, 4.5],
  [720, 130, 40, 5.5],
  ...STAIR_CANDLES,
];

export const CRYPT_CANDLES: readonly Candle[] = [
  [408, 74, 22, 4],
  [424, 76, 38, 4.6],
  [440, 77, 15, 4],
  [528, 76, 26, 4.2],
  [544, 75, 44, 4.8],
  [566, -118, 24, 5],
  [618, 150, 40, 5.5],
  [598, 154, 22, 5],
  [760, 76, 36, 4.8],
  ...STAIR_CANDLES,
];

/** Those on the altar burn cold, so that nothing beside the arena looks like a bullet. */
export const ALTAR_CANDLES: readonly Candle[] = [
  [196, -258, 40, 4.6],
  [214, -258, 24, 4.2],
  [238, -246, 52, 5],
  [258, -246, 30, 4.4],
  [276, -234, 20, 4.2],
];

export const LEDGE = { x: 480, y: 168 };
/** From the middle of the ledge. */
export const VANITAS_CANDLES: readonly Candle[] = [[-14, -58, 18, 4.6]];

/** Only a champion's room has them. This is the middle of the bowl's lip. */
export const BRAZIER = { x: 460, y: -136 };

/** The candles of a chandelier, from the hook that it hangs by. */
export const CHANDELIER_CANDLES: readonly Candle[] = [
  [-88, 204, 20, 3.8],
  [-58, 220, 24, 4],
  [-22, 228, 20, 4.2],
  [22, 228, 24, 4.2],
  [58, 220, 20, 4],
  [88, 204, 24, 3.8],
];
