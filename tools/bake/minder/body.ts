// Her dress and her hands.
import { atop, fill, haze, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, type Tone, tone } from '../kit/palette';
import { along, between, diamond, lerp, oval, polar, range, type Spot } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { CHALK, DRESS, frill, GILT, HOLLOW, LIME, PORCELAIN, RIBBON, rod } from './materials';

export const petal = (d: string, cloth: Tone) => solid(d, cloth, 4, { ink: 2.4 });
/** In the shade of her bonnet, so that her face and hands stand out from it. */
export const DIM_LINEN = tone('#a8647c', '#4c2048', '#ffc090', '#84405c');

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
  'M-20 -4C-16 -22 16 -22 20 -4C22 18 37 34 36 56Q28 66 18 63Q10 73 0 68' +
  'Q-9 74 -17 66Q-30 68 -36 56C-36 46 -34 42 -38 36C-34 22 -22 14 -20 -4Z';

function finger(joints: Finger): void {
  const girth = (joint: number) => 10.4 - joint * 1.7;
  for (const i of range(joints.length - 1).reverse()) {
    const [from, to] = [joints[i], joints[i + 1]];
    solid(rod(from, between(from, to, 0.9), girth(i), girth(i + 1) + 0.6), PORCELAIN, 5.4, {
      ink: 3.2,
      rim: 1.2,
      detail: () => stroke(`M${between(from, to, 0.3)}L${between(from, to, 0.62)}`, '#ffffff', 2.4),
    });
    if (i === 2)
      solid(rod(between(from, to, 0.66), between(from, to, 1.24), 4.4, 1), RIBBON, 1.5, {
        ink: 1.6,
        rim: 0.6,
      });
  }
}

export function hand(fingers: readonly Finger[]): void {
  for (const each of fingers) finger(each);
  solid(BACK, PORCELAIN, 4, {
    detail() {
      edgeLight(BACK, alpha(PORCELAIN.shade, 0.9), 14, 2, 5);
      edgeLight(BACK, '#ffa070', -3, 1);
      haze(0, -12, 44, '#54244c', 0.3);
      stroke('M-22 4Q0 16 22 4', '#3c1434', 2);
      stroke('M-8 26L-17 52M2 28L0 56M11 26L17 50', alpha(PORCELAIN.shade, 0.55), 2);
      stroke('M34 28l-12 5l-2 9l-8 3m8 -3l4 8', '#3c1434', 1.4);
      fill(oval(10, 22, 3, 7), '#ffffff');
    },
  });
  for (const [knuckle] of fingers.slice(0, 4))
    solid(oval(knuckle[0], knuckle[1] - 3, 3), GILT, 1, { ink: 1.8, rim: 0.5 });
}

/** In the fight, her wrist is in the dusk and her fingers are in the light of her toys. */
export function litHand(fingers: readonly Finger[]): void {
  const dusk = [0.3, 0.16, 0.06].map((share) => alpha('#64346c', share));
  layer(() => {
    hand(fingers);
    atop(() => wash(linear(0, -10, 0, 160, ...dusk, alpha(LIME, 0.16), alpha(LIME, 0.3))));
  });
}
