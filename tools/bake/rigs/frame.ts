// A climbing frame: a bucket feeds a roundabout, which flings to a slide, a sprung duck and a tyre.
import { band, hoop, rivet, shadeOver, slab, stripes, turned, upright } from '../foes/materials';
import { at, atop, fill, glow, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, STEEL, tone } from '../kit/palette';
import { arc, oval, polar, range, star, TAU, tube } from '../kit/paths';
import { aperture, SHERBET } from './fire';
import { brim, ferrules, flames, lip, port, post, rod } from './fittings';
import type { Rig } from './rig';
import {
  CHALK,
  CHERRY,
  CUSTARD,
  candyStripes,
  chips,
  FROM_ABOVE,
  LEAVES,
  marbleRun,
  NAVY,
  TEAL,
} from './toys';

const RUBBER = tone('#484058', '#14101c', '#d8a8a8', '#a03c40');

function chain(d: string): void {
  stroke(d, INK, 8, [5, 9]);
  stroke(d, STEEL.base, 4.6, [5, 9]);
  stroke(d, INK, 1.6);
}

/** A tunnel slide, which comes down from a turret. */
function slide(isLit: boolean): void {
  port(CUSTARD);
  rod('M92 10V60M118 10V60M92 30H118M92 46H118', TEAL, 5);
  const run = [104, -16, 62, -22, 66, 0, 12, 0];
  turned(
    tube(run, (t) => 21 + t * 14),
    CHERRY,
    -42,
    36,
    () => chips(4, [20, -30, 90, 24]),
  );
  for (const t of [0.3, 0.56, 0.8]) ferrules(run, 24 + t * 14, CHALK, [t]);
  solid(slab(86, -36, 124, 16), CUSTARD, 6, { ...FROM_ABOVE, ink: 4.4 });
  aperture(SHERBET, oval(105, -12, 11), [105, -12, 20], isLit);
  solid('M78 -34L105 -64L132 -34Z', TEAL, 6, { ...FROM_ABOVE, ink: 4.4 });
  lip(42, CUSTARD, SHERBET, isLit);
}

function duck(isLit: boolean): void {
  const gape = isLit ? 0.2 : 0;
  port(TEAL);
  rod('M66 36L98 41L66 47L98 53L66 59H98', CHERRY, 5);
  aperture(
    SHERBET,
    `M10 ${-20 - gape * 50}L64 -6V14L12 ${24 + gape * 50}Q22 0 10 -20Z`,
    [30, 2, 48],
    isLit,
  );
  solid('M80 -44Q76 -62 64 -64Q84 -66 90 -50Q94 -62 106 -62Q98 -54 98 -42Z', CUSTARD, 3);
  const detail = () => {
    chips(6, [60, -36, 118, 34], 9);
    fill(oval(84, 14, 11, 8), alpha(CHERRY.base, 0.6));
  };
  solid(oval(84, -4, 40, 42), CUSTARD, 11, { ...FROM_ABOVE, ink: 4.4, detail });
  at(62, 6, -gape, 1, () =>
    solid('M4 -2Q-24 8 -54 14Q-60 28 -42 30Q-8 30 8 14Z', CHERRY, 5, FROM_ABOVE),
  );
  at(62, 2, gape, 1, () => {
    solid('M8 2Q-20 -8 -56 -14Q-68 -24 -56 -34Q-30 -22 -10 -32Q8 -24 8 2Z', CHERRY, 5, FROM_ABOVE);
    fill(oval(-22, -22, 4, 2), INK);
  });
  solid(oval(82, -18, 13, 14), CHALK, 2, { ink: 3, rim: 0 });
  fill(oval(78, -16, 6.5, 7.5), isLit ? SHERBET[0] : INK);
  fill(oval(76, -19, 2.2), '#ffffff');
  stroke('M66 -24L98 -37', INK, 6);
}

/** A tyre on chains, at the end of a crawling tunnel. */
function tyre(isLit: boolean): void {
  port(CHERRY);
  turned('M30 -38Q76 -34 118 -18V18Q76 34 30 38Z', CHALK, -38, 38, () => {
    stripes(TEAL.base, 46, 130, 13);
    shadeOver(-38, 38);
  });
  for (const i of range(5))
    stroke(
      `M${59 + i * 13} ${i * 3.4 - 34}q6 ${34 - i * 3.4} 0 ${68 - i * 6.8}`,
      alpha(INK, 0.6),
      1.6,
    );
  hoop(110, 9, 22, CUSTARD);
  chain('M30 -46L58 -66M36 -44L84 -60L112 -22');
  turned('M16 -50H38C58 -50 58 50 38 50H16Z', RUBBER, -50, 50, () => {
    for (const i of range(11)) {
      const y = Math.sin((i - 5) * 0.28) * 48;
      stroke(`M${30 - Math.abs(y) * 0.16} ${y}l8 -4l7 4l7 -4`, INK, 2.6);
    }
  });
  turned(oval(15, 0, 19, 51), RUBBER, -51, 51);
  stroke(oval(14, 0, 13, 38), CHALK.base, 4);
  aperture(SHERBET, oval(13, 0, 9, 30), [13, 0, 44], isLit);
}

