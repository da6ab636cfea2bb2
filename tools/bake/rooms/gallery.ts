// The arcades that run back toward the window, and what stands and hangs in front of them.
import { candle, skull } from '../kit/bones';
import { at, fill, glow, linear, radial, solid, stroke } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, fogged, INK, mix } from '../kit/palette';
import { box, lancet, mirrored, random, range } from '../kit/paths';
import { stoneIn } from '../stage/masonry';
import { boneIn, type Mood } from '../stage/mood';

const BAYS = [392, 446, 522, 636, 800];
const HORIZON = -20;

function niche(roll: ReturnType<typeof random>, mood: Mood, far: number, mayBurn: boolean): void {
  const d = lancet(0, 0, 19, 60);
  const isLit = roll() < 0.6 && mayBurn;
  stroke(d, fogged(stoneIn(mood), mood.glass, far * 0.6).base, 6);
  fill(
    d,
    isLit ? radial(0, -12, 50, '#ffb050', '#b8442c', '#401428') : mix(mood.deep, mood.fog, far),
  );
  if (isLit) candle(roll(-5, 5), 0, roll(12, 22), 3.6);
  else skull(0, -16, 13, boneIn(mood, 0.45 + far * 0.5, 0.3), roll(-0.3, 0.3));
  fill(box(-25, 0, 50, 5), mix(mood.fog, mood.deep, 0.5));
}

/** One side's, from the farthest bay to the nearest. */
export function arcade(mood: Mood, seed: number): void {
  const roll = random(seed);
  for (const [i, x] of BAYS.entries()) {
    const far = 0.8 - i * 0.2;
    const stone = fogged(stoneIn(mood, 0.45), mix(mood.fog, mood.glass, 0.3), far);
    at(x, HORIZON, 0, 0.55 * 1.34 ** i, () => {
      fill(box(0, -1200, 120, 1500), linear(0, 0, 100, 0, stone.base, mix(stone.shade, INK, 0.3)));
      for (const row of range(11))
        at(52, 130 - row * 88, 0, 1, () => niche(roll, mood, far, row < 4));
      for (const dx of [14, 0])
        solid(box(dx - 8, -1200, 16, 1500), stone, 8, { light: [-1, 0], rim: 1.6, ink: 2 });
      for (const y of [-226, -216, -40, 140]) solid(box(-12, y, 38, 7), stone, 3, { ink: 2 });
    });
  }
}

export function censer(x: number, y: number, size: number): void {
  const brass = fogged(BRASS, INK, 0.45);
  glow(x, y, 130 * size, EMBER, 0.4);
  at(x, y, 0, size, () => {
    stroke('M0 -40V-700', INK, 3);
    stroke('M0 -40V-700', INK, 7, [5, 11]);
    const cage = mirrored('M0 -26L22 -22L17 22L0 26');
    fill(cage, radial(0, 6, 34, '#fff6e0', FLAME, EMBER, '#a81c38'));
    stroke(`${cage}M-8 -24L-6 24M8 -24L6 24`, INK, 3.4);
    solid(mirrored('M0 -54Q6 -32 30 -24L26 -18L0 -20'), brass, 5);
    solid(mirrored('M0 22L22 20Q8 34 0 52'), brass, 5);
  });
}

export function brickwork({ deep, light }: Mood): void {
  const roll = random(2);
  for (const row of range(24)) {
    for (const column of range(24)) {
      const d = box(column * 76 - 900 + (row % 2) * 38, row * 34 - 620, 76, 34);
      fill(d, roll() < 0.25 ? alpha(light, roll(0, 0.06)) : alpha(deep, roll(0, 0.35)));
      stroke(d, alpha(deep, 0.5), 2);
    }
  }
}
