// The room of ordinary battles: a lit apse for the foe, and an aisle of the dead on either hand.
import { BRAZIER, CRYPT_CANDLES } from '../../../renderer/modes/run/descent/stage/layout';
import { bone, skull } from '../kit/bones';
import { rays } from '../kit/ossuary';
import { fill, glow, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, fogged, INK } from '../kit/palette';
import { box, lancet, oval, poly, random, range } from '../kit/paths';
import { aisle, altar, apse } from './arches';
import { brazier, cobweb, mourner } from './crypt-fittings';
import { arenaCase, candles, crossbones, foreground, frieze, stair, stoneIn } from './masonry';
import { boneIn, CANDLELIGHT, fadeEdges, type Mood, relight, warm } from './mood';

const AISLES = [484, 800];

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
