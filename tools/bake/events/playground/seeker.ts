import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { dust, vignette } from '../../kit/ossuary';
import { at, both, fill, glow, haze, inside, solid, stroke } from '../../kit/paint';
import { alpha, INK, mix } from '../../kit/palette';
import { box, line, mirrored, oval, polar, random, range, star } from '../../kit/paths';
import { crack, repeat, rounded, sliver, strung } from '../modelling';
import { COIN, coin, footShadow } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import { clock, rooftops, sunset, tarmac } from './grounds';
import {
  CREAM,
  chalk,
  DUSK,
  DUSK_SHADOW,
  eye,
  NAVY,
  painted,
  RED,
  SUNLIGHT,
  slab,
  TALLY,
  TEAL,
  WINE,
  WOOD,
} from './toys';

const LAYOUT = EVENT_LAYOUTS.seeker;
const MIDDLE = 450;
const HAIR = painted('#4a1c3c');
const PAPER = painted('#fdeee2');
const BARK = '#2a0820';

function bough(
  x: number,
  y: number,
  heading: number,
  length: number,
  roll: ReturnType<typeof random>,
) {
  const end = polar(x, y, length, heading);
  stroke(line([[x, y], end]), BARK, length ** 1.5 / 44);
  if (length < 22) return;
  for (const side of [-1, 1])
    bough(...end, heading + side * roll(0.2, 0.65), length * roll(0.62, 0.8), roll);
}

/** She has been keeping count on it. */
function wall(): void {
  const roll = random(2);
  const face = 'M0 250H200V282H262V346H330V410H570V346H640V282H700V250H1280V570H0Z';
  stroke(face, '#ffb48a', 5);
  fill(face, DUSK);
  inside(face, () => {
    for (const i of range(220)) {
      const row = Math.floor(i / 22);
      const brick = slab((i % 22) * 62 - (row % 2) * 31, 251 + row * 32, 59, 29, 3);
      fill(brick, mix('#7c2238', '#2c0a24', roll(0, 0.4) + row * 0.05));
    }
    for (const i of range(140)) {
      const [x, y] = [(i % 20) * 44 + roll(8, 18), 276 + Math.floor(i / 20) * 43 + roll(-4, 4)];
      at(x, y, roll(-0.15, 0.15), roll(0.6, 0.8), () => chalk(TALLY, 3.6, roll(0.3, 0.85)));
    }
  });
}

function yard(): void {
  const roll = random(14);
  sunset(560, 250, 170, 430);
  rooftops(430, 46, '#a82a40');
  fill('M742 260V120L772 56L802 120V260Z', '#5c1030');
  clock(772, 144, 21);
  bough(50, 330, -1.35, 130, roll);
  bough(1120, 330, -1.7, 140, roll);
  wall();
  tarmac(566, MIDDLE);
  for (const _ of range(46))
    at(roll(0, 1280), roll(584, 710), 0, [1, 0.4], () => chalk(TALLY, 4, roll(0.2, 0.6)));
  glow(MIDDLE, 330, 330, '#ff6b57', 0.3);
  dust(40, '#ffd0d8');
  vignette(0.75);
  haze(MIDDLE, 668, 300, INK, 1, 0.16);
  footShadow(LAYOUT.fighter);
}

function bow(x: number, y: number, angle: number, size = 1): void {
  at(x, y, angle, size, () => {
    both(() => solid('M0 0L36 -24L30 0L38 22Z', RED, 4));
    solid(slab(-8, -10, 16, 20, 4), RED, 2);
  });
}

/** Her plaits have had a long time to grow. */
function plait(): void {
  const strand = (x: number, y: number, heading: number, t: number) =>
    at(x, y, heading, 1.1 - t * 0.3, () => {
      for (const side of [-1, 1]) {
        solid(
          `M${side * 5 - 18} ${side * 19}Q14 ${side * 24} ${side * 5 + 20} ${-side * 4}Q-10 ${-side * 6} ${side * 5 - 18} ${side * 19}Z`,
          HAIR,
          3,
          { ink: 2.6 },
        );
      }
    });
  strung([124, 226, 250, 300, 150, 470, 206, 590], 19, strand);
  strung([206, 590, 240, 650, 200, 670, 130, 660], 7, (x, y, heading) => strand(x, y, heading, 1));
  bow(118, 660, 1.4, 0.7);
}

function body(): void {
  both(plait);
  both(() => {
    const stripes = () => repeat(3, (i) => stroke(`M10 ${596 + i * 15}h60`, RED.base, 6));
    solid('M20 560H62L54 646H26Z', PAPER, 5, { detail: stripes });
    rounded('M22 638H58Q84 650 80 672H18Z', HAIR, 4);
  });
  solid(mirrored('M0 540L138 556L144 586L120 576L100 596L76 582L52 600L26 586L0 602'), PAPER, 4);
  const pleats = () => {
    for (const i of range(8)) {
      const x = (i - 4) * 36;
      fill(`M${x * 0.42} 440L${x} 590h18Z`, alpha(NAVY.shade, 0.7));
      stroke(`M${x * 0.42} 440L${x} 590`, alpha(TEAL.rim, 0.5), 1.4);
    }
    stroke('M-150 546Q0 578 150 546', CREAM.base, 5);
    haze(0, 350, 110, DUSK, 0.8, 0.5);
  };
  both(() => solid('M50 340L96 350L140 420L110 446L60 400Z', PAPER, 8));
  rounded(mirrored('M0 330L66 340L62 440L136 560L0 580'), TEAL, 10, { detail: pleats });
  solid(box(-66, 432, 132, 16), RED, 4);
  both(() => solid('M0 346L58 330L46 378Z', PAPER, 4));
}

