// What is left of her: the good scissors, stuck in the ground, and her crown hung on them.
import { at, both, fill, inside, layer, linear, lit, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { cubic, diamond, mirrored, oval, polar, poly, range, TAU, tube } from '../kit/paths';
import { type Glaze, sculpt } from '../kit/sculpt';
import { AMBER, BLAZE, DUSK, inked, NIGHT, RUST, VOID, WHITE_HOT, WINE, wisp } from './rent-light';

export const OLD_GOLD: Glaze = {
  colour: '#e09c38',
  shadows: ['#201038', '#582840', '#b06848'],
  rim: '#ffe090',
  gleam: WHITE_HOT,
};
const RUBY: Glaze = { ...OLD_GOLD, colour: '#e82858', rim: '#ff9070' };
/** In radians, of each half from shut. */
const OPENING = 0.17;
const BLADE = 'M-20 -34H22C44 20 40 170 -8 340L-20 60Z';
const BOW = { x: -30, y: -172 };

function blade(): void {
  inked(BLADE, linear(0, -30, 0, 300, '#3c2c70', NIGHT, DUSK, VOID), 5);
  inside(BLADE, () => {
    fill('M-22 0L-6 40L-4 340H-22Z', linear(0, 0, 0, 260, '#6858a8', '#e8c8c0', WHITE_HOT, RUST));
    stroke('M-20 2L-6 40L-4 340', INK, 1.2);
    for (const y of [120, 146]) fill(`M-6 ${y}l50 -44v${y / 9}l-50 44Z`, alpha('#8870d0', 0.25));
    stroke('M22 -34C44 20 40 170 -8 340', AMBER, 5);
    for (const i of range(6))
      at(14 - i * i * 0.14, 48 + i * 25, 0, [(i % 2 ? -1 : 1) * (1 - i / 11), 1], () => {
        stroke('M0 -14C-10 -2 -8 12 2 12C12 12 12 -1 4 -1Q-1 0 2 5', AMBER, 1.5);
        fill('M-4 -6Q4 -16 11 -12Q6 -4 -4 -6Z', AMBER);
      });
  });
}

function handle(): void {
  const { x, y } = BOW;
  sculpt(
    'M-22 14C-30 -30 -6 -50 -16 -84L-40 -124L-2 -130C16 -90 8 -60 22 -28Q30 0 10 22Z',
    OLD_GOLD,
    11,
    { ink: 5.4 },
  );
  inked('M-4 -76Q4 -50 12 -22H-13Q-4 -50 -4 -76Z', NIGHT, 1.5);
  const eye = `M${x - 27} ${y}a27 40 0 1 1 54 0a27 40 0 1 1 -54 0Z`;
  sculpt(`M${x - 47} ${y}a47 60 0 1 0 94 0a47 60 0 1 0 -94 0Z${eye}`, OLD_GOLD, 8, { ink: 5.4 });
  stroke(oval(x, y, 37, 50), INK, 12);
  stroke(oval(x, y, 37, 50), linear(x, y - 50, x, y + 50, '#483888', NIGHT, DUSK), 9.4);
  for (const i of range(18))
    at(
      x + Math.cos((i * TAU) / 18) * 37,
      y + Math.sin((i * TAU) / 18) * 50,
      (i * TAU) / 18,
      1,
      () => fill(i % 2 ? oval(0, 0, 1.4) : diamond(0, 0, 2.6, 6), AMBER),
    );
  for (const [i, r] of [21, 17].entries())
    at(-3, -96 + i * 13, -0.16, 1, () => sculpt(oval(0, 0, r, 7), OLD_GOLD, 5));
}

/** Half of its band, and the needles that stand on that half. */
export function crown(near: 1 | -1): void {
  const rim = (t: number, drop: number) =>
    [Math.cos(t * Math.PI) * 60, near * Math.sin(t * Math.PI) * 15 + drop] as const;
  const look = { ...OLD_GOLD, colour: near > 0 ? '#ffc850' : '#482430' };
  for (const t of near > 0 ? [0.04, 0.96, 0.29, 0.71, 0.5] : [0.15, 0.85])
    at(...rim(t, 0), (0.5 - t) * 0.7, 1.05 - Math.abs(t - 0.5) * 0.6, () => {
      sculpt(mirrored('M0 -70Q3 -44 10 -28Q8 -16 4 -10L16 4L0 4'), look, 5, { ink: 5 });
      fill(diamond(0, -29, 3.4, 10), INK);
    });
  const side = (drop: number) => range(25).map((i) => rim(i / 24, drop));
  sculpt(poly([...side(-2), ...side(19).reverse()]), look, 6);
  if (near < 0) return;
  for (const t of [0.2, 0.35, 0.65, 0.8]) inked(oval(...rim(t, 9), 3.2), WHITE_HOT, 2.4);
  sculpt(diamond(...rim(0.5, 7), 10, 16), RUBY, 6, { ink: 3.4 });
}

/** Torn from her gown, and knotted below a bow. */
function streamers(): void {
  for (const [curve, width] of [
    [[10, -84, 80, 0, 130, -50, 210, 20], 8],
    [[10, -90, 120, -20, 150, -140, 270, -90], 13],
  ] as const) {
    const d = tube(curve, (t) => (3 + width * Math.abs(Math.sin(t * 5.2))) * (1 - t ** 5));
    inked(d, linear(30, 0, 250, 0, WINE, '#e03848', WINE, '#c02448', WINE), 3.6);
    inside(d, () => {
      fill(
        wisp(
          curve.map((n, i) => n + (i % 2) * 8),
          5,
        ),
        alpha(VOID, 0.5),
      );
      stroke(cubic(curve), BLAZE, 1.2, [6, 5]);
    });
  }
}

/** About its pivot, with its points down. */
export function shears(): void {
  const hung = (near: 1 | -1) => at(-68, -196, -0.52, 1, () => crown(near));
  streamers();
  hung(-1);
  both((side) =>
    at(0, 0, -OPENING, 1, () =>
      lit(alpha(VOID, side > 0 ? 0.5 : 0), 6, () =>
        layer(() => {
          blade();
          handle();
        }),
      ),
    ),
  );
  sculpt(
    poly(range(48).map((i) => polar(0, 0, 27 + Math.cos((i * TAU) / 4) * 2.4, (i * TAU) / 48))),
    OLD_GOLD,
    7,
  );
  sculpt(oval(0, 0, 14), RUBY, 11);
  lit(alpha(VOID, 0.6), 6, () => layer(() => hung(1)));
}
