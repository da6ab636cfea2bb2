// The room of ordinary battles: a lit apse for the foe, and an aisle of the dead on either hand.
import {
  ALTAR_CANDLES,
  BRAZIER,
  CRYPT_CANDLES,
} from '../../../renderer/modes/run/descent/stage/layout';
import { bone, skull } from '../kit/bones';
import { rays } from '../kit/ossuary';
import { at, fill, glow, inside, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, fogged, INK, mix, type Tone } from '../kit/palette';
import { along, box, lancet, lerp, oval, poly, random, range } from '../kit/paths';
import { brazier, cobweb, mourner } from './crypt-fittings';
import {
  arenaCase,
  candles,
  crossbones,
  foreground,
  frieze,
  spine,
  stair,
  stoneIn,
} from './masonry';
import { boneIn, CANDLELIGHT, fadeEdges, type Mood, relight, warm } from './mood';

const AISLES = [484, 800];
const AISLE_FLOOR = -78;
const AISLE_ARCHES = 5;

/** Courses of skulls, with the ends of long bones between them. */
function charnelWall(mood: Mood): void {
  const roll = random(6);
  wash(mood.deep);
  for (const row of range(17)) {
    const y = -620 + row * 46;
    for (let x = (row % 2) * 12; x < 900; x += 24) {
      const shade = boneIn(mood, 0.45, roll(0.42, 0.6));
      for (const dx of [0, 12])
        solid(oval(x + dx, y + 22 + roll(-2, 2), 5.4), shade, 2, { ink: 2, rim: 0.8 });
      skull(x, y, 11.5, shade, roll(-0.2, 0.2));
    }
  }
}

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

function apse(mood: Mood): void {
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

function altar(mood: Mood): void {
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
function aisle(x: number, mood: Mood): void {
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

function niches(mood: Mood): void {
  const roll = random(3);
  fill(box(330, -80, 570, 320), stoneIn(mood, 0.4).base);
  frieze(330, 900, -62, mood, 0.15);
  for (const i of range(9)) {
    const x = 372 + i * 58;
    const d = lancet(x, 40, 21, 72);
    const isLit = i % 2 === 0;
    stroke(d, INK, 10);
    stroke(d, stoneIn(mood).base, 6);
    fill(
      d,
      isLit && i > 0
        ? radial(x, 34, 70, '#d8722c', '#5a1c34', INK)
        : radial(x, 34, 70, mood.fog, INK),
    );
    const bones = isLit && i > 0 ? fogged(BONE, '#6a3030', 0.3) : boneIn(mood, 0.2, 0.25);
    crossbones(x, 32, 15, bones);
    skull(x, 14, 13, bones, roll(-0.25, 0.25), isLit ? undefined : mood.light);
  }
  solid(box(330, 44, 570, 7), stoneIn(mood, 0.15), 2);
}

function tomb(x: number, mood: Mood): void {
  const [stone, bones] = [stoneIn(mood, 0.1), boneIn(mood, 0.2, 0.3)];
  solid(box(x - 84, 92, 168, 90), stoneIn(mood, 0.3), 8);
  for (const i of range(4)) {
    const px = x - 60 + i * 40;
    fill(lancet(px, 160, 14, 54), alpha(INK, 0.7));
    bone([px, 134], [px, 158], 4, bones, { ink: 2 });
    skull(px, 124, 8, bones);
  }
  const lid = [
    [x - 84, 70],
    [x + 80, 70],
    [x + 94, 86],
    [x + 94, 96],
    [x - 92, 96],
    [x - 92, 86],
  ];
  solid(poly(lid), stone, 10, { light: [0, -1] });
  stroke(`M${x - 6} 70l8 9l-6 7l5 10`, INK, 1.8);
  skull(x + 6, 60, 15, fogged(BONE, '#5a3a40', 0.2), 0.2);
}

function pier(x: number, mood: Mood): void {
  for (const [dx, r] of [
    [-17, 8],
    [17, 8],
    [0, 12],
  ]) {
    solid(box(x + dx - r, -640, r * 2, 580), stoneIn(mood, 0.25), r, { light: [-1, 0], rim: 2.4 });
  }
}

export function crypt(mood: Mood, hasBraziers: boolean): void {
  charnelWall(mood);
  glow(0, -330, 640, mood.glass, 0.45);
  for (const x of AISLES) aisle(x, mood);
  apse(mood);
  for (const x of [338, 668]) pier(x, mood);
  altar(mood);
  niches(mood);

  for (const x of AISLES) tomb(x - 6, mood);
  mourner(610, 40, mood);
  relight('#343a68', [
    [0, -330, 620, '#ffffff'],
    [456, -170, 220, '#e0e0e0'],
    [484, -340, 220, '#ffb8b0'],
    [480, 40, 240, '#ffd8d0'],
    [570, -150, 170, '#ffd8d0'],
    [770, -120, 240, '#a0a0a0'],
  ]);
  warm(484, -330, 190, CANDLELIGHT, 0.6);
  rays(0, -400, 800, mood.light, 0.17, 30);
  cobweb(372, -462, mood);
  if (hasBraziers) brazier(BRAZIER.x, BRAZIER.y);
  stair(mood);
  foreground(mood);
  arenaCase(mood);
  candles(CRYPT_CANDLES);

  fadeEdges();
}
