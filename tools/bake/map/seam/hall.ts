// The void, and the one seam of light that runs across it to her.
import { dust, rays } from '../../kit/ossuary';
import { at, fill, glow, haze, inside, linear, lit, radial, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import { line, oval, poly, random, range, type Spot } from '../../kit/paths';
import { cord, LILAC, NICKEL, needle, spool, THREAD, VOID } from './notions';
import { gapAt, middleAt, placeOfStitch, velvet } from './velvet';

const LIGHT = [1104, 250] as const;
const DAWN = ['#fffdf0', '#fff0c0', '#ffc468', '#ffd890', '#fff4d0', '#ffe0a0'];
const TEAR_STEP = 5;
/** She has sewn this many, and the rest still gapes. */
const STITCHES = 13;
const SIDES = [-1, 1];

const onLip = (x: number, side: number, beyond = 0): Spot => [
  x,
  middleAt(x) + side * (gapAt(x) + beyond),
];

function lip(side: number): Spot[] {
  const roll = random(side + 9);
  return range(1290 / TEAR_STEP).map((i) => {
    const x = i * TEAR_STEP;
    return onLip(x, side, roll(-1, 1) * Math.min(i % 5 ? 1.6 : 5, x / 260));
  });
}

/** Ends of the weave, which stand out against the light. */
function fraying(points: readonly Spot[], side: number): void {
  const roll = random(side + 4);
  for (const [x, y] of points) {
    const reach = -side * roll(0, 1) ** 2 * Math.min(30, gapAt(x) * 0.6);
    const end = `M${x} ${y}q${roll(-4, 4)} ${reach * 0.6} ${roll(-2, 10)} ${reach}`;
    stroke(end, alpha('#8c3c58', 0.7), 0.8);
  }
}

function tear(): void {
  const lips = SIDES.map(lip);
  const shape = poly([...lips[0], ...[...lips[1]].reverse()]);
  lit('#ff9a50', 22, () => fill(shape, radial(...LIGHT, 620, ...DAWN)));
  inside(shape, () => {
    lit('#f06838', 16, () => stroke(shape, linear(500, 0, 900, 0, '#f0683800', '#f08848'), 5));
    rays(...LIGHT, 520, '#ffffff', 0.3, 44);
  });
  for (const [i, points] of lips.entries()) {
    fraying(points, SIDES[i]);
    stroke(line(points), linear(400, 0, 800, 0, '#fff0c0', '#581c58'), 1.4);
  }
}

/** Each cross shares its holes with the next, so that one thread laces the whole seam. */
function lacing(): void {
  const hole = (count: number, side: number) => {
    const x = placeOfStitch(count + 0.8);
    return onLip(x - side * x * 0.008, side, 5 + x / 48);
  };
  for (const i of range(STITCHES + 1))
    for (const side of SIDES) fill(oval(...hole(i - 1, side), 1.6 + i * 0.3), INK);
  for (const side of SIDES)
    for (const i of range(STITCHES))
      lit(alpha(INK, 0.5), 3, () =>
        cord(line([hole(i - 1, side), hole(i, -side)]), THREAD, 1 + i * 0.26),
      );
}

/** What she has dropped over the years, standing in the fog at the bottom of everything. */
function depths(): void {
  const roll = random(5);
  for (const [depth, colour] of ['#1c1458', '#120c3c', '#0a0726'].entries()) {
    const y = 640 + depth * 40;
    haze(560, y - 10, 820, '#4c38c8', 0.5 - depth * 0.14, 0.2);
    const shade = (look: typeof NICKEL) => fogged(look, colour, 0.975);
    for (const i of range(8 - depth * 2)) {
      const [x, lean] = [i * (140 + depth * 60) + roll(0, 90), roll(-0.3, 0.3)];
      if ((i + depth) % 3)
        at(x, y - roll(70, 150), lean, 0.6 + depth * 0.3, () => needle(shade(NICKEL)));
      else
        at(x, y - 50, lean, 0.7 + depth * 0.2, () => spool(44, 150, shade(THREAD), shade(NICKEL)));
    }
  }
}

export function hall(): void {
  velvet();
  dust(70, LILAC, [0, 200, 1000, 600]);
  depths();
  tear();
  lacing();
  glow(...LIGHT, 420, '#ff8a50', 0.2, 0.6);
  rays(...LIGHT, 1000, '#c890ff', 0.07, 30);
  wash(linear(0, 0, 0, 120, alpha(VOID, 0.85), alpha(VOID, 0.6), alpha(VOID, 0)));
}

/** The shoulder of a pincushion, which the player looks out from. */
export function cushion(): void {
  const crest = 'M0 586C160 566 330 610 420 670Q520 700 620 722';
  fill(`${crest}H0Z`, '#0b0720');
  stroke(crest, alpha(LILAC, 0.3), 1.4);
}
