// A treadle sewing machine, which runs tape to a thimble, a pincushion and a needle of its own.
import { hoop, rivet, slab, turned, upright } from '../foes/materials';
import { at, atop, fill, glow, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, STEEL, tone } from '../kit/palette';
import { box, mirrored, oval, range, TAU } from '../kit/paths';
import { aperture, FLOSS } from './fire';
import { brim, lip, port, post, rod } from './fittings';
import {
  button,
  FAR_MOTHS,
  floss,
  GILT,
  LINEN,
  needle,
  needlePoint,
  PEACOCK,
  PLUM,
  pin,
  reel,
  strand,
  tangle,
  WALNUT,
} from './notions';
import type { Rig } from './rig';

const JAPAN = tone('#1c4c68', '#0a1028', '#c0e8ff', '#a03080');

/** Gold scrollwork that runs to the right from the origin, 40 to a repeat. */
function scrolls(x: number, y: number, repeats: number, scale = 1): void {
  for (const i of range(repeats))
    at(x + i * 40 * scale, y, 0, [scale, i % 2 ? scale : -scale], () => {
      stroke(
        'M0 0C10 12 32 10 32 -1C32 -9 20 -9 20 -2C20 2 26 2 26 -1M28 6Q36 6 40 0',
        GILT.base,
        1.7,
      );
      fill('M6 3Q4 -6 13 -8Q14 0 6 3Z', GILT.rim);
    });
}

/** The pits of a thimble that lies along y = 0. */
function dimples(from: number, columns: number, r: number): void {
  for (const column of range(columns))
    for (const row of range(9)) {
      const turn = (row - 4 + (column % 2) / 2) * 0.33;
      const [x, y] = [from + column * 9, Math.sin(turn) * (r - column * 1.2)];
      fill(oval(x + 0.8, y + 1, 3, 3 * Math.cos(turn)), alpha('#ffffff', 0.5));
      fill(oval(x, y, 2.8, 2.8 * Math.cos(turn)), alpha(INK, 0.6));
    }
}

function thimble(isLit: boolean): void {
  port(GILT);
  turned('M12 -45L92 -35C128 -32 128 32 92 35L12 45Z', STEEL, -45, 45, () => dimples(54, 8, 40));
  turned('M20 -46L44 -43Q52 0 44 43L20 46Z', PLUM, -46, 46, () =>
    at(36, -40, TAU / 4, 1, () => scrolls(0, 0, 3, 0.68)),
  );
  stroke('M45 -42Q53 0 45 42', GILT.base, 3.4);
  lip(49, GILT, FLOSS, isLit);
}

/** It has burst a seam, and spits through that. */
function pincushion(isLit: boolean): void {
  port(GILT);
  for (const [i, angle] of [-0.75, -0.3, 0.15, 0.6, 2.6, 3.05, 3.6].entries())
    pin(
      66 + Math.sin(angle) * 34,
      -Math.cos(angle) * 30,
      angle,
      33,
      [GILT, LINEN, floss(true)][i % 3],
    );
  solid(oval(64, 0, 54, 43), PEACOCK, 11, {
    light: [-0.3, -0.9],
    ink: 4.4,
    detail() {
      for (const y of [-46, -18, 18, 46]) {
        stroke(`M8 0Q64 ${y * 1.4} 120 0`, PEACOCK.shade, 4);
        stroke(`M8 0Q64 ${y * 1.4} 120 0`, GILT.base, 1.8, [5, 5]);
      }
    },
  });
  aperture(
    FLOSS,
    isLit
      ? 'M12 -30Q34 -16 58 2Q34 14 12 30Q0 0 12 -30Z'
      : 'M12 -18Q34 -8 54 2Q34 8 12 18Q4 0 12 -18Z',
    [20, 0, 48],
    isLit,
  );
  for (const i of range(3))
    for (const side of [-1, 1])
      rod(`M${18 + i * 12} ${side * ((isLit ? 30 : 21) - i * 6)}l2 ${-side * 11}`, LINEN, 2.6);
  button(62, -20, 11, GILT, PLUM);
}

/** A machine's head, on its side. Its needle drives forward to fire. */
function needleBar(isLit: boolean): void {
  port(STEEL);
  at(92, -26, 0, 1, () => reel(17, 36, floss(isLit), WALNUT));
  if (isLit) glow(18, 0, 36, FLOSS[1], 1);
  at(isLit ? 40 : 50, 0, TAU / 4, 1, () => needle(46, 6));
  rod('M50 26H20Q8 26 6 38', STEEL, 6);
  hoop(38, 16, 12, GILT);
  turned('M54 -42Q66 -50 76 -36Q84 -26 120 -26V26Q84 26 76 42Q66 54 54 44Z', JAPAN, -46, 48, () => {
    scrolls(76, 0, 1);
    stroke('M76 -28Q86 -20 118 -20M76 30Q86 20 118 20', GILT.base, 1.4);
  });
  hoop(48, 10, 46, STEEL);
  stroke('M84 -48L54 -54L24 -4', floss(isLit).base, 2.6);
  aperture(FLOSS, oval(68, 0, 5, 20), [68, 0, 30], isLit);
  button(100, 40, 15, LINEN, PLUM);
}

