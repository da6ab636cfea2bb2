// Things that stand about in more than one scene.
import { bone, flame, heap, skull } from '../kit/bones';
import { at, both, fill, glow, haze, linear, solid, stroke } from '../kit/paint';
import { alpha, BONE, FLAME, fogged, INK, mix, OLD_BONE, type Tone, tone } from '../kit/palette';
import { box, lancet, mirrored, oval, polar, poly, random, range, star } from '../kit/paths';

export const COIN = tone('#ffcb4d', '#c2622a', '#fff6c8', '#ff9a3c');
export const IRON = tone('#39364f', '#15132a', '#9aa6cf', '#6a3a3c');
const WAX = tone('#f1dfc0', '#8a6f86', '#fff6e0', '#c99a86');

/** Flagstones that run back to (x, horizon). */
export function flagstones(x: number, horizon: number, top: number, colour: string): void {
  const roll = random(12);
  const depth = (row: number) => (top - horizon) * 1.17 ** row;
  const corner = (row: number, column: number) => [
    x + (column * depth(row) * 70) / (top - horizon),
    horizon + depth(row),
  ];
  for (const row of range(12)) {
    for (const i of range(30)) {
      const left = i - 14 + (row % 2) / 2;
      const [far, near] = [row, row + 1].map((edge) => [
        corner(edge, left),
        corner(edge, left + 1),
      ]);
      const slab = poly([...far, ...near.reverse()]);
      fill(slab, mix(colour, INK, roll(0.1, 0.4)));
      stroke(slab, alpha(INK, 0.65), 1 + row * 0.25);
      stroke(`M${far[0][0] + 3} ${far[0][1] + 2}H${far[1][0] - 3}`, alpha('#ffffff', 0.07), 1.2);
    }
  }
}

/** A wall of burial niches, most of them tenanted. */
export function niches(top: number, rows: number, size: number, wall: string): void {
  const roll = random(21);
  const bones = fogged(OLD_BONE, wall, 0.72);
  for (const row of range(rows)) {
    const y = top + (row + 1) * size * 4.2;
    fill(box(0, y + 1, 1280, size * 0.4), alpha(bones.rim, 0.3));
    fill(box(0, y + size * 0.4, 1280, size * 0.4), alpha(INK, 0.3));
    for (let x = (row % 2) * size * 1.6; x < 1300; x += size * 3.2) {
      fill(lancet(x, y, size * 1.2, size * 3.2), alpha(INK, 0.5));
      if (roll() < 0.8) skull(x, y - size * 0.9, size * 0.85, bones, roll(-0.3, 0.3));
    }
  }
}

export function vertebra(x: number, y: number, size: number, look: Tone, angle = 0): void {
  at(x, y, angle, size / 20, () => {
    const style = { ink: 50 / size + 0.6, rim: 0.9 };
    both(() => solid('M8 -6Q20 -6 29 -12Q29 1 10 6Z', look, 3, style));
    solid(mirrored('M0 -10L13 -10Q17 -8 13 -4Q11 0 13 4Q17 9 13 10L0 11'), look, 4, style);
    stroke('M-11 -5Q0 -2 11 -5', alpha(look.ink, 0.4), 0.8);
  });
}

/** A column of vertebrae. */
export function pillar(x: number, floor: number, size: number, look: Tone): void {
  for (let y = floor; y > -size; y -= size * 1.05) vertebra(x, y, size, look);
}

/** A fat candle, long burnt. */
export function stub(x: number, y: number, height: number, r: number): void {
  at(x, y, 0, 1, () => {
    const style = { light: [0.8, -0.2], ink: 2.4, rim: 0.8 };
    solid(oval(0, 0, r * 1.7, r * 0.5), WAX, 2, style);
    solid(box(-r, -height, r * 2, height), WAX, r * 0.6, style);
    fill(box(-r, -height, r * 2, height), linear(0, 0, 0, -height, '#1a123caa', '#1a123c00'));
    at(0, -height, 0, r / 10, () => {
      const drips =
        'M-11 0Q0 -4 11 0V16q-3 5 -5 0V9q-3 -3 -5 0V24q-3 5 -5 0V8q-3 -3 -3 3q-3 4 -4 0Z';
      solid(drips, WAX, 1.5, { ...style, ink: 1.4 });
    });
  });
}

