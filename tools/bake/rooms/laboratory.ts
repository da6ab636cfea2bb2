// A great vat of acid stands behind the foe, between shelves of things in jars.

import { bolt } from '../foes/lightning';
import { band, COPPER, glassware, IRON, rivet, slab, upright } from '../foes/materials';
import { bone, skull } from '../kit/bones';
import {
  at,
  both,
  fill,
  glow,
  inside,
  layer,
  linear,
  radial,
  solid,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, CYAN, fogged, INK, mix, tone } from '../kit/palette';
import { box, mirrored, oval, random, range, type Spot, tube } from '../kit/paths';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { brickwork } from './gallery';

const VAT = { r: 290, top: -560, foot: -200 };
const COIL = { x: -566, y: -346 };
/** Where its arcs end, from its globe. */
const SPARKED: readonly Spot[] = [
  [262, -20],
  [-84, -64],
  [-80, 50],
];
const SHELVES = [-470, -366, -262, -158, -54, 50];
const JARS = [
  slab(-19, -58, 19, 0, 8),
  mirrored('M0 -66L7 -66L7 -42C32 -32 30 0 10 0L0 0'),
  slab(-25, -46, 25, 0, 10),
  mirrored('M0 -62L7 -62L7 -40L24 -4L20 0L0 0'),
  slab(-12, -72, 12, 0, 6),
];
type Roll = ReturnType<typeof random>;

function jar(roll: Roll, kind: number, { glass, fog, deep }: Mood): void {
  const d = JARS[kind];
  const brew = mix(
    [glass, '#a060ff', glass, '#30b8d0'][Math.floor(roll(0, 4))],
    fog,
    roll(0.1, 0.5),
  );
  const shadow = mix(brew, deep, 0.72);
  const pickled = { ...tone(shadow, shadow, brew, shadow), ink: mix(brew, '#ffffff', 0.1) };
  glow(0, -24, 62, brew, 0.34);
  stroke(d, deep, 4);
  fill(d, mix(fog, deep, 0.4));
  inside(d, () => {
    fill(
      box(-30, roll(-46, -34), 60, 60),
      radial(0, -14, 40, mix(brew, '#ffffff', 0.3), brew, shadow),
    );
    if (kind === 0) skull(0, -22, 12, pickled, roll(-0.5, 0.5));
    if (kind === 4) bone([-2, -50], [2, -8], 6, pickled, { ink: 0 });
    if (kind === 2) {
      fill(oval(0, -20, 13), mix(brew, '#ffffff', 0.55));
      fill(oval(roll(-5, 5), -19, 6), shadow);
    }
    stroke('M-13 -38V-12', alpha('#ffffff', 0.4), 2);
  });
  stroke(d, alpha(brew, 0.7), 1.2);
  if (kind % 2 === 0)
    band([-62, 0, -50, 0, -76][kind], 8, [20, 0, 24, 0, 14][kind], fogged(IRON, deep, 0.6));
}

function shelves(mood: Mood, seed: number): void {
  const roll = random(seed);
  const wood = fogged(tone(mood.fog, mood.deep, mood.glass, mood.fog), mood.deep, 0.45);
  for (const y of SHELVES) {
    fill(box(300, y, 600, 60), linear(0, y, 0, y + 60, alpha(INK, 0.6), alpha(INK, 0)));
    for (let x = roll(330, 350); x < 860; x += roll(50, 68))
      at(x, y, 0, roll(0.85, 1.12), () => jar(roll, Math.floor(roll(0, JARS.length)), mood));
    solid(box(296, y, 600, 10), wood, 3);
  }
  for (const x of [290, 660]) solid(box(x, -620, 16, 800), wood, 6, { light: [1, 0] });
}

function vat({ light, glass, deep }: Mood): void {
  const { r, top, foot } = VAT;
  const roll = random(8);
  const d = box(-r, top, r * 2, foot - top);
  const iron = { ...fogged(IRON, deep, 0.6), rim: mix(glass, deep, 0.3) };
  const murk = mix(glass, deep, 0.66);
  glow(0, -360, 560, glass, 0.5, 0.8);
  fill(d, linear(-r, 0, r, 0, murk, glass, light, '#fffff0', light, glass, murk));
  inside(d, () => {
    both(() => {
      for (const i of range(3)) {
        const x = 190 + i * 32;
        const feeler = [x, foot, x + 60, -330, x - 70, -380 - i * 10, x - 4, -440 - i * 34];
        fill(
          tube(feeler, (t) => 15 * (1 - t)),
          alpha(murk, 0.3 + i * 0.12),
        );
      }
    });
    for (const _ of range(120)) {
      const bubble = oval(roll(-r, r), roll(top, foot), roll(1.2, 3) ** 2);
      fill(bubble, alpha(light, 0.35));
      stroke(bubble, alpha('#ffffff', 0.8), 1.3);
    }
    wash(linear(0, top, 0, top + 110, murk, alpha(murk, 0)));
  });
  both(() => {
    at(r + 6, 0, 0, 1, () => upright(box(-14, top, 28, foot - top), iron, 14));
    for (const i of range(12)) rivet(r + 6, top + 20 + i * 30, iron, 3.4);
  });
  upright(mirrored(`M0 ${top - 70}Q${r} ${top - 70} ${r + 24} ${top}L0 ${top}`), iron, r);
  band(top - 6, 26, r + 30, iron);
}

/** It stands over the fighter's door, and spits at the vat. */
function coil({ glass, deep }: Mood): void {
  const copper = { ...fogged(COPPER, deep, 0.55), rim: mix(glass, deep, 0.25) };
  const iron = { ...fogged(IRON, deep, 0.45), rim: mix(glass, deep, 0.1) };
  glow(0, 0, 200, glass, 0.3);
  upright(box(-19, 30, 38, 260), copper, 19, () => {
    for (const i of range(44)) stroke(`M-20 ${34 + i * 6}q20 6 40 0`, alpha(INK, 0.6), 1.6);
  });
  for (const [y, r] of [
    [38, 26],
    [58, 44],
    [82, 35],
    [104, 27],
    [190, 30],
  ])
    band(y, 13, r, iron);
  glassware(oval(0, 0, 38), { belly: [0, 0, 38], level: -60, brew: glass });
  glow(0, 0, 46, '#ffffff', 0.9);
  for (const to of SPARKED) bolt([0, 0], to, glass, 1.3);
}

function backdrop(mood: Mood): void {
  const { glass, fog, deep } = mood;
  brickwork(mood);
  using({ filter: 'blur(0.9px)' }, () => layer(() => both((side) => shelves(mood, 5 + side))));
  wash(alpha(mix(fog, deep, 0.25), 0.42));
  glow(0, -330, 760, mix(glass, CYAN, 0.4), 0.5, 0.55);
  vat(mood);
}

export const LABORATORY: Scenery = {
  backdrop,
  lamp: (mood) => at(COIL.x, COIL.y, 0, 1, () => coil(mood)),
};
