import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { dust, vignette } from '../../kit/ossuary';
import { at, both, fill, glow, haze, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, tone } from '../../kit/palette';
import { box, mirrored, oval, polar, random, range, star } from '../../kit/paths';
import { crack, pits, repeat, rounded, sliver, strung } from '../modelling';
import { COIN, footShadow } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import { clock, hopscotch, railings, rooftops, sunset, tarmac } from './grounds';
import {
  CREAM,
  chalk,
  DUSK,
  DUSK_SHADOW,
  eye,
  fivePointed,
  marble,
  NAVY,
  PAINTBOX,
  painted,
  RED,
  SUNLIGHT,
  slab,
  TEAL,
  YELLOW,
} from './toys';

const LAYOUT = EVENT_LAYOUTS['see-saw'];
const FULCRUM = [380, 470] as const;
/** In radians, down toward Nobody. */
const TILT = 0.3;
const NIGHT = tone('#1a0c30', '#0c0418', '#ffb48a', '#6a1840');
const PAVING = painted('#7c2a3c');

function yard(): void {
  const far = '#a82a40';
  sunset(430, 300, 250, 500);
  rooftops(500, 58, far);
  fill('M70 500V170L112 84L154 170V500Z', '#7c1834');
  clock(112, 200, 29);
  rooftops(506, 37, '#6a1430');
  stroke('M850 510L910 270L970 510M1150 510L1210 270L1270 510M900 272H1220', '#3c0a24', 9);
  stroke('M1000 272V450h46V272M1090 272L1120 446l44 -8L1134 272', '#3c0a24', 3);
  railings(512, 62, '#3c0a24');
  tarmac(508, 430);
  hopscotch(190, 690);
  fill('M330 640L250 720H900L750 630Z', alpha(DUSK, 0.5));
  for (const i of range(9)) at(680, 632, 0, [1, 0.36], () => crack(0, 0, i * 0.7, 230, 9));
  dust(40, '#ffc49a');
  vignette(0.7);
  footShadow(LAYOUT.fighter);
}

function cap(): void {
  solid('M-40 4Q-84 4 -88 20Q-50 26 -10 8Z', YELLOW, 3);
  const detail = () => fill('M0 -40Q-22 -20 -20 12H20Q22 -20 0 -40Z', YELLOW.base);
  rounded('M-46 8C-46 -50 46 -50 46 8Q0 16 -46 8Z', RED, 5, { detail });
  stroke('M0 -36V-52', INK, 4);
  both(() => solid('M0 -52Q30 -70 42 -54Q26 -42 0 -52Z', TEAL, 2));
}

/** A hole in the evening, in the shape of a very large child, with night showing through it. */
function nobody(): void {
  const roll = random(8);
  const bulk =
    'M590 176C670 172 708 230 712 290C762 350 776 470 742 540Q690 580 600 540L500 504C450 460 450 380 478 320C470 240 510 180 590 176Z';
  const detail = () => {
    wash(linear(0, 180, 0, 570, alpha('#0c0418', 0.6), alpha('#40208c', 0.6)));
    for (const _ of range(70))
      fill(star(roll(450, 770), roll(180, 570), roll(1.5, 5)), alpha('#ffe6f0', roll(0.3, 0.9)));
    fill('M700 420a26 26 0 1 0 22 40a22 22 0 0 1 -22 -40Z', '#ffe6b8');
  };
  for (const [x, y] of [
    [514, 204],
    [684, 204],
  ])
    solid(oval(x, y, 27), NIGHT, 4, { rim: 3 });
  solid(bulk, NIGHT, 9, { rim: 3.5, detail });
  chalk(bulk, 5, 0.95);
  eye(540, 266, 31, [-0.25, 0.2], '#8f72ff');
  eye(622, 272, 36, [-0.3, 0.2], '#8f72ff');
  chalk('M510 224q16 -16 38 -16M614 212q28 0 46 20M556 322q20 18 46 4', 5, 1);
  fill('M572 330h13v11h-13Z', CREAM.base);
  for (const x of [502, 668]) haze(x, 314, 26, '#ff5a8a', 0.6, 0.6);
  const knit = () => repeat(9, (i) => stroke(`M${480 + i * 30} 330l-6 70`, CREAM.base, 11));
  rounded('M474 334Q590 386 720 314L732 344Q596 424 464 364Z', TEAL, 5, { detail: knit });
  const arm = 'M640 410C600 470 540 452 486 420C456 410 440 446 466 464C530 510 640 520 684 450';
  fill(arm, NIGHT.base);
  chalk(arm, 4.5, 0.95);
  at(606, 176, 0.16, 1, cap);
}

