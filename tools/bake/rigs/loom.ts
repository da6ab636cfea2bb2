// A loom: a basket of fleece feeds a spinning wheel, which spins for a shuttle, a spindle and shears.
import { band, hoop, rivet, slab, turned, upright } from '../foes/materials';
import { at, atop, fill, glow, inside, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, STEEL } from '../kit/palette';
import { box, diamond, mirrored, oval, random, range, TAU } from '../kit/paths';
import { aperture, FLOSS } from './fire';
import { brim, lip, port, post, rod } from './fittings';
import {
  button,
  FAR_MOTHS,
  floss,
  GILT,
  LINEN,
  PEACOCK,
  PLUM,
  strand,
  tangle,
  WALNUT,
  windings,
} from './notions';
import type { Rig } from './rig';

function tassel(x: number, y: number, length: number): void {
  stroke(`M${x} ${y}v${length}`, GILT.base, 2);
  at(x, y + length, 0, 1, () => {
    upright('M-4 4H4L9 24H-9Z', PEACOCK, 9, () =>
      stroke('M-4 10v14M0 10v14M4 10v14', PEACOCK.shade, 1),
    );
    rivet(0, 2, GILT, 5);
  });
}

function shuttle(isLit: boolean): void {
  port(GILT);
  for (const x of [48, 68, 88]) tassel(x, 24, x === 68 ? 16 : 10);
  turned('M0 0Q26 -40 68 -40Q110 -40 128 0Q110 38 68 38Q26 38 0 0Z', WALNUT, -40, 38, () => {
    stroke(
      'M22 -12Q40 -31 68 -31Q96 -31 110 -12M22 12Q40 29 68 29Q96 29 110 12',
      GILT.base,
      2,
      [5, 5],
    );
  });
  aperture(FLOSS, slab(28, -21, 110, 21, 20), [68, 0, 60], isLit);
  turned('M34 0Q50 -17 78 -17Q104 -15 104 0Q104 15 78 17Q50 17 34 0Z', floss(isLit), -17, 17, () =>
    windings(30, 110, floss(isLit), 30),
  );
  turned('M-5 0L24 -24Q16 0 24 23Z', GILT, -24, 24);
  aperture(FLOSS, oval(12, 0, 4), [12, 0, 9], isLit);
}

function spindle(isLit: boolean): void {
  port(GILT);
  turned('M26 -12Q62 -22 88 -44Q100 0 88 44Q62 22 26 12Z', floss(isLit), -44, 44, () => {
    windings(10, 110, floss(isLit), 34);
    windings(50, 90, floss(isLit), -40);
  });
  turned(oval(98, 0, 17, 57), WALNUT, -57, 57, () => {
    for (const i of range(7))
      fill(
        diamond(103 - Math.abs(i - 3) * 1.2, (i - 3) * 14.5, 4.4, 6.4),
        i % 2 ? LINEN.base : GILT.base,
      );
  });
  stroke('M93 -53Q76 0 93 53', GILT.base, 3);
  turned('M8 -26Q20 -10 38 -12V12Q20 10 8 26Z', GILT, -26, 26);
  lip(28, GILT, FLOSS, isLit);
}

/** They open to fire. */
function shears(isLit: boolean): void {
  const gape = isLit ? 0.42 : 0.26;
  port(GILT);
  if (isLit) glow(30, 0, 44, FLOSS[1], 0.9);
  rod('M124 0H14', floss(isLit), 5);
  for (const side of [-1, 1])
    at(72, 0, side * gape, [1, side], () => {
      rod('M0 0Q14 2 22 14', GILT, 10);
      rod(oval(36, 24, 17, 13), GILT, 8);
      turned('M-78 0Q-52 -27 -4 -19Q16 -12 12 6Z', STEEL, -26, 8, () => {
        stroke('M-76 -1L6 3', isLit ? FLOSS[2] : STEEL.rim, 5);
        stroke('M-44 -13q7 -7 12 -1t12 -1t12 1', STEEL.shade, 1.4);
      });
    });
  button(72, 0, 12, PLUM);
}

