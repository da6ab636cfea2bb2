// The torn skies of four worlds, and the stitches that hold them over the void.
import { dust, rays } from '../../kit/ossuary';
import { at, fill, glow, haze, inside, linear, lit, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import {
  along,
  box,
  type Curve,
  cubic,
  line,
  oval,
  polar,
  poly,
  random,
  range,
  type Spot,
} from '../../kit/paths';
import { bigWheel, terraces } from '../playground/sunset';
import { crossStitches, LILAC, LINEN, stitch, THREAD, VIOLET_FOG, VOID } from './notions';

const TEAR_STEPS = 46;
const SHADOW = '#1c0a14';

/** Each fills the screen's corner that it is torn from. */
function sunsetWorld(): void {
  wash(linear(0, 0, 0, 230, '#4c0c30', '#d03a3c', '#ff8452', '#ff8452'));
  fill(oval(450, 110, 40), '#ffb070');
  bigWheel(340, 104, 56, '#3c0a28');
  terraces(156, 10, '#3c0a28', 5);
  fill(box(0, 160, 1280, 300), '#3c0a28');
}

function rainWorld(): void {
  const roll = random(6);
  wash(linear(0, 0, 0, 200, '#0a1838', '#1c4c84', '#6cb0d8'));
  glow(800, 92, 110, '#c4ecff', 0.5);
  fill(oval(800, 92, 26), '#e0f4ff');
  fill('M560 200L690 120L740 146L850 112L930 140L1040 96L1280 150V300H560Z', '#0e2850');
  for (const i of range(13))
    at(660 + i * 34 + roll(-8, 8), 160, roll(-0.3, 0.3), roll(0.6, 1.2), () =>
      fill('M-2.6 0V-50H-10V-54H-2V-68H2V-54H10V-50H2.6V0Z', '#061028'),
    );
  for (const _ of range(170))
    stroke(`M${roll(560, 1300)} ${roll(-10, 220)}l-7 22`, alpha('#c4ecff', roll(0.15, 0.5)), 0.9);
}

function shadowWorld(): void {
  wash(linear(0, 480, 0, 720, '#ffd890', '#d8702c', '#3c1420'));
  fill('M0 574Q160 556 300 590T560 640V720H0Z', SHADOW);
  for (const [x, y, side] of [
    [300, 592, 1],
    [384, 612, -1],
  ])
    at(x, y, 0, [side * 0.9, 0.9], () => {
      fill(oval(3, -52, 5.5), SHADOW);
      stroke(
        'M-14 0L-7 -14L-1 -26L12 -16L14 0M-1 -26L2 -44L14 -38L22 -44M2 -43L-10 -36',
        SHADOW,
        5.5,
      );
      stroke('M22 -44L48 -62', SHADOW, 2);
    });
  for (const x of [40, 70, 130, 470, 496])
    stroke(`M${x} 720l${(x % 30) - 10} -260`, SHADOW, 4, [30, 5]);
}

function roadWorld(): void {
  wash(linear(0, 560, 0, 660, '#14485c', '#38b8a0', '#e8f0b0'));
  fill('M500 660Q620 620 720 650Q800 664 880 640Q1000 616 1280 650V720H500Z', '#0e3844');
  fill('M800 654h8C830 680 900 690 930 720H720C790 690 810 676 800 654Z', '#88c0a8');
  stroke('M804 656C820 680 840 696 826 720', '#0e3844', 2, [6, 6]);
}

/** A sky whose torn edge follows a curve, and which runs off the screen by way of `corner`. */
function tornSky(edge: Curve, corner: Spot, world: () => void, dim: number): void {
  const roll = random(corner[0] + corner[1] + 999);
  const points = range(TEAR_STEPS + 1).map((i) => {
    const [x, y, heading] = along(edge, i / TEAR_STEPS);
    return polar(x, y, roll(-6, 6) + Math.sin(i * 0.8) * 5, heading + 1.57);
  });
  const shape = poly([...points, corner]);
  lit(alpha(LILAC, 0.7), 26, () => fill(shape, INK));
  for (const [x, y] of points) {
    const away = Math.atan2(y - corner[1], x - corner[0]);
    for (const _ of range(3))
      stroke(
        `M${x} ${y}Q${polar(x, y, 12, away)} ${polar(x, y, roll(10, 30), away + roll(-0.9, 0.9))}`,
        alpha(LINEN.base, 0.45),
        0.8,
      );
  }
  inside(shape, () => {
    world();
    wash(alpha(VOID, dim));
    stroke(line(points), alpha(INK, 0.35), 22);
  });
  stroke(line(points), fogged(LINEN, VIOLET_FOG, 0.25).base, 3);
}

const SKIES: readonly (readonly [edge: Curve, corner: Spot, world: () => void, dim: number])[] = [
  [[-30, 250, 200, 170, 520, 240, 590, -30], [-200, -200], sunsetWorld, 0.08],
  [[640, -30, 630, 220, 900, 190, 1320, 130], [1400, -200], rainWorld, 0],
  [[-30, 500, 200, 480, 480, 560, 540, 750], [-200, 900], shadowWorld, 0.2],
  [[590, 750, 620, 570, 900, 580, 1320, 560], [1400, 900], roadWorld, 0.3],
];

export function emptiness(x: number, y: number): void {
  wash(linear(0, 0, 1280, 300, VOID, '#1c1250', '#2a1a6c', VIOLET_FOG));
  haze(640, 380, 700, '#6a48e0', 0.7, 0.42);
  haze(x, y, 480, '#a88cff', 0.6);
  rays(x, y, 1200, LILAC, 0.11);
  // The void has a weave, where the light catches it.
  for (const i of range(160)) stroke(`M${i * 8} 0V720M0 ${i * 8}H1280`, alpha(VOID, 0.13), 2.4);
  dust(150, LILAC);
}

export function tornSkies(): void {
  const far = fogged(THREAD, VIOLET_FOG, 0.68);
  for (const i of range(9)) {
    const x = 90 + i * 130;
    stroke(
      cubic([x, 130, x + 50, 300, x - 70, 440, x + (i % 2 ? 70 : -50), 640]),
      alpha(far.base, 0.6),
      1.4,
    );
  }
  for (const sky of SKIES) tornSky(...sky);
  crossStitches([616, -10, 612, 30, 606, 80, 596, 150], 3, 52, 8);
  crossStitches([566, 620, 566, 660, 566, 700, 566, 750], 2, 58, 8, fogged(THREAD, VOID, 0.4));
  for (const [edge] of SKIES)
    for (const i of range(9)) {
      const [x, y, heading] = along(edge, (i + 0.5) / 9);
      if (Math.abs(x - 590) < 80) continue;
      stitch(
        polar(x, y, 20, heading + 1.2),
        polar(x, y, -22, heading + 1.2),
        5.5,
        fogged(THREAD, VIOLET_FOG, 0.1),
      );
    }
}
