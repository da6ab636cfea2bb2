// What both rooms are built of.

import type { Candle } from '../../../renderer/modes/run/descent/stage/air-parts';
import {
  ARENA_HALF_HEIGHT,
  ARENA_HALF_WIDTH,
} from '../../../renderer/modes/run/descent/stage/atlas';
import { bone, skull } from '../kit/bones';
import { at, fill, linear, lit, solid, stroke } from '../kit/paint';
import { alpha, BRASS, fogged, INK, LINING, mix, type Tone, tone } from '../kit/palette';
import { box, mirrored, poly, range } from '../kit/paths';
import { boneIn, CANDLELIGHT, type Mood } from './mood';

const VERTEBRA = mirrored('M0 -8L9 -9Q13 -8 10 -3L19 1L10 3Q13 9 8 8L0 7');
const STEPS = 9;

export function stoneIn({ fog, deep, light }: Mood, dark = 0): Tone {
  const base = mix(mix(fog, '#56608a', 0.4), deep, 0.3);
  return fogged(tone(base, mix(base, deep, 0.65), mix(fog, light, 0.6), base), deep, dark);
}

function spine(x: number, top: number, bottom: number, size: number, shade: Tone): void {
  stroke(`M${x} ${top}V${bottom}`, shade.ink, size * 14);
  for (let y = bottom; y >= top; y -= size * 19) {
    at(x, y, 0, size, () => solid(VERTEBRA, shade, 4, { light: [-0.6, -0.7], ink: 2.6, rim: 1.1 }));
  }
}

function crossbones(x: number, y: number, reach: number, shade: Tone): void {
  for (const side of [-1, 1]) {
    const rise = side * reach * 0.36;
    bone([x - reach, y - rise], [x + reach, y + rise], reach * 0.19, shade, { ink: 2.2 });
  }
}

/** A ledge of skulls and crossed bones. */
function frieze(from: number, to: number, y: number, mood: Mood, dark: number): void {
  const [stone, bones] = [stoneIn(mood, dark), boneIn(mood, 0.2, dark)];
  fill(box(from, y - 16, to - from, 32), mix(mood.deep, INK, 0.4));
  for (let x = from + 12; x < to; x += 56) {
    crossbones(x + 28, y, 14, bones);
    skull(x, y - 1, 10.5, bones);
  }
  for (const dy of [-22, 15])
    solid(box(from - 4, y + dy, to - from + 8, 7), stone, 2, { ink: 2.4 });
}

/** Wax that its own flame shines through. */
export function taper([x, y, height, r]: Candle, light = CANDLELIGHT): void {
  const top = y - height;
  const stick = `M${x - r * 1.4} ${y}Q${x - r} ${y - 4} ${x - r} ${top}q${r} ${r * 0.6} ${r * 2} 0Q${x + r} ${y - 4} ${x + r * 1.4} ${y}Z`;
  stroke(stick, INK, 2.2);
  fill(
    stick,
    linear(0, top, 0, y, '#fff0cc', mix(light, '#d8c0a8', 0.5), mix(light, '#30284a', 0.7)),
  );
  stroke(`M${x - r * 0.5} ${top + 2}v${height * 0.34}M${x + r * 0.5} ${top + 2}v5`, '#fff6e0', 2.2);
}

/** The stair that climbs to the arena, which only a tall window shows. */
export function stair(mood: Mood): void {
  fill(box(0, 230, 900, 500), mood.deep);
  for (const i of range(STEPS).reverse()) {
    const y = 270 + i * 34 + i * i * 1.6;
    const [near, far, rise] = [112 + i * 11, 101 + i * 11, 36 + i * 3.2];
    const stone = stoneIn(mood, 0.35 + i * 0.04);
    solid(box(-20, y, 330 + i * 16, rise), stone, rise * 0.6, { light: [0, -1] });
    for (const k of range(3))
      stroke(`M${150 + k * 80 + (i % 2) * 40} ${y}v${rise}`, stone.ink, 1.4);
    const carpet = poly([
      [-20, y],
      [far, y],
      [near, y + rise * 0.4],
      [near, y + rise],
      [-20, y + rise],
    ]);
    const shade = fogged(LINING, mood.deep, 0.3 + i * 0.04);
    solid(carpet, shade, rise * 0.6, { light: [0, -1], rim: 1 });
    stroke(
      `M${far - 10} ${y}L${near - 10} ${y + rise * 0.4}v${rise * 0.6}`,
      alpha(BRASS.base, 0.5),
      2,
    );
  }
}

/** The arena's posts and sill, and the dark within them. */
export function arenaCase(mood: Mood): void {
  const [x, y] = [ARENA_HALF_WIDTH, ARENA_HALF_HEIGHT];
  lit(INK, 30, () => fill(box(-40, -y, x + 72, y * 2 + 62), INK));
  solid(box(x + 2, -y, 32, y * 2 + 60), stoneIn(mood, 0.65), 5, { light: [-1, 0] });
  spine(x + 18, -y + 8, y - 14, 0.82, boneIn(mood, 0.05, 0.3));
  frieze(-12, x + 30, y + 74, mood, 0.55);
  stroke(`M0 ${y + 5}H${x}`, stoneIn(mood, 0.2).base, 5);
  skull(x + 20, y + 6, 17, boneIn(mood, 0.1, 0.3));
}
