// Glassware: a funnel fills a great boiling flask, which feeds a retort, a coil and a pickled skull.
import { SPOUT_OFFSETS } from '../../../renderer/modes/run/descent/stage/rig';
import {
  band,
  COPPER,
  firebox,
  glassware,
  hoop,
  IRON,
  rivet,
  slab,
  turned,
  upright,
  WHITE_HEAT,
} from '../foes/materials';
import { flame, skull } from '../kit/bones';
import { at, both, fill, glow, inside, linear, lit, solid, stroke } from '../kit/paint';
import { alpha, BONE, BRASS, EMBER, FLAME, fogged, INK, tone } from '../kit/palette';
import {
  arc,
  box,
  type Curve,
  cubic,
  lancet,
  mirrored,
  oval,
  polar,
  random,
  range,
  tube,
} from '../kit/paths';
import { bell, brim, ferrules, nozzle, plinth, port, post, studs } from './fittings';
import type { Rig } from './rig';

const BREWS = { violet: '#9a5cff', green: '#48d860', blue: '#38b8e8' };
const GLASS = '#b8f0e8';
const CORK = tone('#c89860', '#684030', '#ffe8b8', '#c8682c');
const brewOf = (isLit: boolean, brew: string) => (isLit ? undefined : brew);

function conduit(curve: Curve, isLit: boolean): void {
  const d = cubic(curve);
  stroke(d, INK, 22);
  stroke(d, isLit ? '#e09870' : GLASS, 17);
  stroke(d, isLit ? '#c02820' : '#1c2848', 14);
  if (isLit) {
    lit(EMBER, 7, () => stroke(d, EMBER, 9));
    stroke(d, '#ffb850', 3.4);
    stroke(d, FLAME, 5, [0.1, 17]);
  }
  at(-2.5, -3, 0, 1, () => stroke(d, alpha('#ffffff', 0.75), 1.8, [26, 7, 3, 12]));
  ferrules(curve, 13, BRASS);
}

function gauge(x: number, y: number, r: number, isLit: boolean): void {
  solid(oval(x, y, r + 4), BRASS, 3);
  stroke(oval(x, y, r), INK, 2.4);
  fill(oval(x, y, r), '#f4ecd0');
  stroke(arc(x, y, r * 0.7, -3.7, -1), INK, 2, [0.6, 3.4]);
  stroke(arc(x, y, r * 0.7, -0.9, 0.5), '#d8283c', 3);
  stroke(`M${x} ${y}L${polar(x, y, r * 0.85, isLit ? -0.3 : -3.3)}`, INK, 2.2);
}

function retort(isLit: boolean): void {
  const d =
    'M22 -9C34 -18 40 -50 74 -54C108 -56 126 -26 126 6C126 38 106 56 82 56C56 56 40 38 40 14C40 0 48 -10 56 -20C44 -16 38 4 22 9Z';
  port(BRASS);
  at(88, -54, 0.2, 1, () => {
    upright('M-11 -17H11L8 2H-8Z', CORK, 11);
    band(-4, 7, 14, BRASS);
  });
  const within = () =>
    isLit && lit(EMBER, 6, () => stroke('M20 2C38 -6 44 -40 72 -34Q84 -30 84 -8', FLAME, 6));
  glassware(d, { belly: [83, 8, 45], level: -6, brew: brewOf(isLit, BREWS.violet), within });
  at(83, 0, 0, 1, () =>
    upright('M-38 34Q0 50 38 34L33 46Q0 68 -33 46Z', fogged(IRON, INK, 0.5), 38),
  );
  bell(22, 28, BRASS, isLit);
  hoop(22, 8, 14, COPPER);
}

function coil(isLit: boolean): void {
  const [back, front] = isLit ? ['#c83820', FLAME] : ['#14485c', BREWS.blue];
  const within = () => {
    fill(
      box(40, -40, 90, 80),
      linear(0, -34, 0, 34, '#201038', isLit ? '#e85018' : '#1c3c60', '#201038'),
    );
    for (const i of range(4)) {
      const x = 57 + i * 15;
      stroke(`M${x} 22Q${x - 10} 0 ${x - 7} -22`, back, 5);
      const loop = `M${x - 7} -22C${x + 4} -34 ${x + 2} 36 ${x + 15} 22`;
      stroke(loop, alpha(INK, 0.6), 9);
      lit(back, 6, () => stroke(loop, front, 5.5));
      stroke(loop, alpha('#ffffff', 0.8), 1.8);
    }
  };
  port(BRASS);
  turned(slab(80, -46, 90, -28), BRASS, -46, -28);
  gauge(85, -51, 12, isLit);
  glassware(slab(46, -33, 118, 33, 12), {
    belly: [82, 0, 40],
    level: 60,
    brew: brewOf(isLit, BREWS.blue),
    within,
  });
  hoop(110, 11, 37, BRASS);
  hoop(16, 30, 10, IRON);
  for (const [x, r] of [
    [44, 48],
    [32, 37],
    [21, 26],
  ])
    turned(oval(x, 0, 6.5, r), COPPER, -r, r);
  bell(16, 18, BRASS, isLit);
}

