// Engines disagree on the last bits of Math.sin and its kin. Everything here is built from
// + − × ÷ and the square root, which IEEE 754 fixes exactly.

export interface Point {
  x: number;
  y: number;
}

export const TAU = Math.PI * 2;
export const QUARTER_TURN = Math.PI / 2;

export const RADIANS_PER_DEGREE = Math.PI / 180;

const SERIES_TERMS = 9;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** How far `value` is from `low` to `high`, held within 0 and 1. */
export function progress(value: number, low: number, high: number): number {
  return clamp((value - low) / (high - low), 0, 1);
}

/** Like `progress`, but it leaves and arrives gently. */
export function smoothstep(value: number, low: number, high: number): number {
  const share = progress(value, low, high);
  return share * share * (3 - 2 * share);
}

/** The same angle, within half a turn of zero. */
export function wrapAngle(radians: number): number {
  return radians - TAU * Math.round(radians / TAU);
}

export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Runs 0 → 1 → 0 as `value` goes 0 → 1 → 2, and so on. */
export function pingPong(value: number): number {
  return 1 - Math.abs((value % 2) - 1);
}

export function sin(radians: number): number {
  const wrapped = wrapAngle(radians);
  const angle = Math.abs(wrapped) > QUARTER_TURN ? Math.sign(wrapped) * Math.PI - wrapped : wrapped;
  let series = 1;
  for (let term = SERIES_TERMS; term > 0; term--) {
    series = 1 - (series * angle * angle) / (2 * term * (2 * term + 1));
  }
  return angle * series;
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

/** The sine of so many whole turns, to within 1e-7. It does not divide, and so is several times faster. */
export function quickSine(turns: number): number {
  const wrapped = turns - Math.floor(turns + 0.25);
  const angle = (0.25 - Math.abs(wrapped - 0.25)) * TAU;
  const square = angle * angle;
  const tail = -1 / 5040 + square * (1 / 362_880 - square * (1 / 39_916_800));
  return angle * (1 + square * (-1 / 6 + square * (1 / 120 + square * tail)));
}

/** For a ratio from 0 to 1. Halving the angle twice makes the series converge quickly. */
function arctangent(ratio: number): number {
  const half = ratio / (1 + magnitude(1, ratio));
  const quarter = half / (1 + magnitude(1, half));
  let series = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) {
    series = 1 / (2 * term + 1) - series * quarter * quarter;
  }
  return 4 * quarter * series;
}

export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up > across ? QUARTER_TURN - arctangent(across / up) : arctangent(up / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