function sewingMachine(isLit: boolean): void {
  at(0, -72, 0, 1, () => reel(22, 36, floss(isLit), GILT));
  if (isLit) glow(-22, 22, 58, FLOSS[1], 1);
  at(-56, 14, 0, 1, () => needle(44, 4.6));
  stroke('M-18 -90L-66 -76L-70 -30L-56 16', floss(isLit).base, 2.2);
  turned(slab(62, -72, 77, 4, 7), STEEL, -72, 4);
  const body =
    'M-74 -66Q-74 -78 -60 -78Q-44 -78 -38 -70Q0 -64 30 -74Q64 -78 64 -40V34Q64 50 72 58H10' +
    'Q22 46 22 20Q22 -22 -10 -24Q-36 -24 -40 -4Q-42 6 -58 6Q-74 6 -74 -6Z';
  solid(body, JAPAN, 7, {
    light: [-0.4, -0.8],
    rim: 2.4,
    ink: 4.4,
    detail() {
      at(-2, -4, 0, 0.9, () => stroke(body, GILT.base, 1.4));
      scrolls(-34, -47, 2, 1.1);
      stroke('M-66 -70Q-56 -76 -44 -68M-26 -64Q4 -60 30 -68', alpha('#ffffff', 0.7), 2.4);
    },
  });
  rod(oval(42, 14, 14, 20), GILT, 3.4);
  aperture(FLOSS, oval(42, 14, 10, 16), [42, 14, 26], isLit);
  aperture(FLOSS, 'M-68 -44L-44 -54Q-42 -32 -56 -32Q-64 -33 -68 -44Z', [-55, -42, 22], isLit);
  turned(slab(-77, 58, 77, 70), JAPAN, 58, 70, () => stroke('M-72 64H72', GILT.base, 1.6, [6, 5]));
  solid('M-66 58Q-40 44 -14 57L-18 76H-62Z', LINEN, 3, {
    detail: () => stroke('M-56 56L-42 76', floss(isLit).base, 2.4, [4, 5]),
  });
}

function treadle(): void {
  layer(() => {
    for (const side of [-1, 1])
      rod(
        `M${side * 64} 78C${side * 40} 120 ${side * 86} 150 ${side * 58} 176T${side * 76} 206`,
        JAPAN,
        11,
      );
    rod('M-60 96L60 190M60 96L-60 190', JAPAN, 6);
    turned(slab(-86, 66, 86, 82), WALNUT, 66, 82);
    atop(() => wash(linear(0, 60, 0, 204, alpha(INK, 0.1), alpha(INK, 0.3), alpha(INK, 0.7))));
  });
}

function flywheel(): void {
  for (const i of range(6))
    at(0, 0, (i * TAU) / 6, 1, () => rod('M0 0C22 -16 -18 -40 6 -62', GILT, 6));
  stroke(oval(0, 0, 63), INK, 17);
  stroke(oval(0, 0, 63), JAPAN.base, 12);
  stroke(oval(0, 0, 67), JAPAN.rim, 2);
  stroke(oval(0, 0, 61), GILT.base, 2, [14, 10]);
  rivet(0, 0, STEEL, 11);
}

function thimbleCup(): void {
  upright(slab(-5, 50, 5, 80), STEEL, 5);
  upright(mirrored('M0 0L54 0L46 40Q42 64 0 64'), GILT, 54, () =>
    at(0, 0, TAU / 4, 1, () => dimples(22, 5, 50)),
  );
  brim(59, STEEL, FLOSS);
}

function arm(): void {
  turned(slab(-10, -44, 330, -5, 9), JAPAN, -44, -5, () => {
    scrolls(0, -32, 12, 0.62);
    stroke('M-6 -11H320', GILT.base, 1.6, [7, 6]);
  });
  stroke('M-6 -20H320', INK, 7);
  at(0, -24, 0, 1, () => hoop(302, 8, 24, GILT));
  button(321, -24, 17, STEEL, floss(true));
}

function zip(): void {
  for (const i of range(44))
    solid(box(i % 2 ? 11 : 5, i * 10 - 216, 12, 7), GILT, 1.6, { ink: 2, rim: 0.6 });
}

export const MACHINE: Rig = {
  fire: FLOSS,
  ornaments: { ...FAR_MOTHS, wheel: flywheel },
  muzzles: [thimble, pincushion, needleBar],
  conduit: strand,
  hopper: thimbleCup,
  kindling: tangle,
  engine: sewingMachine,
  stand: treadle,
  lintel: arm,
  post: () => post(PLUM, zip),
  spout: needlePoint,
};
