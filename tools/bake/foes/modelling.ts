// What soft things are shaped with: flesh, hair, fur and plush.
import { QUARTER_TURN } from '../../../game/core/maths';
import { at, fill, glow, inside, linear, lit, stroke } from '../kit/paint';
import { alpha, INK, mix, type Tone, tone } from '../kit/palette';
import {
  along,
  type Curve,
  cubic,
  lerp,
  polar,
  poly,
  random,
  range,
  star,
  TAU,
} from '../kit/paths';
import { edgeLight } from '../stage/shading';

export const PURE = '#ffffff';
/** A backlight and a bounce that belong under the Playground's sky and under the Seam's. */
const [BACKLIGHT, BOUNCE] = ['#ffe8e0', '#ff8a6a'];
const STEPS = 14;

export const stuff = (base: string, shade = mix(base, '#20083c', 0.58)) =>
  tone(base, shade, mix(base, BACKLIGHT, 0.72), mix(base, BOUNCE, 0.6));

/** Lights a shape that is about `depth` thick, and leaves its outline undrawn. */
function model(d: string, material: Tone, depth: number, pattern?: () => void): void {
  fill(d, material.base);
  edgeLight(d, alpha(material.rim, 0.4), -depth * 0.3, depth * 0.7, depth * 0.3);
  if (pattern) inside(d, pattern);
  edgeLight(d, alpha(material.shade, 0.5), depth * 0.9, -depth * 1.2, depth * 0.4);
  edgeLight(d, alpha(material.shade, 0.55), depth * 0.5, -depth * 0.6);
  edgeLight(d, alpha(material.under, 0.85), 0, -Math.min(4, depth * 0.3), 1);
  edgeLight(d, material.rim, 0, 2);
}

export function moulded(d: string, material: Tone, depth: number, pattern?: () => void): void {
  stroke(d, INK, Math.min(5.4, 2.6 + depth * 0.24));
  model(d, material, depth, pattern);
}

/** A cubic thickened from one radius to another, and rounded at both ends. */
export function sausage(curve: Curve, root: number, tip = root): string {
  const side = (turn: number) =>
    range(STEPS + 1).map((i) => {
      const [x, y, heading] = along(curve, i / STEPS);
      return polar(x, y, lerp(root, tip, i / STEPS), heading + turn);
    });
  const end = (t: number, r: number, from: number) => {
    const [x, y, heading] = along(curve, t);
    return range(STEPS).map((i) => polar(x, y, r, heading + from + (i / STEPS) * Math.PI));
  };
  return poly([
    ...side(-QUARTER_TURN),
    ...end(1, tip, -QUARTER_TURN),
    ...side(QUARTER_TURN).reverse(),
    ...end(0, root, QUARTER_TURN),
  ]);
}

/** An oval whose edge is `count` curves, each drawn by `edge` from its ends and a way to reach out. */
function edged(
  [x, y, rx, ry]: readonly number[],
  count: number,
  edge: (spot: (share: number, out: number) => string, size: number) => string,
): string {
  const roll = random(count + rx);
  const spot = (i: number, out: number) => {
    const angle = (i / count) * TAU;
    return `${x + Math.cos(angle) * (rx + out)} ${y + Math.sin(angle) * (ry + out)}`;
  };
  const curves = range(count).map((i) =>
    edge((share, out) => spot(i + share, out), roll(0.7, 1.2)),
  );
  return `M${spot(0, 0)}${curves.join('')}Z`;
}

export const cloud = (x: number, y: number, rx: number, ry: number, count: number, puff = 12) =>
  edged(
    [x, y, rx, ry],
    count,
    (spot, size) => `C${spot(0, puff * size)} ${spot(1, puff * size)} ${spot(1, 0)}`,
  );

export const tufted = (x: number, y: number, rx: number, ry: number, count: number, tuft = 12) =>
  edged(
    [x, y, rx, ry],
    count,
    (spot, size) =>
      `Q${spot(0.1, tuft * 0.7)} ${spot(0.8, tuft * size)}Q${spot(0.7, tuft * 0.3)} ${spot(1, 0)}`,
  );

/** Short hairs, scattered so far about the origin, that lie away from it. */
export function nap({ shade, rim }: Tone, reach: number, count: number): void {
  const roll = random(count);
  for (const i of range(count)) {
    const angle = roll(0, TAU);
    at(...polar(0, 0, Math.sqrt(roll()) * reach, angle), angle + roll(-0.3, 0.3), 1, () =>
      fill('M0 -3L9 -2L2 0L11 2L0 3L3 0Z', i % 3 ? alpha(shade, 0.3) : alpha(rim, 0.4)),
    );
  }
}

/** A join, with stitches across it. */
export function seam(curve: Curve, count: number, thread: string, reach = 6): void {
  stroke(cubic(curve), alpha(INK, 0.65), 2.2);
  for (const i of range(count)) {
    at(...along(curve, (i + 0.5) / count), 1, () => {
      const stitch = `M${i % 2 ? -1.5 : 1} ${-reach}L${i % 2 ? 1.5 : -1} ${reach}`;
      stroke(stitch, alpha(INK, 0.7), 4);
      stroke(stitch, thread, 2);
    });
  }
}

export function patch(x: number, y: number, angle: number, size: number, cloth: Tone): void {
  at(x, y, angle, size / 20, () => {
    moulded('M-20 -18L20 -20L19 19L-19 20Z', cloth, 4);
    stroke('M-15 -13L15 -15L14 14L-14 15Z', cloth.rim, 1.6, [4, 4]);
  });
}

/** A cut stone that gives its own light, `size` from its middle to its point. */
export function crystal(x: number, y: number, angle: number, size: number, colour: string): void {
  const d = 'M0 -20L9 -5L6 9L0 20L-8 4L-7 -8Z';
  at(x, y, angle, size / 20, () => {
    lit(colour, 6, () => fill(d, colour));
    stroke(d, INK, 60 / Math.max(size, 16));
    fill(d, linear(0, -20, 0, 20, mix(colour, '#30084c', 0.45), colour, mix(colour, PURE, 0.6)));
    fill('M0 -20L-1 -3L-8 4L-7 -8Z', alpha(PURE, 0.65));
    fill('M9 -5L6 9L0 20L-1 -3Z', alpha('#30084c', 0.35));
  });
}

/** The light in a living eye. */
export const sparkle = (colour: string) => () => {
  glow(0, 2, 33, colour, 0.6);
  lit(colour, 4, () => fill(star(0, 1, 13, 16), PURE));
};
