// Her dress, her jointed arms and her hands.
import { LIMB_LENGTH } from '../../../renderer/modes/run/descent/minder/parts';
import { atop, fill, haze, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, type Tone, tone } from '../kit/palette';
import { along, between, diamond, lerp, oval, polar, range, type Spot } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import {
  CHALK,
  DRESS,
  frill,
  GILT,
  HOLLOW,
  LIME,
  LINEN,
  PORCELAIN,
  RIBBON,
  rod,
  SUNSET,
} from './materials';

const petal = (d: string, cloth: Tone) => solid(d, cloth, 4, { ink: 2.4 });
/** In the shade of her bonnet, so that her face and hands stand out from it. */
const DIM_LINEN = tone('#a8647c', '#4c2048', '#ffc090', '#84405c');
const SHEEN = '#3f8c8c';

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

/** Rounds a piece of sleeve, whose sunward side is −y: red light above, and green below. */
function sleeve(d: string, folds: () => void): void {
  solid(d, DRESS, 4, {
    ink: 4.4,
    detail() {
      wash(linear(0, -56, 0, 56, '#2f7078', DRESS.base, '#10283c', '#0a1428'));
      sprigs(-70, -70, 11, 8);
      folds();
      edgeLight(d, alpha(HOLLOW, 0.55), 0, -16, 5);
      edgeLight(d, alpha(SUNSET, 0.35), 2, 12, 5);
      edgeLight(d, '#ffb080', 1, 3.4);
      edgeLight(d, '#c85048', 0, -2.4);
    },
  });
}

/** A crease that swells between two points, with the light on its lip. */
function crease(from: Spot, bend: Spot, to: Spot, depth: number): void {
  fill(`M${from}Q${bend} ${to}Q${bend[0]} ${bend[1] + depth} ${from}Z`, '#081426');
  fill(`M${from}Q${bend} ${to}Q${bend[0]} ${bend[1] - depth * 0.45} ${from}Z`, SHEEN);
}

/** A leg-of-mutton sleeve, from the shoulder and along the arm. */
export function puff(): void {
  sleeve(
    'M-70 0C-72 -40 -48 -62 -26 -62Q-6 -74 16 -64Q44 -64 58 -44Q76 -26 74 0Q76 30 60 46C44 62 20 68 -8 66C-48 64 -68 40 -70 0Z',
    () => {
      for (const y of [-40, -14, 14, 40]) crease([72, y * 0.5], [6, y * 1.6], [-60, y * 0.6], 14);
    },
  );
}

export function upperArm(): void {
  sleeve('M0 -44C70 -50 140 -42 200 -40C250 -38 250 40 200 42C140 52 60 52 0 44Z', () => {
    for (const y of [-22, 2, 24]) crease([56, y], [120, y * 1.3 + 8], [196, y * 0.3 - 8], 12);
  });
}

/** From the elbow to the ruff at her wrist. */
export function forearm(): void {
  sleeve(
    'M0 -45C50 -54 110 -40 160 -32V32C116 38 80 46 44 42Q20 50 0 45C-56 40 -58 -38 0 -45Z',
    () => {
      for (const y of [-26, -6, 14]) crease([50, 40], [10, y + 16], [-34 - y * 0.3, y], 11);
      for (const y of [-18, 8]) crease([146, y * 0.8], [100, y * 1.4 - 6], [44, y], 11);
    },
  );
  const ruff =
    (x: number, half: number) =>
    (t: number): Spot => [x + Math.sin(t * Math.PI) * 7, lerp(-half, half, t)];
  frill(7, ruff(150, 30), ruff(LIMB_LENGTH - 12, 54), DIM_LINEN, petal);
  frill(6, ruff(150, 28), ruff(LIMB_LENGTH - 22, 46), LINEN, petal);
  const cuff = 'M126 -39Q138 0 126 39L156 38Q168 0 156 -38Z';
  solid(cuff, RIBBON, 9, { detail: () => stroke('M131 -39Q143 0 131 39', GILT.base, 2) });
  for (const y of [-19, 0, 19]) solid(oval(150 - Math.abs(y) * 0.1, y, 4), GILT, 1.5, { ink: 2 });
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
  'M-20 -4C-16 -22 16 -22 20 -4C22 18 37 34 36 56Q28 66 18 63Q10 73 0 68Q-9 74 -17 66Q-30 68 -36 56C-36 46 -34 42 -38 36C-34 22 -22 14 -20 -4Z';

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
      haze(0, -12, 44, '#54244c', 0.6);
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
  const dusk = [0.5, 0.22, 0.06].map((share) => alpha('#64346c', share));
  layer(() => {
    hand(fingers);
    atop(() => wash(linear(0, -10, 0, 160, ...dusk, alpha(LIME, 0.16), alpha(LIME, 0.3))));
  });
}
