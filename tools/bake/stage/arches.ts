// The crypt's openings, through which its light comes.
import { ALTAR_CANDLES } from '../../../renderer/modes/run/descent/stage/layout';
import { skull } from '../kit/bones';
import { at, fill, glow, inside, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, mix, type Tone } from '../kit/palette';
import { along, box, lancet, lerp, random, range } from '../kit/paths';
import { mourner } from './crypt-fittings';
import { candles, spine, stoneIn } from './masonry';
import { boneIn, type Mood } from './mood';

const AISLE_FLOOR = -78;
const AISLE_ARCHES = 5;

/** An arch of stone that is set with skulls. It stands on (x, y). */
function archivolt(
  x: number,
  y: number,
  w: number,
  h: number,
  size: number,
  stone: Tone,
  bones: Tone,
): void {
  const d = lancet(x, y, w, h).replace('Z', '');
  stroke(d, stone.ink, size * 3.7);
  stroke(d, stone.rim, size * 3.3);
  stroke(d, stone.base, size * 3);
  stroke(d, stone.shade, size * 2.1);
  const spring = y - h + w * 1.5;
  const count = Math.round((w * 1.9) / (size * 2.15));
  for (const side of [-1, 1]) {
    const curve = [
      x + side * w,
      spring,
      x + side * w,
      spring - w * 0.667,
      x + side * w * 0.667,
      spring - w * 1.167,
      x,
      y - h,
    ];
    for (const i of range(count)) {
      const [sx, sy, heading] = along(curve, i / count);
      skull(sx, sy, size * 0.92, bones, Math.cos(heading) * -side * side * -0.7);
    }
    for (let sy = spring + size * 2.2; sy < y; sy += size * 2.2)
      skull(x + side * w, sy, size * 0.92, bones);
  }
  skull(x, y - h, size * 1.3, bones);
}

function stainedLancet(x: number, y: number, w: number, h: number, mood: Mood): void {
  const roll = random(x + 1);
  const d = lancet(x, y, w, h);
  const lead = mix(mood.fog, mood.deep, 0.5);
  stroke(d, lead, 9);
  fill(d, linear(0, y - h, 0, y, mood.fog, mood.glass, mood.light));
  inside(d, () => {
    for (const i of range(60)) {
      const [px, py] = [
        x + ((i % 3) - 1) * w + (Math.floor(i / 3) % 2) * w * 0.5,
        y - Math.floor(i / 3) * w * 0.8,
      ];
      const pane = `M${px} ${py - w * 0.8}l${w / 2} ${w * 0.8}l${-w / 2} ${w * 0.8}l${-w / 2} ${-w * 0.8}Z`;
      fill(pane, alpha(roll() < 0.3 ? mood.light : mood.fog, roll(0, 0.5)));
      stroke(pane, lead, 1.6);
    }
  });
}

export function apse(mood: Mood): void {
  const opening = lancet(0, -200, 262, 420);
  inside(opening, () => {
    wash(radial(0, -330, 330, mood.glass, mood.fog, mood.deep));
    stainedLancet(0, -250, 40, 290, mood);
    stainedLancet(96, -250, 32, 235, mood);
    stainedLancet(172, -250, 24, 165, mood);
    for (const x of [52, 138, 208]) spine(x, -600, -250, 0.62, boneIn(mood, 0.6, 0.3));
    glow(0, -330, 260, mood.light, 0.4);
  });
  archivolt(0, -200, 244, 396, 11, fogged(stoneIn(mood), mood.glass, 0.35), boneIn(mood, 0.4));
  archivolt(0, -200, 286, 450, 15, stoneIn(mood, 0.1), boneIn(mood, 0.12, 0.1));
}

export function altar(mood: Mood): void {
  for (const [w, y] of [
    [226, -258],
    [268, -246],
    [296, -234],
  ]) {
    solid(box(-10, y, w + 10, 30), { ...stoneIn(mood, 0.15), rim: mood.light }, 4, { rim: 2.2 });
  }
  candles(ALTAR_CANDLES, mood.glass);
}

/** Arches within arches, which lead off toward a far light. */
export function aisle(x: number, mood: Mood): void {
  const [w, h] = [104, 370];
  inside(lancet(x, AISLE_FLOOR, w, h), () => {
    wash(radial(x - 30, -150, 130, mood.light, mood.glass, mood.fog));
    for (const i of range(AISLE_ARCHES).reverse()) {
      const size = 0.76 ** (i + 0.6);
      const [ax, ay] = [lerp(x - 38, x, size), lerp(-150, AISLE_FLOOR, size)];
      const air = mix(mood.deep, mood.glass, (i / AISLE_ARCHES) ** 1.4);
      const [stone, bones] = [stoneIn(mood, 0.3), boneIn(mood, 0.3, 0.3)].map((each) =>
        fogged(each, air, 0.3 + i * 0.13),
      );
      at(ax, ay, 0, size, () => {
        stroke(lancet(0, 60, w + 50, h + 130), stone.shade, 100);
        archivolt(0, 0, w, h, 9, stone, bones);
        solid(box(-200, 0, 400, 200), stone, 10, { light: [0, 1], rim: 3, ink: 0 });
      });
    }
    glow(x - 30, -150, 100, mood.light, 0.25);
    inside(box(x - 80, -260, 110, 136), () =>
      at(x - 28, -128, 0, 0.23, () => mourner(0, 0, { ...mood, deep: mood.fog })),
    );
  });
  archivolt(x, AISLE_FLOOR, w + 8, h + 12, 10.5, stoneIn(mood, 0.1), boneIn(mood, 0.15, 0.15));
}
