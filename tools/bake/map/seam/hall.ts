// The void, and the one seam of light that runs across it to her.
import { dust, rays } from '../../kit/ossuary';
import {
  added,
  at,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import { between, line, oval, polar, poly, random, range, type Spot, tube } from '../../kit/paths';
import { sutures } from '../../seamstress/materials';
import { LILAC, NICKEL, needle, pin, spool, THREAD, VOID } from './notions';
import { gapAt, middleAt, placeOfStitch, velvet } from './velvet';

const LIGHT = [1104, 250] as const;
const DAWN = ['#fffdf0', '#ffe8a8', '#ffc068', '#ffe0a0', '#fff4d0', '#fff0c0'];
const FLOSS = { ...THREAD, base: '#ffdc68', shade: '#d07820', ink: '#200c30' };
const HEM = '#2c1460';
const TEAR_STEP = 5;
/** She has sewn this many, and the rest still gapes. */
const STITCHES = 15;
const SIDES = [-1, 1];

const onLip = (x: number, side: number, beyond = 0): Spot => [
  x,
  middleAt(x) + side * (gapAt(x) + beyond),
];

function lip(side: number): Spot[] {
  const roll = random(side + 9);
  return range(1290 / TEAR_STEP).map((i) => {
    const x = i * TEAR_STEP;
    const snag =
      (((x + side * 20) / 58 + Math.sin(x / 70) * 0.4 + 1) % 1) * Math.min(13, gapAt(x) * 0.16);
    return onLip(x, side, roll(-1, 1) * Math.min(1.2, x / 500) - snag);
  });
}

/** Ends of the weave, which stand out against the light. */
function fraying(points: readonly Spot[], side: number): void {
  const roll = random(side + 4);
  for (const [x, y] of points)
    for (const aside of [0, TEAR_STEP / 2]) {
      const tuft = 0.3 + Math.sin(x / 17) ** 2 * Math.sin(x / 41) ** 2;
      const reach = -side * roll(0.3, 1) * tuft * Math.min(20, gapAt(x) * 0.4);
      stroke(`M${x + aside} ${y + side * 2}l${-reach * 0.16} ${reach}`, HEM, 0.9);
    }
}

/** The morning that lies behind it. */
function dawn(): void {
  const roll = random(12);
  wash(radial(...LIGHT, 760, ...DAWN));
  for (const [row, colour] of ['#ffc070', '#e89078', '#9058b0'].entries()) {
    const crest = (x: number) => onLip(x, 1, -gapAt(x) * (0.86 - row * 0.24))[1];
    const bank = range(34).map((i) => {
      const x = 720 + i * 18;
      const r = roll(0.1, 0.26) * gapAt(x);
      return oval(x, crest(x) + r + roll(0, 8), r * 1.7, r);
    });
    lit('#fff6d8', 3, () => fill(bank.join(''), colour));
  }
  rays(...LIGHT, 480, '#fff0c0', 0.2, 44);
}

function tear(): void {
  const lips = SIDES.map(lip);
  const shape = poly([...lips[0], ...[...lips[1]].reverse()]);
  lit('#ffb060', 16, () => fill(shape, THREAD.base));
  inside(shape, () => {
    dawn();
    lit('#f08040', 14, () => stroke(shape, linear(600, 0, 950, 0, '#f0804000', '#f08040'), 5));
  });
  for (const [i, points] of lips.entries()) {
    fraying(points, SIDES[i]);
    stroke(line(points), linear(500, 0, 800, 0, alpha(HEM, 0), HEM), 3);
  }
}

/** It arches over the gap, and thins as it goes into the cloth at each end. */
function stitch(count: number, slant: number): void {
  const x = placeOfStitch(count);
  const size = 0.3 + x / 640;
  const [from, to] = SIDES.map((side) =>
    onLip(x - side * slant * 19 * size - side * 4 * size, side, 9 * size),
  );
  const bowed = (share: number) => polar(...between(from, to, share), 6 * size * slant, 0);
  const curve = [...from, ...bowed(0.25), ...bowed(0.75), ...to];
  const shape = tube(curve, (t) => size * (1.5 + 1.1 * Math.sin(t * Math.PI) ** 0.6));
  const twists = () => {
    stroke(sutures(curve, 16, 6, 0.8), FLOSS.shade, 0.8 * size);
  };
  for (const end of [from, to]) fill(oval(...end, 4 * size), INK);
  lit(alpha('#a03818', 0.6), 4, () =>
    solid(shape, FLOSS, size, { light: [slant, 0], ink: 2.3 * size, rim: 0.4, detail: twists }),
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

/** Light that gets out between the stitches, and falls across the void. */
function shafts(): void {
  const roll = random(21);
  for (const i of range(STITCHES - 2)) {
    const from = onLip(placeOfStitch(i + 4.45), 1);
    const [length, spread] = [140 + from[0] * roll(0.3, 0.55), roll(0.05, 0.12)];
    const ends = SIDES.map((side) => polar(...from, length, 2.3 - from[0] / 2200 + side * spread));
    const light = radial(
      ...from,
      length,
      alpha('#ffb078', 0.17),
      alpha('#a060d0', 0.08),
      alpha(VOID, 0),
    );
    added(() => fill(poly([polar(...from, 5, 0), ...ends, polar(...from, -5, 0)]), light));
  }
  dust(46, '#ffc878', [480, 130, 900, 300], 7);
}

export function hall(): void {
  velvet();
  dust(70, LILAC, [0, 200, 1000, 600]);
  depths();
  shafts();
  tear();
  for (const i of range(STITCHES)) for (const slant of SIDES) stitch(i - 0.06, slant);
  glow(...LIGHT, 420, '#ff8a50', 0.2, 0.6);
  rays(...LIGHT, 1000, '#c890ff', 0.07, 30);
  wash(linear(0, 0, 0, 120, alpha(VOID, 0.85), alpha(VOID, 0.6), alpha(VOID, 0)));
}

/** The shoulder of a pincushion, which the player looks out from. */
export function cushion(): void {
  const crest = 'M0 586C160 566 330 610 420 670Q520 700 620 722';
  const [head, steel] = [THREAD, NICKEL].map((look) => ({
    ...fogged(look, VOID, 0.96),
    rim: '#6c54b8',
  }));
  pin(20, 600, -0.1, 96, head, steel);
  pin(44, 600, 0.4, 70, head, steel);
  fill(`${crest}H0Z`, '#0b0720');
  stroke(crest, alpha(LILAC, 0.3), 1.4);
}