/** A ball of live thread, which the wheel turns in front of. */
function clew(isLit: boolean): void {
  const roll = random(5);
  const ball = oval(0, 0, 58);
  upright(mirrored('M0 -114L10 -114Q20 -102 9 -92Q18 -84 11 -56L0 -56'), WALNUT, 18);
  if (isLit) glow(0, 0, 80, FLOSS[1], 1);
  aperture(FLOSS, ball, [0, 0, 84], isLit);
  inside(ball, () => {
    for (const _ of range(7))
      at(0, 0, roll(0, TAU), 1, () => {
        const from = roll(-44, 20);
        for (const i of range(5))
          stroke(
            `M-60 ${from + i * 5}Q0 ${from * 1.7 + i * 7} 60 ${from + i * 5}`,
            alpha(isLit ? FLOSS[0] : FLOSS[1], 0.5),
            1.4,
          );
      });
  });
}

function spinningWheel(): void {
  for (const i of range(10))
    at(0, 0, (i * TAU) / 10, 1, () =>
      solid(mirrored('M0 -60L2 -60L2 -50Q8 -42 2 -36Q6 -32 2 -28L3 -10L0 -10'), WALNUT, 2, {
        ink: 3,
        rim: 0.8,
      }),
    );
  stroke(oval(0, 0, 63), INK, 17);
  stroke(oval(0, 0, 63), WALNUT.base, 12.6);
  stroke(oval(0, 0, 67), WALNUT.rim, 1.4);
  stroke(oval(0, 0, 62), GILT.base, 4, [0.1, 12.9]);
  button(0, 0, 18, GILT, PLUM);
}

/** The wheel's legs, and the cloth that has been woven so far. */
function trestle(): void {
  layer(() => {
    rod('M0 0L-52 204M0 0L52 204', WALNUT, 14);
    const cloth = `M-56 92H56V176${'l-8 12l-8 -12'.repeat(7)}Z`;
    solid(cloth, PLUM, 4, {
      detail() {
        for (const y of [118, 170]) stroke(`M-60 ${y}H60`, LINEN.base, 5, [0.1, 9]);
        for (const i of range(5)) {
          fill(diamond(i * 26 - 52, 144, 13, 19), GILT.base);
          fill(diamond(i * 26 - 52, 144, 6, 9), PEACOCK.base);
        }
      },
    });
    at(0, 94, 0, 1, () => {
      hoop(-74, 148, 7, WALNUT);
      hoop(-58, 116, 14, PLUM);
    });
    atop(() => wash(linear(0, 60, 0, 204, alpha(INK, 0.25), alpha(INK, 0.35), alpha(INK, 0.8))));
  });
}

function basket(): void {
  upright(slab(-9, 46, 9, 80), WALNUT, 9);
  upright(mirrored('M0 0L56 0Q56 52 18 56L0 56'), GILT, 58, () => {
    for (const row of range(6))
      for (const i of range(7))
        stroke(`M${i * 20 - 66 + (row % 2) * 10} ${row * 9 + 8}q9 9 18 0`, GILT.shade, 2.4);
  });
  brim(60, WALNUT, FLOSS);
}

/** The warp is wound on it in hanks. */
function warpBeam(): void {
  at(0, -22, 0, 1, () => {
    turned(box(-6, -14, 330, 28), WALNUT, -14, 14);
    for (const i of range(6)) {
      const thread = [LINEN, PEACOCK, LINEN, PLUM][i % 4];
      const x = i * 60 - 25;
      turned(slab(x, -21, Math.min(x + 50, 300), 19, 8), thread, -21, 19, () =>
        windings(x, x + 52, thread),
      );
    }
    stroke('M-6 2H310', alpha(INK, 0.75), 6);
    hoop(300, 12, 26, GILT);
    turned(oval(324, 0, 13, 17), WALNUT, -17, 17);
  });
}

function loomWeight(isLit: boolean): void {
  upright('M-8 -12H8L9 -6L0 4L-9 -6Z', isLit ? floss(true) : GILT, 9);
  band(-15, 5, 10, WALNUT);
  if (isLit) glow(0, -6, 15, FLOSS[1], 0.9);
}

export const LOOM: Rig = {
  fire: FLOSS,
  ornaments: { ...FAR_MOTHS, wheel: spinningWheel },
  muzzles: [shuttle, spindle, shears],
  conduit: strand,
  hopper: basket,
  kindling: tangle,
  engine: clew,
  stand: trestle,
  lintel: warpBeam,
  post: () =>
    post(WALNUT, () => {
      for (const i of range(12)) at(14, i * 36 - 200, 0, 1, () => band(0, 7, 13, GILT));
    }),
  spout: loomWeight,
};