function head(): void {
  rounded(mirrored('M0 62C84 62 134 116 136 196L128 272L92 290L0 290'), HAIR, 10);
  const detail = () => {
    for (const i of range(11)) stroke(`M-120 ${150 + i * 19}H120`, alpha(TEAL.base, 0.2), 1.2);
    fill('M0 120V350L64 322L112 250V120Z', alpha(PAPER.shade, 0.16));
    both((side) => {
      haze(72, 280, 38, '#ff4a6a', 0.6, 0.7);
      eye(50, 226, 32, [-side * 0.15, 0.12], '#e0383e');
      stroke('M72 202l14 -9M79 214l14 -5', INK, 3);
    });
    stroke('M0 258l-6 16h11', PAPER.shade, 2.4);
    fill('M-20 296Q0 290 20 296Q16 324 0 324Q-16 324 -20 296Z', '#3a0820');
    fill(box(-12, 294, 10, 9), '#ffffff');
    fill(oval(0, 318, 9, 5), RED.base);
    crack(40, 336, -1.2, 40, 1.6);
  };
  solid(mirrored('M0 110L100 130L112 240L92 296L50 332L0 346'), PAPER, 9, { ink: 4.4, detail });
  const shine = () =>
    both(() => sliver([14, 100, 44, 96, 76, 108, 98, 136], 6, alpha('#ff8f9a', 0.55)));
  rounded(
    mirrored('M0 66C76 66 122 110 124 200L100 168L92 186L68 160L56 182L34 156L18 178L0 150'),
    HAIR,
    7,
    { detail: shine },
  );
  both(() => bow(126, 200, -1.1, 1.05));
}

/** A folded paper forearm, with its hand over her eye. */
function arm(): void {
  const fold = () => fill('M120 440L66 280H110L150 430Z', alpha(PAPER.shade, 0.35));
  solid('M98 436L48 292L86 278L144 420L128 448Z', PAPER, 6, { detail: fold });
  at(54, 250, -0.2, 1, () => {
    solid('M26 24L52 -2L46 -22L22 0Z', PAPER, 3);
    for (const [i, reach] of [56, 70, 76, 64].entries())
      solid(`M${i * 17 - 35} 4V${10 - reach}l8 -10l9 10V4Z`, PAPER, 4, { ink: 3 });
    fill(box(-33.5, -6, 65, 16), PAPER.base);
    solid('M-35 0L-22 40H24L33 0', PAPER, 3, { ink: 3, rim: 0 });
    solid(slab(-26, 34, 54, 17, 4), TEAL, 3);
  });
}

function satchel(): void {
  stroke('M-60 -40C-70 -140 70 -140 60 -40', INK, 14);
  stroke('M-60 -40C-70 -140 70 -140 60 -40', WOOD.shade, 8);
  for (const i of range(5)) coin(i * 22 - 44, -62 - (i % 2) * 9, 16, i, COIN, 0.9);
  rounded(slab(-78, -56, 156, 112, 16), WOOD, 9);
  const flap = 'M-80 -58H80V-6Q76 14 52 14H-52Q-76 14 -80 -6Z';
  rounded(flap, WOOD, 5, {
    detail: () => stroke('M-71 -52V-8Q-68 5 -50 5H50Q68 5 71 -8V-52', CREAM.base, 1.6, [5, 5]),
  });
  both(() => {
    solid(slab(34, -58, 16, 94, 4), RED, 3);
    stroke(slab(31, 4, 22, 18, 3), COIN.base, 4);
  });
  fill(star(52, -84, 14), '#fffbe8');
}

const centred =
  (draw: () => void, side = 1) =>
  () =>
    at(MIDDLE, 0, 0, [side, 1], draw);

export const SEEKER = {
  ...scenePictures(
    'seeker',
    LAYOUT,
    {
      back: yard,
      body: centred(body),
      head: centred(head),
      left: centred(arm, -1),
      right: centred(arm),
      satchel: () => at(665, 596, 0.06, 1, satchel),
    },
    pooled([450, 210], SUNLIGHT, DUSK_SHADOW, 560),
  ),
  ...emblemPictures('seeker-', {
    hide() {
      solid(slab(-44, -38, 88, 76), painted(WINE), 4, { ink: 5 });
      at(0, 0, 0, 1.5, () => chalk(TALLY, 5, 1));
    },
    found: () => eye(0, 0, 37, [0, 0], '#e0383e'),
    satchel: () => at(0, 15, 0, 0.52, satchel),
  }),
};
