// Cloth, limbs and hands, for the bosses as the endings show them: whole, and at rest.
import { at, atop, fill, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, mix, type Tone, tone } from '../kit/palette';
import {
  along,
  type Curve,
  cubic,
  mirrored,
  oval,
  random,
  range,
  type Spot,
  star,
  tube,
} from '../kit/paths';
import { rod } from '../minder/materials';
import { GILT, goldThread, sliver } from '../seamstress/materials';

export const cloth = (base: string, shade: string) =>
  tone(base, shade, mix(base, '#ffc878', 0.7), mix(shade, '#f06890', 0.3));
export const TAILCOAT = cloth('#583098', '#2a1458');
export const GOWN = cloth('#c02058', '#6c1048');
export const LACE = cloth('#fff0e8', '#b898c8');

export const LEATHER = cloth('#301c44', '#180c28');
export const HAIR = tone('#24145c', '#100830', '#7860d0', '#24145c');

export type Joint = readonly [x: number, y: number, radius: number];

/** It shades whatever it is laid over. */
export function shape(d: string, look: Tone, detail?: () => void): void {
  atop(() => lit(alpha('#14042c', 0.8), 12, () => fill(d, look.shade)));
  solid(d, look, 12, { light: [0.3, -0.9], ink: 3.6, rim: 1.8, detail });
}

/** A sprig woven all over the cloth about a point. */
export function damask([x, y]: Spot, pitch: number): void {
  const sprigs = range(20 * 20).map((i) => {
    const [column, row] = [(i % 20) - 10, Math.floor(i / 20) - 10];
    return star(x + (column + (row % 2) / 2) * pitch, y + row * pitch * 0.8, pitch / 6, pitch / 4);
  });
  fill(sprigs.join(''), alpha(GILT.base, 0.34));
}

/** A hank of her hair, with a strand of gold in it. */
export function tress(curve: Curve, radius: number): void {
  const roll = random(radius);
  const outline = tube(curve, (t) => radius * (1 - t ** 2.4) + 0.6);
  shape(outline, HAIR, () => {
    for (const i of range(7)) {
      const strand = cubic(curve.map((n, k) => n + (k < 6 ? (i - 3) * radius * 0.24 : 0)));
      const colour = alpha(i % 2 ? INK : '#a088f8', 0.5);
      if (i === 2) goldThread(strand, 1);
      else stroke(strand, colour, 1.3, [roll(40, 120), roll(10, 50)]);
    }
  });
}

/** A slashed sleeve, gathered into a band. About the shoulder, with the arm along y. */
export function puff(look: Tone, slash: Tone): void {
  shape(mirrored('M0 -22C24 -24 30 4 17 24Q8 28 0 28'), look, () => {
    for (const x of [-15, -5, 5, 15])
      solid(sliver([x * 0.3, -22, x * 1.6, -10, x * 1.6, 10, x * 0.7, 26], 2), slash, 1, {
        ink: 1,
        rim: 0,
      });
  });
  goldThread('M-17 23Q0 31 17 23', 3.4);
}

/** One bent tube, with no line across its joints, and the cloth gathered inside each. */
export function limb(look: Tone, joints: readonly Joint[], detail?: () => void): void {
  const lengths = joints.slice(1).map((to, i) => {
    const from = joints[i];
    const run = [0, 0.33, 0.67, 1].flatMap((t) =>
      [0, 1].map((axis) => from[axis] + (to[axis] - from[axis]) * t),
    );
    const girth = (t: number) =>
      (from[2] + (to[2] - from[2]) * t) * (1 + Math.sin(t ** 0.8 * Math.PI) * 0.16);
    return { run, outline: [rod(from, to, from[2], to[2]), tube(run, girth)], radius: to[2] };
  });
  const outline = lengths.flatMap((length) => length.outline);
  shape(outline.join(''), look, () => {
    for (const { run, radius } of lengths)
      for (const t of [0.72, 0.88]) {
        const [x, y, heading] = along(run, t);
        at(x, y, heading, radius / 16, () =>
          fill(sliver([-14, -19, -2, -12, 4, -2, 2, 10], 1.5), alpha(look.shade, 0.9)),
        );
      }
    detail?.();
  });
}

export const creases = (d: string) => stroke(d, alpha(INK, 0.5), 1.8);

const FINGERS = [
  [20, -7, 34, -13, 44, -11, 51, -3],
  [22, -3, 37, -8, 49, -4, 56, 5],
  [22, 2, 37, -2, 48, 3, 54, 12],
  [20, 6, 33, 4, 42, 9, 46, 17],
];
const THUMB = [4, 3, 12, 9, 21, 12, 31, 19];
const CUFF = 'M-12 -11L1 -16Q8 -13 3 -8Q10 -4 4 0Q10 4 3 8Q8 13 1 16L-12 11Z';

/** A hand at rest, coming out of a lace cuff. It points along x from its wrist. */
export function hand(wrist: Spot, heading: number, scale: readonly number[], skin = LACE): void {
  const ink = 3.4 / scale[0];
  const digit = (curve: readonly number[]) => {
    const [x, y] = along(curve, 1);
    return [tube(curve, (t) => 3.9 - t * 1.7), rod([x, y], [x + 0.1, y], 2.2)].join('');
  };
  at(...wrist, heading, scale, () => {
    const back = rod([-4, 0], [20, -0.5], 6.5, 10.4);
    const outline = back + [THUMB, ...FINGERS].map(digit).join('');
    solid(outline, skin, 3, { ink, rim: 0, light: [0, -1] });
    stroke('M8 -2L22 -5M9 1L23 1', alpha(skin.shade, 0.6), ink / 2);
    for (const finger of FINGERS.slice(1))
      at(1.2, -2.9, 0, 1, () =>
        stroke(cubic([28, finger[1] - 1, ...finger.slice(2)]), INK, ink / 3),
      );
    solid(CUFF, LACE, 2.5, { ink, rim: 0 });
    stroke('M-10 -6L3 -8M-10 0H4M-10 6L3 8', LACE.shade, ink / 3);
    solid(rod([-12, -10], [-12, 10], 3), GILT, 1.5, { ink, rim: 0 });
  });
}

/** About the ankle, with the toe along x. */
export function shoe(ankle: Spot, heading: number, scale: readonly number[]): void {
  at(...ankle, heading, scale, () => {
    shape('M-13 -6Q0 2 12 -6Q22 6 44 8Q58 12 54 22H8L2 18V26H-14Q-18 8 -13 -6Z', LEATHER);
    solid(oval(20, 5, 6), GILT, 2, { ink: 2, rim: 0 });
  });
}

export function lace(curve: (t: number) => Spot, count: number, radius: number): void {
  const spots = range(count).map((i) => curve(i / (count - 1)));
  const scallops = spots.map((spot) => oval(...spot, radius));
  solid(scallops.join(''), LACE, radius / 3, { ink: 2.6, rim: 0, light: [0, -1] });
  for (const spot of spots) fill(oval(...spot, radius / 6), LACE.shade);
}
