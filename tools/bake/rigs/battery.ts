// Guns: a powder hopper charges a great bomb, which fires a cannon, a volley gun and a mortar.

import { band, firebox, hoop, IRON, rivet, slab, turned, upright, WOOD } from '../foes/materials';
import { skull } from '../kit/bones';
import { at, both, fill, glow, lit, radial, solid, stroke } from '../kit/paint';
import { BONE, BRASS, EMBER, FLAME, fogged, INK, tone } from '../kit/palette';
import { oval, polar, range, TAU } from '../kit/paths';
import { beam, bell, bowl, flames, flue, nozzle, plinth, port, post, studs } from './fittings';
import type { Rig } from './rig';

const BRONZE = tone('#b8843c', '#402420', '#fff0b8', '#ff9050');

function wheel(x: number, y: number, r: number): void {
  for (const i of range(8)) {
    const spoke = `M${x} ${y}L${polar(x, y, r, (i * TAU) / 8)}`;
    stroke(spoke, INK, 8);
    stroke(spoke, WOOD.rim, 4);
  }
  for (const [colour, width] of [
    [INK, 13],
    [WOOD.base, 9],
    [IRON.rim, 1.6],
  ] as const)
    stroke(oval(x, y, r), colour, width);
  solid(oval(x, y, 8), BRASS, 3);
}

function ball(x: number, y: number, r: number): void {
  stroke(oval(x, y, r), INK, 4.4);
  fill(
    oval(x, y, r),
    radial(
      x - r * 0.35,
      y - r * 0.45,
      r * 1.6,
      IRON.rim,
      IRON.base,
      IRON.shade,
      IRON.shade,
      IRON.under,
    ),
  );
}

function cannon(isLit: boolean): void {
  port(IRON);
  solid('M54 16H118L124 50H46Z', WOOD, 8);
  stroke('M98 -34Q96 -56 114 -58', INK, 6);
  stroke('M98 -34Q96 -56 114 -58', BONE.base, 2.6);
  if (isLit) glow(114, -58, 17, FLAME, 1);
  turned('M16 -23L92 -37C132 -37 132 37 92 37L16 23Z', BRONZE, -37, 37, () =>
    skull(66, -10, 13, BRASS),
  );
  for (const [x, r] of [
    [38, 30],
    [88, 40],
  ])
    hoop(x, 9, r, IRON);
  hoop(8, 14, 32, BRONZE);
  bell(30, 16, BRONZE, isLit);
  wheel(82, 36, 25);
}

function volleyGun(isLit: boolean): void {
  port(BRASS);
  at(96, -30, 0.2, 1, () => {
    for (const i of range(4))
      at(0, -i * 10 - 4, 0, 1, () =>
        turned('M-24 0Q-16 -5 -8 -5H16V5H-8Q-16 5 -24 0Z', BRASS, -5, 5),
      );
  });
  for (const y of [-27, 27, -10, 10])
    at(0, y, 0, 1, () => {
      hoop(6, 76, 8, IRON);
      if (isLit) lit(EMBER, 6, () => stroke('M12 0H56', EMBER, 3));
      firebox(oval(5, 0, 4, 7), 5, 0, 12, isLit);
    });
  for (const x of [18, 52]) hoop(x, 8, 39, BRASS);
  turned(slab(72, -41, 122, 41, 12), BRONZE, -41, 41);
  for (const y of [-20, 0, 20]) firebox(slab(84, y - 4, 110, y + 4), 97, y, 26, isLit);
}

function mortar(isLit: boolean): void {
  port(IRON);
  solid('M58 20H104L120 62H42Z', WOOD, 8);
  for (const x of [56, 81, 106]) rivet(x, 54, BRASS);
  ball(82, 0, 42);
  bell(50, 62, IRON, isLit, () => {
    for (const i of range(7)) fill(`M34 ${i * 13 - 45}l-20 6l20 7Z`, BONE.base);
    stroke('M36 -50V50', '#c02838', 7);
  });
  hoop(56, 9, 35, BRASS);
  firebox('M76 -14L108 -26Q110 -4 94 -4Q82 -4 76 -14Z', 94, -12, 24, isLit);
}

function engine(isLit: boolean): void {
  upright(slab(-19, -112, 19, -60), IRON, 19);
  ball(0, 0, 72);
  band(-82, 15, 30, BRASS);
  band(-114, 10, 24, BRASS);
  both(() => firebox('M8 -4L50 -30Q56 10 28 10Q12 8 8 -4Z', 30, -2, 40, isLit));
  firebox('M0 8L8 24H-8Z', 0, 18, 18, isLit);
  for (const i of range(6)) {
    const [x, y] = [i * 14 - 40, 36 - Math.abs(i - 2.5) * 2.4];
    firebox(slab(x, y, x + 10, y + 20), 0, 40, 70, isLit);
  }
  for (const i of range(7)) rivet(...polar(0, 0, 60, -2.5 + i * 0.31), BRASS);
}

export const BATTERY: Rig = {
  muzzles: [cannon, volleyGun, mortar],
  conduit: (curve, isLit) => flue(curve, isLit, IRON, [9, 14]),
  hopper: () =>
    bowl(IRON, BRONZE, () => {
      for (const x of [-36, -18, 0, 18, 36]) rivet(x, 22, BRASS);
    }),
  kindling: flames,
  engine,
  stand: () =>
    plinth(WOOD, IRON, () => {
      for (const row of range(3))
        for (const i of range(4 - row)) ball(i * 30 - 45 + row * 15, 162 - row * 25, 15);
    }),
  lintel: () =>
    beam(fogged(IRON, INK, 0.25), () => {
      for (const i of range(15)) rivet(i * 20 + 10, -32, BRASS, 2);
    }),
  post: () => post(WOOD, () => studs(IRON)),
  spout: (isLit) => nozzle(IRON, isLit),
};
