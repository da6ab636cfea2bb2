// The four worlds adrift: torn lands, each lit on the side that it has left behind.
import { ISLANDS } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, atop, fill, inside, layer, linear, stroke, using, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { line, poly, random, range } from '../kit/paths';
import { WORLDS } from './dioramas';
import { minster } from './minster';
import {
  AMBER,
  BLAZE,
  backlit,
  DUSK,
  inked,
  looseEnd,
  NIGHT,
  RUST,
  VOID,
  WINE,
} from './rent-light';

const HALF_WIDTH = 146;

/** It hangs from its origin, and has a face to the light on its left. */
function crag(x: number, y: number, w: number, h: number): void {
  const roll = random(Math.round(h * 7));
  const flank = (side: number) =>
    range(8).map((i) => [
      x + side * w * (1 - (i / 8) ** 1.5) + roll(-0.16, 0.16) * w + i * h * 0.02,
      y + (h * (i && i + roll(-0.4, 0.4))) / 8,
    ]);
  const tip = [x + h * 0.17, y + h];
  const [left, ridge, right] = [flank(-1), flank(-0.35), flank(1)];
  const light = Math.min(1, Math.max(0, 0.5 - x / 240));
  inked(
    poly([...left, tip, ...[...right].reverse()]),
    linear(0, y, 0, y + h, VOID, NIGHT, DUSK),
    1.6,
  );
  fill(
    poly([...left, tip, ...[...ridge].reverse()]),
    linear(0, y, 0, y + h, NIGHT, mix(DUSK, RUST, light), mix(DUSK, WINE, light)),
  );
  stroke(line(left.slice(2)), alpha(AMBER, light), 0.7);
  for (const i of [2, 4, 5]) stroke(line([left[i], ridge[i + 1], right[i]]), alpha(VOID, 0.6), 0.7);
}

/** The ground is cloth, and hangs over the rock in tatters. */
function land(seed: number): void {
  const roll = random(seed);
  for (const depth of [1, 0.66, 0.36])
    for (const i of range(9)) {
      const x = (i - 4) * 30 + roll(-8, 8);
      crag(x, 2, roll(15, 25), (165 - Math.abs(x - 10) * 0.95) * depth + roll(0, 26));
    }
  for (const x of [-128, -96, -70, 110]) crag(x, 176 - Math.abs(x) * 0.8, roll(3, 7), roll(10, 22));
  const brink = (drop: (bulge: number, i: number) => number) =>
    range(49).map((i) => [(i / 24 - 1) * HALF_WIDTH, drop(Math.sin((i / 48) * Math.PI), i)]);
  const near = brink((bulge, i) => bulge * (15 + Math.sin(i * 0.5 + seed) * 3) + roll(-1, 1));
  const rags = near.map(([x, y], i) => [
    x + 4,
    y + 5 + (i % 2) * roll() ** 2 * 26 + Math.sin(i * 0.4) * 3,
  ]);
  inked(
    poly([...near, ...rags.reverse()]),
    linear(-HALF_WIDTH, 0, 90, 0, RUST, WINE, DUSK, NIGHT),
    1.6,
  );
  const top = poly([...near, ...brink((bulge) => bulge * roll(-15, -11)).reverse()]);
  inked(top, linear(-HALF_WIDTH, 0, 90, 0, AMBER, WINE, DUSK, NIGHT), 1.4);
  inside(top, () => stroke(line(near), linear(-HALF_WIDTH, 0, 120, 0, BLAZE, RUST, DUSK), 2));
  stroke(line(near.map(([x, y]) => [x, y + 3.4])), alpha(BLAZE, 0.7), 0.8, [4, 3]);
}

/** A world's own colours have gone out with its sky. */
function benighted(draw: () => void): void {
  layer(() => {
    using({ filter: 'grayscale(0.55) contrast(1.3)' }, () => layer(draw));
    atop(() =>
      wash(linear(-120, -60, 90, 0, alpha(RUST, 0.5), alpha(DUSK, 0.62), alpha(NIGHT, 0.78))),
    );
  });
}

/** About the middle of its ground. */
export function island(index: number): void {
  const { x, tilt, scale, fog, haze } = ISLANDS[index];
  const way = Math.sign(x);
  at(0, 0, tilt, [way, 1], () =>
    layer(() => {
      looseEnd([-136, 10, -176, 24, -140, 70, -196, 84], 1.6);
      backlit([-way * Math.max(1, 1.5 / scale), -0.5], () => {
        land(index + 1);
        if (index) benighted(WORLDS[index].scenery);
        else minster();
      });
      atop(() =>
        wash(linear(0, -120, 0, 200, alpha(haze, fog), alpha(haze, fog), alpha(haze, fog * 1.5))),
      );
    }),
  );
}