function horse(): void {
  for (const i of range(7))
    solid(oval(26 + i * 3.5 - (i < 2 ? 16 - i * 9 : 0), -128 + i * 18, 19, 13), RED, 4);
  solid('M-8 -122L-4 -156L14 -124Z', CREAM, 3);
  const detail = () => {
    stroke('M-52 -106L-34 -62M-44 -84L18 -104', TEAL.base, 7);
    for (const [x, y] of [
      [14, -44],
      [-4, -24],
      [24, -18],
    ])
      fill(oval(x, y, 6), alpha(CREAM.shade, 0.5));
  };
  rounded(
    'M-26 0C-24 -30 -14 -50 -14 -68L-58 -54C-78 -56 -80 -82 -66 -92L-20 -128C20 -140 44 -90 42 0Z',
    CREAM,
    7,
    { detail },
  );
  eye(-16, -106, 10, [0.3, 0.1]);
  fill(oval(-64, -76, 3, 4), INK);
}

function plank(): void {
  at(-268, -14, 0, [-0.9, 0.9], horse);
  stroke('M78 -10V-74', INK, 14);
  stroke('M78 -10V-74', YELLOW.base, 8);
  solid(oval(78, -78, 14), RED, 4);
  const detail = () => {
    for (const i of range(11)) fill(`M${i * 70 - 350} -20h35l-18 44h-35Z`, CREAM.base);
    fill(box(-360, 6, 740, 14), alpha(RED.shade, 0.6));
    pits(120, [-340, -16, 370, 16]);
  };
  rounded(slab(-336, -16, 716, 34, 14), RED, 4, { detail });
  for (const [x, swing] of [
    [196, 0.1],
    [256, -0.25],
  ]) {
    at(x, -14, swing, 1, () => {
      solid(slab(-19, -16, 38, 46, 14), NIGHT, 3);
      rounded('M-21 14H21V78H-50Q-52 52 -21 48Z', YELLOW, 6);
      solid(slab(-53, 74, 77, 10, 4), NAVY, 2);
    });
  }
}

function stand(): void {
  at(...FULCRUM, 0, 1, () => {
    const detail = () => {
      fill(fivePointed(0, 92, 30), YELLOW.base);
      pits(60, [-90, 0, 90, 170]);
      sliver([-22, 30, -36, 70, -50, 110, -62, 150], 4, alpha('#ffffff', 0.4));
    };
    rounded(mirrored('M0 -30Q26 -30 32 0L86 164L0 164'), TEAL, 11, { detail });
    solid(slab(-102, 158, 204, 22), NAVY, 5);
    solid(oval(0, 0, 17), COIN, 4);
    stroke('M-9 -5L9 5', INK, 3.5);
  });
  for (const [x, y, angle] of [
    [742, 612, -0.7],
    [610, 640, 0.45],
    [690, 648, -0.15],
  ])
    at(x, y, angle, 1, () => solid('M-32 -12L26 -18L34 10L-26 16Z', fogged(PAVING, DUSK, 0.2), 6));
}

export const SEE_SAW = {
  ...scenePictures(
    'see-saw',
    LAYOUT,
    {
      back() {
        yard();
        glow(380, 470, 260, '#ffb866', 0.2);
      },
      nobody,
      plank: () => at(...FULCRUM, TILT, 1, plank),
      stand,
      marbles: () =>
        strung([150, 250, 190, 60, 360, 60, 450, 190], 7, (x, y, _heading, t) =>
          marble(x, y, 13 + t * 9, [RED, TEAL, NAVY][Math.round(t * 6) % 3]),
        ),
      sparks() {
        const roll = random(5);
        for (const _ of range(11))
          solid(star(roll(545, 715), roll(465, 585), roll(11, 21)), COIN, 2);
      },
    },
    pooled([440, 290], SUNLIGHT, DUSK_SHADOW, 560),
  ),
  ...emblemPictures('see-saw-', {
    ride: () => repeat(3, (i) => marble(...polar(0, 5, 25, i * 2.1 + 0.5), 23, PAINTBOX[i])),
    carry: () => at(12, 18, 0, 0.66, cap),
    leave: () => clock(0, 0, 40),
  }),
};
