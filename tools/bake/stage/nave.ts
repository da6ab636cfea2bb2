// The Organist's room: a rose window, and ranks of pipes that darken as they come forward.
import { FLUES, HORNS, NAVE_CANDLES } from '../../../renderer/modes/run/descent/stage/layout';
import { skull } from '../kit/bones';
import { pipe } from '../kit/organ';
import { dust, rays, roseWindow } from '../kit/ossuary';
import { at, fill, glow, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, fogged, INK, mix } from '../kit/palette';
import { box, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { horn } from './instrument';
import { arenaCase, candles, foreground, frieze, stair, stoneIn } from './masonry';
import { boneIn, CANDLELIGHT, COLD, fadeEdges, type Mood, relight, SNUFFED, warm } from './mood';

const WINDOW_Y = -335;
const WINDOW_RADIUS = 310;
const GHOST_FIRE = '#3a5aff';
const HELLFIRE = '#e0283c';

function breach(mood: Mood): void {
  const roll = random(12);
  const edge = range(44).map((i) =>
    polar(0, WINDOW_Y, i % 2 ? roll(270, 310) : roll(150, 250), ((i + roll(-0.4, 0.4)) * TAU) / 44),
  );
  stroke(poly(edge), alpha('#a8b4ff', 0.9), 3);
  fill(poly(edge), radial(0, WINDOW_Y, 310, '#1a1460', '#0a0826', INK));
  dust(50, mood.light, [0, -600, 240, -300], 4);
}

function window(mood: Mood): void {
  wash(radial(0, WINDOW_Y, 950, mood.fog, mix(mood.fog, mood.deep, 0.3), mood.deep, mood.deep));
  stroke(oval(0, WINDOW_Y, WINDOW_RADIUS + 34), mix(mood.fog, mood.deep, 0.6), 46);
  roseWindow(0, WINDOW_Y, WINDOW_RADIUS, mood.light, mood.glass);
  if (mood === SNUFFED) {
    fill(oval(0, WINDOW_Y, WINDOW_RADIUS + 12), alpha(mood.deep, 0.45));
    breach(mood);
    glow(0, WINDOW_Y - 50, 340, GHOST_FIRE, 0.8, 0.6);
  }
  for (const i of range(34)) {
    const angle = (i * TAU) / 66 - TAU / 4;
    const [x, y] = polar(0, WINDOW_Y, WINDOW_RADIUS + 34, angle);
    skull(x, y, 15, boneIn(mood, 0.45), angle + TAU / 4);
  }
  stroke(oval(0, WINDOW_Y, WINDOW_RADIUS + 58), alpha(mood.light, 0.35), 2);
}

function ranks(mood: Mood): void {
  for (const i of range(24)) {
    const top = -330 - Math.min(i, 15) * 15 + (i % 2) * 20;
    pipe(384 + i * 22, top, 9, boneIn(mood, 0.62, 0.1 + i * 0.02), { mouth: 96, facing: -1 });
  }
  if (mood !== SNUFFED) rays(0, WINDOW_Y, 900, mood.light, 0.22, 34);
  frieze(330, 900, -196, mood, 0.3);
  glow(470, -90, 260, mood === SNUFFED ? GHOST_FIRE : mood.glass, 0.55, 0.5);
  if (mood === SNUFFED) glow(520, 120, 380, HELLFIRE, 1.4, 0.6);
  for (const i of range(19)) {
    const top = i < 6 ? -120 - i * 8 : -160 - Math.min(i - 5, 8) * 34;
    const [x, mouth] = FLUES[i] ?? [362 + i * 28, -28 - Math.min(i - 5, 8) * 18];
    const sounding = mood !== COLD && i >= FLUES.length;
    const shade = { ...boneIn(mood, 0.15, 0.58), ink: INK };
    const rim = mood === SNUFFED ? '#ff5a4a' : shade.rim;
    pipe(x, top, 11.5, { ...shade, rim }, { mouth: mouth - top, sounding, facing: -1 });
    skull(x, mouth + 44, 10, shade);
  }
  wash(linear(0, 10, 0, 170, alpha(mood.deep, 0), alpha(mood.deep, mood === SNUFFED ? 0.3 : 0.8)));
}

function pedals(mood: Mood): void {
  for (const i of range(7)) {
    at(16 + i * 32, 306, -i * 0.045, 1, () =>
      solid('M-9 0H9L12 44Q0 52 -12 44Z', boneIn(mood, 0.1, 0.55), 6, { light: [0, -1] }),
    );
  }
  solid(box(-10, 300, 260, 9), stoneIn(mood, 0.4), 2);
}

export function nave(mood: Mood): void {
  const ivory = {
    ...fogged(BONE, mood.fog, 0.1),
    rim: mood.light,
    shade: mood.bone.shade,
    ink: INK,
  };
  window(mood);
  ranks(mood);
  relight('#3c4070', [
    [0, WINDOW_Y, 860, '#ffffff'],
    [440, -30, 300, '#c0c0c0'],
    [520, 150, 260, '#a0a0a0'],
  ]);
  if (mood === SNUFFED) glow(200, -220, 320, HELLFIRE, 0.7, 0.5);
  for (const [i, curve] of [...HORNS.entries()].reverse()) {
    const shade = fogged(ivory, mood.deep, 0.1 + i * 0.26 + (mood === SNUFFED ? 0.4 : 0));
    horn(curve, mood === SNUFFED ? { ...shade, under: '#ff6a4a' } : shade, mood !== COLD);
  }
  for (const [x, y] of HORNS) warm(x, y, 130, CANDLELIGHT, 0.4);
  stair(mood);
  foreground(mood === SNUFFED ? { ...mood, glass: HELLFIRE } : mood);
  arenaCase(mood);
  pedals(mood);
  candles(NAVE_CANDLES);

  fadeEdges();
}
