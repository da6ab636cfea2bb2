// The Seamstress's hair, let down. It runs between two banks like a river.
import { fill, lit, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, lerp, line, poly, random, range, type Spot, star } from '../kit/paths';
import { GILT, OUTLINE } from '../seamstress/materials';

/** Each is a chain of cubics from her parting. */
export type Banks = readonly [near: Curve, far: Curve];

const STEPS = 120;
const LOCKS = 8;
const [DARK, BODY] = ['#0e0630', '#261660'];
/** How far down each band of light lies, and its colour. */
const SHEENS = [
  [0.13, '#8870e8'],
  [0.36, '#5038b0'],
  [0.6, '#7058d8'],
  [0.82, '#403090'],
] as const;

/** A share of the way across, and a share of the way down. */
function spotIn([near, far]: Banks, across: number, down: number): Spot {
  const reaches = (near.length - 2) / 6;
  const reach = Math.min(reaches - 1, Math.floor(down * reaches));
  const course = near.map((n, i) => lerp(n, far[i], across));
  const [x, y] = along(course.slice(reach * 6), down * reaches - reach);
  return [x, y];
}

type Course = (down: number) => number;

const strand = (banks: Banks, across: Course, from: number, to: number) =>
  range(STEPS + 1)
    .map((i) => lerp(from, to, i / STEPS))
    .map((down) => spotIn(banks, across(down), down));

function ribbon(banks: Banks, middle: Course, girth: Course, from: number, to: number): string {
  const edge = (side: number) =>
    strand(banks, (down) => middle(down) + side * girth((down - from) / (to - from)), from, to);
  return poly([...edge(-1), ...edge(1).reverse()]);
}

/** Each lock weaves a little over its neighbours, and comes to a point at about `length`. */
function locks(banks: Banks, length: number): void {
  const roll = random(7);
  const courses = range(LOCKS).map((i) => {
    const phase = roll(0, 6);
    return (down: number) => (i + 0.5) / LOCKS + Math.sin(down * 13 + phase) * down * 0.06;
  });
  const scalp = ribbon(
    banks,
    () => 0.5,
    (t) => 0.5 * (1 - t ** 12),
    0,
    length * 0.9,
  );
  lit(alpha('#28105c', 0.9), 14, () => fill(scalp, DARK));
  for (const course of courses.reverse()) {
    const end = length * roll(0.86, 1);
    const lock = ribbon(banks, course, (t) => (0.68 / LOCKS) * (1 - t ** 7), 0, end);
    stroke(lock, OUTLINE, 3);
    fill(lock, BODY);
    fill(
      ribbon(
        banks,
        (down) => course(down) + 0.05,
        (t) => 0.025 * (1 - t ** 4),
        0,
        end * 0.9,
      ),
      DARK,
    );
    for (const [down, colour] of SHEENS.filter(([down]) => down < end - 0.1))
      for (const aside of [-0.06, -0.034, -0.008, 0.018]) {
        const [from, to] = [down - roll(0.02, 0.08), down + roll(0.02, 0.09)];
        fill(
          ribbon(
            banks,
            (t) => course(t) + aside,
            (t) => Math.sin(t * Math.PI) * 0.011,
            from,
            to,
          ),
          colour,
        );
      }
    stroke(
      line(strand(banks, (down) => course(down) - 0.045, 0.01, end * 0.85)),
      alpha(GILT.base, roll(0.3, 1)),
      1.1,
    );
  }
}

export function starryHair(banks: Banks): void {
  const roll = random(3);
  locks(banks, 1);
  for (const _ of range(22)) {
    const spot = spotIn(banks, roll(0.05, 0.95), roll(0.36, 0.86));
    lit(GILT.base, 5, () => fill(star(...spot, roll(2, 6)), GILT.rim));
  }
}
