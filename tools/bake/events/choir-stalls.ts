import { skull } from '../kit/bones';
import { dust, rays, roseWindow, vignette } from '../kit/ossuary';
import {
  at,
  both,
  fill,
  g,
  glow,
  haze,
  linear,
  radial,
  solid,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, BONE, fogged, INK, LINING, MINT, tone } from '../kit/palette';
import { box, lancet, mirrored, oval, range } from '../kit/paths';
import { relit, sliver } from './modelling';
import { flagstones, stub } from './props';

const HORIZON = 440;
const AIR = '#27307c';
const OAK = tone('#241640', '#0a061c', '#b9a8ff', '#5a2f7a');
/** Each stall is this much smaller than the one in front of it. */
const RECESSION = 0.8;

const SPENT_CANDLES = [
  [214, 560, 34],
  [690, 556, 44],
  [724, 580, 26],
  [790, 670, 66],
  [764, 688, 30],
  [822, 696, 42],
];

function spentCandle(x: number, y: number, height: number): void {
  const top = y - height;
  relit(
    () => stub(x, y, height, y / 70),
    () => wash(alpha(AIR, 0.55)),
  );
  sliver(
    [x, top, x - 22, top - 40, x + 26, top - 56, x + 2, top - 110],
    2.4,
    alpha('#b9b0ff', 0.35),
  );
}

/** One seat under its spire, 100 wide, standing on y = 0. */
function stall(fog: number): void {
  const look = fogged(OAK, AIR, fog);
  const style = { light: [1, 0.2], ink: 2.4, rim: 1.3 };
  solid(box(-50, -330, 100, 330), look, 4, style);
  fill(lancet(0, -70, 36, 240), linear(0, -310, 0, -70, look.ink, look.shade));
  solid(lancet(0, -96, 25, 116), fogged(LINING, AIR, 0.25 + fog * 0.75), 7, style);
  for (const y of [-170, -146, -122]) fill(oval(-9, y, 1.8) + oval(9, y, 1.8), look.ink);
  solid(mirrored('M0 -500C6 -430 22 -370 52 -318L52 -262L40 -262Q36 -300 0 -326'), look, 6, style);
  both(() => {
    for (const i of range(6))
      solid(oval(5 + i * i * 0.9 + i * 3.4, -470 + i * 26, 5), look, 2, style);
    solid('M45 -60V-380L50 -430L55 -380V-60Z', look, 3, style);
  });
  for (const [x, y] of [
    [0, -378],
    [-8, -364],
    [8, -364],
  ])
    fill(oval(x, y, 6.5), alpha('#a892ff', 0.7));
  solid(box(-52, -84, 104, 84), look, 5, style);
  for (const x of [-30, 0, 30]) fill(lancet(x, -10, 10, 56), look.shade);
  solid(box(-54, -94, 108, 12), look, 3, style);
  skull(-50, -106, 13, fogged(BONE, AIR, 0.45 + fog * 0.55));
  at(18, -94, 0, 1, () => using({ globalAlpha: 0.6 - fog * 0.5 }, () => stub(0, 0, 18, 4)));
}

/** A row of stalls down the right of the choir, drawn from the far end. */
function stalls(): void {
  for (const i of range(9).reverse()) {
    const scale = 2.1 * RECESSION ** i;
    const x = 380 * scale;
    at(x, HORIZON + 112 * scale, 0, scale, () => {
      g.transform(0.85, 0.2, 0, 1, 0, 0);
      stall(Math.min(0.85, i * i * 0.016));
    });
  }
}

/** The empty choir, seen down its length toward x = `middle`. */
export function choir(middle: number): void {
  wash(radial(middle, 220, 900, '#2c5c96', '#1a1c58', '#0c0c2a', '#070818'));
  for (const i of range(7)) {
    const rib = lancet(middle, 520, 190 * 1.26 ** i, 520 * 1.14 ** i);
    stroke(rib, alpha(INK, 0.45), 12 + i * 4);
    stroke(rib, alpha('#8f86f0', 0.2), 2);
  }
  roseWindow(middle, 222, 205, '#6ab4ff', '#3a3cc0');
  haze(middle, 240, 420, '#161a68', 0.7);
  rays(middle, 222, 800, '#9fb4ff', 0.3);
  fill(box(0, 470, 1280, 250), '#171646');
  flagstones(middle, HORIZON, 476, '#3a3684');
  at(middle, 0, 0, 1, () => both(stalls));
  haze(middle, 480, 420, '#5a62e0', 0.55, 0.3);
  haze(middle, 330, 270, '#0a0628', 1);
  vignette(0.9);
  glow(1000, 660, 300, '#4a52d8', 0.15, 0.3);
  dust(60, MINT);
  for (const [x, y, height] of SPENT_CANDLES) spentCandle(x, y, height);
}
