// Her dress and her hands.
import { at, fill, haze, solid, stroke } from '../kit/paint';
import { alpha, type Tone, tone } from '../kit/palette';
import { along, diamond, lerp, oval, polar, range, type Spot } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { type Glaze, sculpt } from '../kit/sculpt';
import { BRASS, CHINA, LACQUER } from './glazes';
import { CHALK, DRESS, frill, HOLLOW, RIBBON, rod } from './materials';

export const petal = (d: string, cloth: Tone) => solid(d, cloth, 4, { ink: 2.4 });
/** In the shade of her bonnet, so that her face and hands stand out from it. */
export const DIM_LINEN = tone('#84445c', '#3c1434', '#ff9878', '#64284c');

/** The little flowers that her dress is printed with. */
export function sprigs(left: number, top: number, columns: number, rows: number): void {
  for (const i of range(columns * rows)) {
    const row = Math.floor(i / columns);
    const [x, y] = [left + ((i % columns) + (row % 2) / 2) * 26, top + row * 20];
    fill(diamond(x, y, 4, 1.4) + diamond(x, y, 1.4, 4), alpha(CHALK, 0.2));
  }
}

/** Its right half, from the middle of the arena's lid. */
export function bodice(): void {
  solid('M-9 -100H70C110 -98 170 -104 214 -84L226 20H-9Z', DRESS, 10, {
    detail: () => sprigs(0, -100, 9, 6),
  });
  const strap = (t: number): Spot => [lerp(150, 128, t), lerp(-96, 16, t)];
  const wing = (t: number): Spot => {
    const [x, y] = along([176, -108, 214, -90, 196, -30, 160, 20], t);
    return [x, y];
  };
  frill(6, strap, wing, DIM_LINEN, petal);
  solid('M126 -102L154 -101L134 20H104Z', DIM_LINEN, 5);
  stroke('M133 -98L112 14M147 -98L127 14', RIBBON.base, 1.4, [4, 4]);
  const ruff = (r: number) => (t: number) => polar(0, -84, r, lerp(-0.15, 1.6, t));
  frill(8, ruff(60), ruff(122), DIM_LINEN, petal);
  haze(0, -70, 130, HOLLOW, 0.9);
}

const ENAMEL = '#b81c40';

type Finger = readonly Spot[];

// biome-ignore format: a finger to a line, from the little one to the thumb.
export const HANDS = {
  splayed: [
    [[25, 55], [46, 78], [58, 100], [58, 121]],
    [[9, 63], [21, 98], [27, 127], [23, 150]],
    [[-8, 64], [-11, 103], [-10, 134], [-4, 158]],
    [[-25, 58], [-41, 91], [-46, 120], [-40, 144]],
    [[-20, 26], [-50, 42], [-68, 64], [-70, 88]],
  ],
  flinging: [
    [[25, 55], [52, 66], [76, 70], [95, 64]],
    [[9, 63], [33, 95], [62, 108], [88, 106]],
    [[-8, 64], [6, 107], [34, 134], [62, 143]],
    [[-25, 58], [-26, 104], [-8, 141], [16, 161]],
    [[-20, 26], [-48, 52], [-58, 82], [-54, 106]],
  ],
  gripping: [
    [[25, 55], [48, 76], [58, 98], [52, 118]],
    [[9, 63], [28, 96], [30, 122], [17, 142]],
    [[-8, 64], [3, 98], [4, 120], [0, 136]],
    [[-25, 58], [-38, 92], [-34, 120], [-17, 141]],
    [[-20, 26], [-50, 50], [-58, 78], [-48, 102]],
  ],
  pointing: [
    [[25, 55], [31, 76], [24, 88]],
    [[10, 62], [15, 86], [8, 98]],
    [[-6, 64], [-2, 90], [-7, 102]],
    [[-26, 58], [-31, 100], [-31, 132], [-28, 160]],
    [[-20, 26], [-48, 34], [-68, 44]],
  ],
} satisfies Record<string, readonly Finger[]>;

const BACK =
  'M-19 8Q0 18 19 8C22 24 36 36 36 54Q28 62 18 61Q10 69 0 66Q-9 71 -17 64Q-30 66 -36 55C-37 44 -36 40 -35 34C-30 24 -21 20 -19 8Z';

/** A sprig in red enamel, which grows along +x. */
export function scrollwork(colour = ENAMEL): void {
  for (const side of [-1, 1])
    at(0, 0, 0, [1, side], () => {
      stroke(
        'M0 0C12 0 16 18 6 17C0 16 3 9 8 12M4 0C24 0 34 14 25 14C20 13 22 8 26 9',
        colour,
        1.6,
      );
      fill('M22 0Q36 7 48 0Z', colour);
    });
}

function finger(joints: Finger, china: Glaze): void {
  const girth = (joint: number) => 9.8 - joint * 1.6;
  const bones = range(joints.length - 1);
  for (const i of bones) sculpt(oval(...joints[i], girth(i) - 1), BRASS, 5, { ink: 3 });
  for (const i of bones) {
    const [from, to] = [joints[i], joints[i + 1]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [root, tip] = [girth(i), girth(i + 1) + 0.4];
    at(...from, Math.atan2(to[1] - from[1], to[0] - from[0]), 1, () => {
      const isLast = i === bones.length - 1;
      const end = isLast ? length - 6 : length - 3;
      if (i === 2)
        sculpt(
          `M${end - 4} -5.4Q${end + 12} -6 ${end + 22} -2Q${end + 10} 6 ${end - 4} 5.4Z`,
          LACQUER,
          3.4,
          { ink: 3 },
        );
      sculpt(
        `M3 ${-root}Q${end / 2} ${0.6 - root} ${end} ${-tip}Q${end + (isLast ? 6 : -2)} 0 ${end} ${tip}` +
          `Q${end / 2} ${root - 0.6} 3 ${root}Q7 0 3 ${-root}Z`,
        china,
        6,
        { ink: 3.2, glareFrom: [0.2, -0.95, 0.26] },
      );
    });
  }
}

export function hand(fingers: readonly Finger[], china = CHINA): void {
  for (const each of [...fingers].reverse()) finger(each, china);
  const tendons = fingers
    .slice(0, 4)
    .map(([knuckle]): Swelling => [rod([knuckle[0] * 0.3, 26], knuckle, 1, 5), 3, 2.2]);
  sculpt(BACK, china, 15, {
    swellings: tendons,
    glareFrom: [0.8, 0.6, 0.15],
    paint() {
      haze(0, 4, 56, '#b86c88', 0.7);
      at(0, 24, Math.PI / 2, 0.72, scrollwork);
    },
  });
  sculpt('M-19 5Q0 15 19 5L21 13Q0 24 -21 13Z', BRASS, 3, { ink: 2.6 });
}
