// Her arms: china on brass balls, out of puffed taffeta sleeves.
import { LIMB_LENGTH } from '../../../renderer/modes/run/descent/minder/parts';
import { sliver } from '../events/modelling';
import { at, fill, haze, inside, linear, solid, stroke, wash } from '../kit/paint';
import { INK } from '../kit/palette';
import { type Curve, lerp, oval, range, type Spot, tube } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { sculpt } from '../kit/sculpt';
import { DIM_LINEN, petal, scrollwork } from './body';
import { BRASS, CHINA, LACQUER, TAFFETA } from './glazes';
import { cogwheel, frill, GILT, HOLLOW } from './materials';

export const crease = (curve: Curve, width: number): Swelling => [
  tube(curve, (t) => width * Math.sin(t * Math.PI)),
  width * 0.6,
  -width * 1.7,
];

/** A band round a limb at `x`, which bows towards the hand. */
const band = (x: number, half: number, width: number) =>
  `M${x} ${-half}q8 ${half} 0 ${half * 2}h${width}q8 ${-half} 0 ${-half * 2}Z`;

/** Gathered at the shoulder, and tied in along the arm. */
export function puff(): void {
  const ring =
    (x: number, half: number) =>
    (t: number): Spot => [x + Math.sin(t * Math.PI) * 9, lerp(-half, half, t)];
  frill(7, ring(54, 30), ring(76, 42), DIM_LINEN, petal);
  sculpt(
    'M-66 4C-70 -44 -34 -66 0 -62C28 -60 44 -44 54 -31V33C40 50 20 62 -8 60C-44 58 -64 38 -66 4Z',
    TAFFETA,
    34,
    {
      swellings: range(5).map((i) => {
        const out = i - 2;
        return crease([-62, out * 14, -30, out * 32, 24, out * 28, 60, out * 9], 4.4);
      }),
    },
  );
  sculpt(band(46, 34, 12), LACQUER, 5, { ink: 3 });
}

/** From the shoulder to the socket of her elbow. */
export function upperArm(): void {
  const end = LIMB_LENGTH - 22;
  const limb = `M0 -26C50 -30 80 -38 110 -35C140 -32 156 -24 ${end} -25V25C150 24 130 31 100 32C70 32 40 27 0 26Z`;
  sculpt(limb, CHINA, 22, {
    paint() {
      wash(linear(40, 0, end, 0, '#280c20', '#885070', '#e0b8bc'));
      at(end - 10, 0, Math.PI, 0.9, scrollwork);
    },
  });
  sculpt(`M${end - 3} -27q5 27 0 54l11 2q-7 -29 0 -58Z`, BRASS, 4, { ink: 3 });
}

/** A slot in her forearm, where its wheels are seen. */
function movement(): void {
  const slot = 'M48 0C48 -18 84 -15 122 -1C84 15 48 18 48 0Z';
  stroke(slot, INK, 8);
  stroke(slot, GILT.base, 4.6);
  fill(slot, HOLLOW);
  inside(slot, () => {
    for (const [x, y, radius] of [
      [66, 4, 17],
      [93, -5, 13],
      [112, 4, 9],
    ]) {
      solid(cogwheel(x, y, radius, 9), GILT, 2, { ink: 2, rim: 0.8 });
      fill(oval(x, y, radius * 0.36), HOLLOW);
    }
    stroke(slot, INK, 2.6);
  });
}

/** From the socket of her elbow to that of her wrist. */
export function forearm(): void {
  const end = LIMB_LENGTH - 16;
  sculpt(
    `M16 -27C44 -38 84 -33 120 -24Q156 -16 ${end} -17V17Q150 17 116 24C80 33 44 36 16 27Q28 0 16 -27Z`,
    CHINA,
    20,
    {
      paint() {
        wash(linear(0, -14, 0, 34, CHINA.colour, '#f0d4d4', '#a87090'));
        haze(10, 0, 110, '#b86c88', 0.5);
      },
    },
  );
  movement();
  sliver([40, -23, 70, -29, 104, -22, 142, -12], 2.4, '#ffffff');
  stroke('M146 -19l-5 10l6 6l-3 9m3 -9l9 2', '#401434', 1.2);
  sculpt('M13 -28Q25 0 13 28L22 31Q35 0 22 -31Z', BRASS, 4, { ink: 3 });
  sculpt(`M${end - 7} -19q-5 19 0 38l11 2q-7 -21 0 -42Z`, BRASS, 4, { ink: 3 });
}

/** The ball that her hand turns on. */
export const wrist = () => sculpt(oval(0, 0, 18), BRASS, 14, { ink: 3.6 });

/** A larger one, with the pin that it turns on. */
export function elbow(): void {
  sculpt(oval(0, 0, 27), CHINA, 20, { paint: () => haze(0, 0, 70, '#b86c88', 0.7) });
  sculpt(oval(0, 0, 11), BRASS, 7, { ink: 3 });
  at(0, 0, 0.6, 1, () => stroke('M-7 0H7', HOLLOW, 2.4));
}
