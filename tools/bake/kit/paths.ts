// Geometry, as SVG path strings, with y down.
import { lerp, QUARTER_TURN, TAU } from '../../../game/core/maths';
import { Random } from '../../../game/core/random';
import { diamond, oval } from '../../../renderer/modes/run/art/paths';

export { diamond, lerp, oval, TAU };

export type Spot = readonly [x: number, y: number];
/** A cubic's four points, as eight numbers. */
export type Curve = readonly number[];
type Numbers = readonly number[];

const TUBE_STEPS = 40;

export const range = (count: number) => [...Array(count).keys()];

export const polar = (x: number, y: number, r: number, angle: number): Spot => [
  x + Math.cos(angle) * r,
  y + Math.sin(angle) * r,
];

export const between = (a: Numbers, b: Numbers, t: number): Spot => [
  lerp(a[0], b[0], t),
  lerp(a[1], b[1], t),
];

export const line = (points: readonly Numbers[]) => `M${points.join('L')}`;
export const poly = (points: readonly Numbers[]) => `${line(points)}Z`;
export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}Z`;
export const cubic = (curve: Curve) => `M${curve.slice(0, 2)}C${curve.slice(2)}`;

export const arc = (x: number, y: number, r: number, from: number, to: number) =>
  `M${polar(x, y, r, from)}A${r} ${r} 0 ${to - from > Math.PI ? 1 : 0} 1 ${polar(x, y, r, to)}`;

export const star = (x: number, y: number, w: number, h = w) =>
  `M${x} ${y - h}Q${x} ${y} ${x + w} ${y}Q${x} ${y} ${x} ${y + h}Q${x} ${y} ${x - w} ${y}` +
  `Q${x} ${y} ${x} ${y - h}Z`;

/** A star of five points. */
export const pentacle = (x: number, y: number, r: number) =>
  poly(range(10).map((i) => polar(x, y, i % 2 ? r * 0.45 : r, ((i - 2.5) * TAU) / 10)));

/** A pointed arch standing on (x, y). */
export const lancet = (x: number, y: number, w: number, h: number) =>
  `M${x - w} ${y}V${y - h + w * 1.5}Q${x - w} ${y - h + w * 0.5} ${x} ${y - h}` +
  `Q${x + w} ${y - h + w * 0.5} ${x + w} ${y - h + w * 1.5}V${y}Z`;

/** A seeded roll between two numbers. */
export function random(seed: number): (low?: number, high?: number) => number {
  const stream = new Random(seed);
  return (low = 0, high = 1) => stream.between(low, high);
}

export function along(curve: Curve, t: number): [x: number, y: number, heading: number] {
  const reduce = (points: readonly Numbers[]) =>
    points.slice(1).map((point, i) => between(points[i], point, t));
  const [a, b] = reduce(reduce(range(4).map((i) => curve.slice(i * 2, i * 2 + 2))));
  return [...between(a, b, t), Math.atan2(b[1] - a[1], b[0] - a[0])];
}

/** A cubic thickened to `radius(t)`. */
export function tube(curve: Curve, radius: (t: number) => number, from = 0, to = 1): string {
  const side = (turn: number) =>
    range(TUBE_STEPS + 1).map((i) => {
      const t = lerp(from, to, i / TUBE_STEPS);
      const [x, y, heading] = along(curve, t);
      return polar(x, y, radius(t), heading + turn);
    });
  return poly([...side(-QUARTER_TURN), ...side(QUARTER_TURN).reverse()]);
}

/** Closes the right half of a shape (absolute M, L, Q and C only) with its mirror image. */
export function mirrored(half: string): string {
  const steps = (half.match(/[MLQC][^MLQC]+/g) ?? []).map((step) => {
    const numbers = (step.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
    const points = range(numbers.length / 2).map((i) => [-numbers[i * 2], numbers[i * 2 + 1]]);
    return { verb: step[0], controls: points.slice(0, -1), end: points.at(-1) };
  });
  const back = steps
    .slice(1)
    .map(({ verb, controls }, i) => verb + [...controls.reverse(), steps[i].end].join(' '));
  return `${half}L${steps.at(-1)?.end}${back.reverse().join('')}Z`;
}
