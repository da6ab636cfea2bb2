// Her satin sleeves. Each piece points to the right from the joint that it turns on.
import { at, fill, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, cubic, line, oval, polar, range, tube } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { type Glaze, sculpt } from '../kit/sculpt';
import { BULLION, IVORY, SATIN } from './glazes';
import { OUTLINE, sliver } from './materials';

const LACE: Glaze = { ...IVORY, colour: '#f0e0dc', glare: undefined };
const SCROLL = 'M-11 0C-4 0 0 -9 7 -7C12 -4 8 2 4 -1M-11 0C-4 0 0 9 7 7M-4 0H1';

/** Each fold is a hollow, under a ridge that takes the light. */
export function satin(d: string, depth: number, folds: readonly Curve[], paint = () => {}): void {
  const swellings: Swelling[] = [[folds.map((fold) => sliver(fold, 4)).join(''), 2.4, -7]];
  sculpt(d, SATIN, depth, { swellings, paint, ink: 5 });
  for (const fold of folds) fill(sliver(fold, 0.9), alpha(OUTLINE, 0.7));
}

/** A vine, embroidered in gold. */
export function vine(course: Curve, leaves: number): void {
  for (const i of range(leaves))
    at(...along(course, (i + 0.5) / leaves), [1, i % 2 ? 1 : -1], () =>
      stroke(SCROLL, '#ffc858', 1.7),
    );
}

/** A band of gold, set with pearls. */
export function braid(course: Curve, radius: number, pearls: number): void {
  sculpt(
    tube(course, () => radius),
    BULLION,
    radius,
    { ink: 3.4 },
  );
  for (const i of range(pearls)) {
    const [x, y] = along(course, (i + 0.5) / pearls);
    fill(oval(x + 0.4, y + 0.6, radius * 0.66), '#602030');
    fill(oval(x, y, radius * 0.48), '#fff8f0');
  }
}

function flounce(reach: number, colour: string): void {
  const spokes = range(10).map((i) => (i - 4.5) * 0.135);
  const spot = (turn: number, out: number) => polar(20, 0, reach - 20 + out, turn);
  const [first, ...rest] = spokes.map((turn) => spot(turn, 0));
  const pleats = spokes.map((turn) => line([spot(turn, -40), spot(turn, 0)])).join('');
  sculpt(
    `M50 0L${first}${rest.map((end) => `A7.4 7.4 0 0 1 ${end}`).join('')}Z`,
    { ...LACE, colour },
    9,
    {
      ink: 3,
      paint() {
        stroke(pleats, '#906090', 1.6);
        for (const turn of spokes) fill(oval(...spot(turn + 0.067, -2), 1.8), '#603868');
      },
    },
  );
}

/** From her elbow. Its lace and its lip lie over her bare forearm. */
export function cuff(): void {
  flounce(112, '#c8a8c8');
  flounce(100, LACE.colour);
  const lip = [66, -50, 86, -24, 86, 24, 66, 50];
  satin(
    `${cubic(lip)}C50 36 24 34 2 35C-20 36 -36 20 -36 -4C-34 -24 -18 -34 4 -33Q44 -32 66 -50Z`,
    24,
    [
      [8, 34, -2, 22, -8, 10, -12, -8],
      [16, 30, 26, 16, 44, 14, 72, 22],
      [10, -4, 30, -12, 50, -14, 74, -24],
    ],
    () => vine([54, -36, 68, -16, 68, 16, 54, 36], 4),
  );
  braid(lip, 5, 9);
}