/** The well of the roundabout, which shows between its bars. */
function well(isLit: boolean): void {
  upright(slab(-14, -112, 14, -60), TEAL, 14);
  band(-92, 11, 22, CUSTARD);
  solid(oval(0, 0, 76), NAVY, 6, { ink: 4.4 });
  aperture(SHERBET, oval(0, 0, 64), [0, 0, 96], isLit);
}

function roundabout(): void {
  for (const i of range(6))
    at(0, 0, (i * TAU) / 6, 1, () => {
      const detail = () => fill(star(0, -46, 8), CHALK.base);
      solid('M-4 -10Q-2 -40 -20 -60L20 -60Q18 -30 5 -10Z', i % 2 ? TEAL : CHERRY, 4, { detail });
    });
  for (const i of range(12))
    rod(arc(0, 0, 64, (i * TAU) / 12, ((i + 1) * TAU) / 12), i % 2 ? CHERRY : CHALK, 9);
  solid(oval(0, 0, 22), CUSTARD, 4, { ink: 4 });
  for (const i of range(6)) rivet(...polar(0, 0, 14, (i * TAU) / 6), CHALK, 2.2);
  rivet(0, 0, CHERRY, 5);
}

/** A helter-skelter. */
function tower(): void {
  layer(() => {
    upright('M-36 60H36L66 204H-66Z', CHALK, 66, () => {
      for (const i of range(4))
        fill(`M${i * 20 - 36} 60h10L${i * 36 - 48} 204h-18Z`, alpha(CHERRY.base, 0.85));
    });
    for (const [y, r] of [
      [84, 50],
      [136, 62],
    ])
      turned(
        `M${r} ${y}Q${r * 0.4} ${y + 30} ${-r - 6} ${y + 34}v18Q${r * 0.5} ${y + 48} ${r + 3} ${y + 18}Z`,
        TEAL,
        y + 6,
        y + 56,
      );
    atop(() => wash(linear(0, 60, 0, 204, alpha(INK, 0.3), alpha(INK, 0.4), alpha(INK, 0.82))));
  });
}

function bucket(): void {
  upright(slab(-11, 50, 11, 80), TEAL, 11);
  upright('M-54 0H54L40 56Q0 66 -40 56Z', TEAL, 54, () => {
    stroke(`M-56 46${'q7 -9 14 0'.repeat(8)}`, CHALK.base, 3.4);
    fill(star(0, 25, 13), CUSTARD.base);
    chips(1, [-44, 12, 44, 54]);
  });
  brim(59, CHERRY, SHERBET);
  rod('M-56 8C-62 54 62 54 56 8', CUSTARD, 3.4);
}

function monkeyBars(): void {
  fill('M-6 -38H320V-6H-6Z', alpha('#1c0c20', 0.9));
  for (const i of range(11)) rod(`M${i * 30} -38V-8`, i % 2 ? CUSTARD : CHALK, 6);
  for (const y of [-39, -8])
    turned(slab(-8, y - 6, 322, y + 6), TEAL, y - 6, y + 6, () =>
      chips(-y, [0, y - 4, 320, y + 4], 16),
    );
  solid(oval(316, -24, 21), CHERRY, 6, { ...FROM_ABOVE, ink: 4.4 });
  rivet(316, -24, CUSTARD, 6);
}

function ring(isLit: boolean): void {
  rod(oval(0, -7, 8), CHERRY, 4);
  aperture(SHERBET, oval(0, -7, 4.4), [0, -7, 10], isLit);
  if (isLit) glow(0, -7, 15, SHERBET[1], 0.9);
}

/** Somebody has left a shoe on it. */
function swing(): void {
  chain('M-26 0L-34 216M26 0L34 216');
  at(-2, 213, 0, 1, () => {
    solid('M-17 0V-17Q-9 -12 -3 -17Q2 -10 13 -9Q21 -7 20 0Z', CHALK, 3, FROM_ABOVE);
    stroke('M-4 -16L-6 -3', CHERRY.base, 3.4);
  });
  solid(slab(-44, 213, 44, 226, 5), TEAL, 4, { ...FROM_ABOVE, ink: 4 });
}

export const FRAME: Rig = {
  fire: SHERBET,
  ornaments: { ...LEAVES, pendant: swing, wheel: roundabout },
  muzzles: [slide, duck, tyre],
  conduit(curve, isLit) {
    marbleRun(curve, isLit, TEAL, 21);
    ferrules(curve, 14, CUSTARD, [0.04]);
  },
  hopper: bucket,
  kindling: () => flames(SHERBET),
  engine: well,
  stand: tower,
  lintel: monkeyBars,
  post: () => post(CHALK, () => candyStripes(CHERRY.base, 15, 1)),
  spout: ring,
};
