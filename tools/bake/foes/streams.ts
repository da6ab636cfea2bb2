// What falls from a foe's hand to the hopper. Each hangs from the origin.
import { HELD } from '../../../renderer/modes/run/descent/stage/rig';
import { at, fill, lit, solid, stroke } from '../kit/paint';
import { BRASS, EMBER, FLAME } from '../kit/palette';
import { oval, random, range, star, tube } from '../kit/paths';
import { COATS } from './fire';
import { firebox } from './materials';

export const FALL = HELD.hopperY - HELD.lipY;

export function liquid(): void {
  const run = [-3, -3, 10, 16, 3, FALL * 0.6, 0, FALL + 4];
  for (const [colour, size] of COATS) {
    const d = tube(run, (t) => (15 - t ** 0.6 * 6 + Math.sin(t * 17) * t * 1.4) * size);
    lit(colour, 5, () => fill(d, colour));
  }
  for (const [x, y] of [
    [17, 44],
    [-15, 62],
    [18, 78],
  ])
    lit(EMBER, 4, () => fill(oval(x, y, 2, 4.4), FLAME));
}

/** Burning powder, or sand. */
export function grains(): void {
  const roll = random(2);
  lit(EMBER, 8, () =>
    fill(
      tube([0, -4, 3, 20, 0, 60, 0, FALL], (t) => 8 - t * 4),
      EMBER,
    ),
  );
  for (const i of range(170)) {
    const t = roll();
    fill(oval(roll(-1, 1) * roll(4, 9 + t * 14), t * FALL, 1.2, 2.2), COATS[1 + (i % 3)][0]);
  }
}

export function sparks(): void {
  const roll = random(7);
  for (const i of range(16)) {
    const spark = star(roll(-18, 18), 24 + i * 5, roll(3, 6), roll(5, 10));
    lit(EMBER, 5, () => fill(spark, FLAME));
  }
}

export function marbles(): void {
  for (const [x, y] of [
    [-2, 4],
    [7, 24],
    [-7, 46],
    [6, 70],
    [-3, 96],
  ])
    firebox(oval(x, y, 10), x - 3, y - 3, 17, true);
}

export function coins(): void {
  const roll = random(3);
  for (const i of range(9)) {
    at(roll(-11, 11), 2 + i * 12, roll(0, 3), [1, roll(0.45, 1)], () => {
      lit(EMBER, 6, () => fill(oval(0, 0, 12), EMBER));
      solid(oval(0, 0, 10), { ...BRASS, base: '#ffd35a' }, 2, { ink: 2.4 });
      stroke(oval(0, 0, 5.5), BRASS.shade, 1.4);
    });
  }
}

/** So many small things, each drawn about the origin, which turn as they fall. */
export const tumbling = (count: number, thing: (index: number) => void) => () => {
  const roll = random(count);
  for (const i of range(count)) {
    const x = (i % 2 ? 1 : -1) * roll(2, 9);
    at(x, 6 + (i * (FALL - 8)) / (count - 1), roll(-0.7, 0.7), roll(0.8, 1), () => thing(i));
  }
};
