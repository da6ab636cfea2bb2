// What hangs in the cavern, and what stands far off in it.
import { bone, candle, skull } from '../kit/bones';
import { at, fill, glow, linear, stroke } from '../kit/paint';
import { alpha, EMBER, fogged, OLD_BONE } from '../kit/palette';
import { box, lancet, oval, polar, poly, random, range, TAU } from '../kit/paths';

const WINDOW_LIGHT = '#ffc06a';

/** A row of spires whose feet are lost in the fog. */
export function skyline(colour: string, top: (x: number) => number, size: number, seed: number) {
  const roll = random(seed);
  for (let x = -10; x < 1300; x += size * roll(1.5, 3.4)) {
    const [y, w] = [top(x) + roll(-4, 4) * size, size * roll(0.6, 1.1)];
    const spire = (dx: number, half: number, height: number) =>
      `M${x + dx - half} ${y + 1}L${x + dx} ${y - height}L${x + dx + half} ${y + 1}Z`;
    const stone = linear(0, y, 0, y + size * 20, colour, alpha(colour, 0.8), alpha(colour, 0));
    const roof =
      spire(0, w * 0.7, w * roll(2.4, 4.6)) +
      spire(-w, w * 0.25, w * 1.4) +
      spire(w, w * 0.25, w * 1.4);
    fill(roof + box(x - w, y, w * 2, size * 20) + box(x - w * 1.25, y, w * 2.5, w * 0.5), stone);
    if (roll() < 0.4) {
      const deck = y + size * 4;
      fill(
        `M${x} ${deck}h${size * 5}v${size * 3}q${-size * 2.2} ${-size * 4.4} ${-size * 5} 0Z`,
        stone,
      );
    }
    for (const i of range(8)) {
      if (roll() < 0.55) continue;
      const [wx, wy] = [x + (i % 2 ? 0.4 : -0.4) * w, y + w * (2 + Math.floor(i / 2) * 1.7)];
      fill(lancet(wx, wy, w * 0.14, w * 0.75), alpha(WINDOW_LIGHT, roll(0.2, 0.75)));
    }
  }
}

export function chain(x: number, from: number, to: number, colour: string, size = 1): void {
  for (let y = from; y < to; y += 13 * size) {
    stroke(
      `${oval(x, y, 2.6 * size, 4.6 * size)}M${x} ${y + 3 * size}v${7 * size}`,
      colour,
      1.5 * size,
    );
  }
}

export function chandelier(x: number, y: number, size: number, fog: string, amount: number): void {
  const old = fogged(OLD_BONE, fog, amount);
  chain(x, -6, y - 50 * size, old.base, size);
  at(x, y, 0, size, () => {
    glow(0, -10, 130, EMBER, 0.22);
    const arms = range(7).map((i) => polar(0, 0, 52, (i * TAU) / 7 + 0.2));
    for (const [dx, dy] of arms.sort((a, b) => a[1] - b[1])) {
      stroke(`M0 -50Q${dx * 0.3} -12 ${dx} ${dy * 0.2}`, old.base, 1.2, [2, 3]);
      bone([0, 14], [dx, dy * 0.2], 3.4, old, { ink: 2 });
      bone([dx, dy * 0.2 + 8], [dx, dy * 0.2 + 28], 2, old, { ink: 1.6, claw: true });
      skull(dx, dy * 0.2, 7, old);
      candle(dx, dy * 0.2 - 6, 9, 2.2);
    }
    skull(0, 24, 11, old);
  });
}

export function stalactites(colour: string, drop: (x: number) => number, seed: number): void {
  const roll = random(seed);
  for (let x = -10; x < 1310; x += roll(18, 46)) {
    const [length, w] = [drop(x) * roll(0.35, 1), roll(22, 40)];
    const points = [
      [x - w, 0],
      [x - w * 0.4, length * 0.35],
      [x - w * 0.2, length * 0.62],
      [x, length],
      [x + w * 0.25, length * 0.45],
      [x + w, 0],
    ];
    fill(poly(points), colour);
  }
}

/** Slanting shafts of light from a crack in the roof at `x`. */
export function shafts(x: number, slant: number, colour: string, strength: number): void {
  const roll = random(12);
  for (const i of range(9)) {
    const [left, w] = [x + i * 15 + roll(-8, 8), roll(6, 30)];
    const foot = left + slant + i * 34;
    const light = linear(
      0,
      0,
      0,
      roll(460, 720),
      alpha(colour, strength * roll(0.4, 1)),
      alpha(colour, 0),
    );
    fill(`M${left} 0h${w}L${foot + w * 2.6} 720H${foot}Z`, light);
  }
}