export function candles(x: number, y: number, size: number, colour: string, core = FLAME): void {
  glow(x, y, size * 13, colour, 0.25, 0.35);
  for (const [dx, dy, height] of [
    [0, -0.5, 7.5],
    [-2.5, 0.2, 4.6],
    [2.3, 0.6, 3],
  ]) {
    stub(x + dx * size, y + dy * size, height * size, size);
    flame(x + dx * size, y + (dy - height) * size, size * 1.3, colour, core);
  }
}

export function coin(x: number, y: number, r: number, tilt: number, look = COIN, flat = 0.5) {
  at(x, y, tilt, 1, () => {
    stroke(oval(0, r * 0.14, r, r * (flat + 0.12)), look.ink, 2);
    fill(oval(0, r * 0.14, r, r * (flat + 0.12)), look.shade);
    fill(oval(0, 0, r, r * flat), linear(-r, -r, r, r, look.rim, look.base, look.under));
    stroke(oval(0, 0, r * 0.7, r * flat * 0.7), alpha(look.shade, 0.7), 0.9);
    fill(star(0, 0, r * 0.5, r * flat * 0.6), look.shade);
  });
}

/** A heap of coins standing on (x, y), in shadow toward its foot. */
export function hoard(x: number, y: number, reach: number, height: number, r: number, dim = 0) {
  const roll = random(Math.round(x + 2000));
  fill(`M${x - reach} ${y}Q${x} ${y - height * 1.5} ${x + reach} ${y}Z`, '#3a1420');
  for (let down = 0; down <= height; down += r * 0.7) {
    const half = reach * (down / height) ** 0.8 * roll(0.88, 1.08);
    for (let across = -half; across <= half; across += r * roll(1.2, 1.9)) {
      const look = fogged(COIN, '#3c1228', dim + roll() ** 3 * 0.5 + (down / height) ** 3 * 0.3);
      const top = y - height + down + roll(-3, 3);
      coin(x + across, top, r, (across / reach) * 0.6 + roll(-0.4, 0.4), look, roll(0.4, 0.8));
    }
  }
}

export function glint(x: number, y: number, size: number, colour = '#ffd35a'): void {
  glow(x, y, size * 1.6, colour, 0.6);
  fill(star(x, y, size * 0.8, size), '#fffbe8');
}

export function chain(from: readonly number[], to: readonly number[], size: number, look: Tone) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  at(from[0], from[1], Math.atan2(dy, dx), 1, () => {
    for (const i of range(Math.round(Math.hypot(dx, dy) / (size * 1.5)) + 1)) {
      const link = oval(i * size * 1.5, 0, size, size * (i % 2 ? 0.1 : 0.6));
      stroke(link, look.ink, size * 0.5 + 1.6);
      stroke(link, i % 2 ? look.under : look.base, size * 0.42);
    }
  });
}

/** Three bones from a knuckle, each bent `curl` further than the last. */
export function finger(
  x: number,
  y: number,
  heading: number,
  curl: number,
  r: number,
  look = BONE,
) {
  let from = polar(x, y, 0, 0);
  for (const i of range(3)) {
    const to = polar(...from, r * (4.2 - i * 0.4), heading + curl * i);
    bone(from, to, r * (1 - i * 0.12), look, { claw: i === 2, ink: 2.6 });
    from = to;
  }
}

/** The nearest skulls, out of the light, along the bottom of a scene. */
export function foreground(rim: string, crest: (x: number) => number): void {
  const dark = { ...tone('#101a2c', '#070b18', rim, '#101a2c') };
  heap(-20, 1320, crest, 760, 25, (row) => fogged(dark, INK, 0.25 + row * 0.2), 5);
}

export const footShadow = ([x, y]: readonly number[]) => haze(x, y - 6, 120, INK, 1, 0.2);
