// Her dress, her jointed arms and her hands.
import { LIMB_LENGTH } from '../../../renderer/modes/run/descent/minder/parts';
import { at, fill, haze, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, type Tone, tone } from '../kit/palette';
import { along, between, diamond, lerp, oval, polar, range, type Spot } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { CHALK, DRESS, frill, GILT, HOLLOW, LINEN, PORCELAIN, RIBBON, rod } from './materials';

const petal = (d: string, cloth: Tone) => solid(d, cloth, 4, { ink: 2.4 });
/** In the shade of her bonnet, so that her face and hands stand out from it. */
const DIM_LINEN = tone('#a8647c', '#4c2048', '#ffc090', '#84405c');
const CHINA_BLUE = '#3c7c8c';

/** The little flowers that her dress is printed with. */
export function sprigs(left: number, top: number, columns: number, rows: number): void {
  for (const i of range(columns * rows)) {
    const row = Math.floor(i / columns);
    const [x, y] = [left + ((i % columns) + (row % 2) / 2) * 26, top + row * 20];
    fill(diamond(x, y, 4, 1.4) + diamond(x, y, 1.4, 4), alpha(CHALK, 0.3));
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

/** A leg-of-mutton sleeve, from the shoulder and along the arm. */
export function puff(): void {
  const d =
    'M-70 0C-72 -56 -24 -74 18 -64C48 -58 66 -40 70 -28V28C60 52 30 68 -8 66C-48 64 -68 40 -70 0Z';
  solid(d, DRESS, 9, {
    rim: 3,
    detail() {
      sprigs(-70, -60, 6, 7);
      for (const y of [-44, -16, 16, 44]) {
        fill(
          `M70 ${y * 0.4}Q10 ${y * 1.5} -56 ${y * 0.7}Q10 ${y * 1.5 + 11} 70 ${y * 0.4}Z`,
          DRESS.shade,
        );
        stroke(`M50 ${y * 0.7 - 4}Q14 ${y * 1.3 - 5} -20 ${y * 1.15 - 4}`, '#4c9490', 1.6);
      }
      edgeLight(d, alpha(HOLLOW, 0.6), 0, -18, 6);
    },
  });
}

function ballJoint(x: number, y: number, r: number): void {
  solid(oval(x, y, r), GILT, r * 0.3, { ink: Math.min(3.4, r * 0.4), rim: 1 });
  if (r < 14) return;
  stroke(oval(x, y, r * 0.62), GILT.shade, 2);
  solid(oval(x, y, r * 0.36), GILT, 2, { ink: 2 });
  stroke(`M${x - r * 0.25} ${y - r * 0.2}l${r * 0.5} ${r * 0.4}`, INK, 2);
}

/** Glazed china along the x axis, with a painted sprig and a crack. */
function china(d: string, sprigX: number): void {
  solid(d, PORCELAIN, 3, {
    ink: 4.4,
    detail() {
      wash(
        linear(
          0,
          -30,
          0,
          30,
          alpha('#ff8a64', 0.5),
          alpha('#ffffff', 0),
          alpha('#7c4478', 0.3),
          alpha('#54244c', 0.7),
        ),
      );
      edgeLight(d, '#a06c94', 0, -15);
      edgeLight(d, '#ff8a64', 0, -4);
      stroke('M40 -13Q90 -17 150 -10', '#ffffff', 3.4, [70, 9, 12, 200]);
      stroke(`M${sprigX - 34} 4q16 -10 34 -2t34 -2`, CHINA_BLUE, 1.4);
      for (const i of range(5)) fill(oval(...polar(sprigX, 2, 6, i * 1.257), 3.6), CHINA_BLUE);
      for (const x of [-26, -16, 18, 28])
        at(sprigX + x, x > 0 ? 8 : -5, 0.6, 1, () => fill(oval(0, 0, 5, 2.2), CHINA_BLUE));
      stroke(`M${sprigX + 48} -30l-5 16l8 8l-6 12m6 -12l12 2`, '#3c1434', 1.5);
    },
  });
}

export function upperArm(): void {
  ballJoint(LIMB_LENGTH, 0, 22);
  frill(
    5,
    (t) => [150, lerp(-26, 26, t)],
    (t) => [180, lerp(-40, 40, t)],
    DIM_LINEN,
    petal,
  );
  solid('M0 -40C60 -44 120 -34 156 -29V29C120 36 60 46 0 40Z', DRESS, 8, {
    rim: 3,
    detail() {
      sprigs(0, -30, 6, 4);
      for (const x of [104, 128]) fill(`M${x} -30q14 30 -4 66q22 -30 4 -66Z`, DRESS.shade);
    },
  });
  solid(rod([154, -27], [154, 27], 5), RIBBON, 3);
}

export function forearm(): void {
  china('M18 -24C60 -35 120 -20 186 -16V16C120 20 60 35 18 24Q30 0 18 -24Z', 72);
  ballJoint(0, 0, 28);
  frill(
    5,
    (t) => [166, lerp(-18, 18, t)],
    (t) => [196, lerp(-38, 38, t)],
    LINEN,
    petal,
  );
  solid(rod([164, -18], [164, 18], 6), RIBBON, 3);
}

type Finger = readonly Spot[];

// biome-ignore format: a finger to a line, from the little one to the thumb.
export const HANDS = {
  splayed: [
    [[25, 55], [43, 82], [53, 105], [54, 126]],
    [[9, 63], [17, 99], [22, 128], [20, 152]],
    [[-8, 64], [-12, 103], [-12, 134], [-7, 160]],
    [[-25, 58], [-39, 92], [-43, 121], [-38, 146]],
    [[-20, 26], [-50, 42], [-68, 64], [-72, 88]],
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
    [[-24, 58], [-26, 100], [-23, 132], [-17, 162]],
    [[-20, 26], [-46, 46], [-50, 72], [-38, 92]],
  ],
} satisfies Record<string, readonly Finger[]>;

function finger(joints: Finger): void {
  const girth = (joint: number) => 10 - joint * 1.5;
  for (const i of range(joints.length - 1).reverse()) {
    const [from, to] = [joints[i], joints[i + 1]];
    solid(
      rod(between(from, to, 0.22), between(from, to, 0.86), girth(i), girth(i + 1)),
      PORCELAIN,
      5.4,
      { ink: 3.4, rim: 1.2 },
    );
    if (i === 2)
      solid(rod(between(from, to, 0.68), between(from, to, 1.12), 4, 1.6), RIBBON, 1.5, {
        ink: 1.6,
        rim: 0.6,
      });
    ballJoint(...from, girth(i) * 0.66);
  }
}

export function hand(fingers: readonly Finger[]): void {
  ballJoint(0, 0, 17);
  solid('M-17 8Q0 16 17 8C26 22 36 38 35 54Q2 74 -35 58C-36 40 -28 22 -17 8Z', PORCELAIN, 13, {
    detail() {
      haze(0, 8, 46, '#54244c', 0.6);
      stroke('M-8 24L-18 48M0 26L-4 52M8 24L11 50', alpha(PORCELAIN.shade, 0.6), 1.6);
      stroke('M32 30l-11 4l-2 9', '#3c1434', 1.3);
    },
  });
  for (const each of fingers) finger(each);
}