function specimen(isLit: boolean): void {
  const d = mirrored('M0 -52L14 -52L14 -30L50 40Q55 56 38 56L0 56');
  port(BRASS);
  conduit([60, 0, 50, 0, 30, 0, 20, 0], isLit);
  at(80, 0, 0, 1, () => {
    upright('M-13 -66H13L10 -48H-10Z', CORK, 13);
    const pickled = isLit
      ? tone('#701c24', '#380c20', FLAME, EMBER)
      : fogged(BONE, BREWS.green, 0.3);
    const within = () => skull(0, 24, 22, pickled, -0.25, isLit ? FLAME : undefined);
    glassware(d, { belly: [0, 22, 44], level: -12, brew: brewOf(isLit, BREWS.green), within });
    band(-56, 8, 19, BRASS);
    band(52, 9, 52, COPPER);
  });
  bell(25, 34, COPPER, isLit);
}

function engine(isLit: boolean): void {
  const d = 'M-17 -114V-70A72 72 0 1 0 17 -70V-114Z';
  const within = () => {
    if (isLit) lit(EMBER, 8, () => stroke('M0 -116V-22', FLAME, 9));
    for (const i of range(6))
      stroke(`M${i % 2 ? 34 : 26} ${i * 11 - 14}H46`, alpha('#ffffff', 0.7), 1.8);
  };
  glassware(d, { belly: [0, 0, 70], level: -22, brew: brewOf(isLit, '#a8283c'), within });
  band(-114, 11, 24, BRASS);
  band(-84, 8, 22, COPPER);
  upright('M-58 46Q0 72 58 46L52 62Q0 88 -52 62Z', BRASS, 58);
}

function stand(): void {
  plinth(fogged(IRON, INK, 0.3), COPPER, () =>
    both(() => {
      for (const y of [112, 134, 156]) rivet(60, y, COPPER);
    }),
  );
  const door = lancet(0, 176, 42, 76);
  firebox(door, 0, 176, 70, false);
  glow(0, 160, 56, '#e0381c', 0.6);
  inside(door, () => {
    for (const [x, size] of [
      [-26, 15],
      [24, 17],
      [-2, 22],
    ])
      flame(x, 176, size);
  });
  inside(door, () => stroke('M-27 90v90M-9 90v90M9 90v90M27 90v90', INK, 4));
  stroke(door, COPPER.base, 3);
}

function hopper(): void {
  const d = mirrored('M0 0L56 0L11 52L9 78L0 78');
  glassware(d, { belly: [0, 22, 40], level: 8 });
  band(48, 8, 16, BRASS);
  brim(60, BRASS);
}

function splash(): void {
  const roll = random(6);
  for (const i of [-3, 3, -2, 2, -1, 1]) {
    const [x, y] = [i * 15, roll(-12, 0) - 38 + Math.abs(i) * 6];
    const lick = tube([i * 5, 3, i * 6, y * 0.5, x * 0.7, y, x, y], (t) => 7 * (1 - t) + 1);
    lit(EMBER, 6, () => fill(lick + oval(x * 1.14, y - roll(8, 20), 3, 4), '#ff9a2c'));
    at(0, 0, 0, 0.7, () => fill(lick, '#ffe8a0'));
  }
  fill(oval(0, 0, 26, 5), WHITE_HEAT);
}

function lintel(): void {
  turned(box(-6, -38, 336, 35), fogged(IRON, INK, 0.45), -38, 0);
  stroke('M-6 -20H320', INK, 22);
  stroke('M-6 -20H320', alpha(GLASS, 0.8), 18);
  stroke('M-6 -20H320', '#1c2848', 15);
  stroke('M-6 -25H320', alpha('#ffffff', 0.7), 1.8, [34, 8, 4, 14]);
  for (const x of SPOUT_OFFSETS) {
    at(x, -20, 0, 1, () => {
      hoop(-7, 14, 14, BRASS);
      upright(box(-2, -24, 4, 10), BRASS, 2);
      band(-29, 6, 11, COPPER);
    });
  }
  at(0, -20, 0, 1, () => hoop(304, 30, 21, COPPER));
}

export const LABORATORY: Rig = {
  muzzles: [retort, coil, specimen],
  conduit,
  hopper,
  kindling: splash,
  engine,
  stand,
  lintel,
  post: () => post(IRON, () => studs(COPPER)),
  spout: (isLit) => nozzle(BRASS, isLit),
};
