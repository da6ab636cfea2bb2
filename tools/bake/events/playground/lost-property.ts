import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { vignette } from '../../kit/ossuary';
import { at, both, fill, glow, haze, radial, solid, stroke } from '../../kit/paint';
import { alpha, fogged, INK, type Tone } from '../../kit/palette';
import { box, mirrored, oval, random, range, tube } from '../../kit/paths';
import { crack, pits, rounded, sliver, strung } from '../modelling';
import { COIN, footShadow, glint } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import { casement, nursery } from './grounds';
import {
  block,
  CREAM,
  chalk,
  DUSK,
  DUSK_SHADOW,
  fivePointed,
  label,
  marble,
  mitten,
  NAVY,
  PAINTBOX,
  PINK,
  RED,
  SUNLIGHT,
  slab,
  TEAL,
  WINE,
  WOOD,
  YELLOW,
} from './toys';

const LAYOUT = EVENT_LAYOUTS['lost-property'];
const FACE = [450, 196] as const;
const HOLLOW = '#1c0618';
const EYELIGHT = '#fff3c4';

function peggedCoat(x: number, look: Tone): void {
  at(x, 268, Math.sin(x) * 0.06, 1, () => {
    both(() => solid('M18 26Q44 44 46 116L28 118Z', look, 5));
    solid(mirrored('M0 8L22 24Q34 80 36 142L0 146'), look, 8);
    solid('M-20 26Q-22 -8 0 -8Q22 -8 20 26Q0 48 -20 26Z', look, 5);
    fill(oval(0, 18, 11, 14), HOLLOW);
    stroke('M0 42V144M-8 66H8M-8 90H8', look.ink, 2.4);
  });
  label(x + 14, 320, -0.2, 0.55, fogged(CREAM, WINE, 0.5));
}

function cloakroom(): void {
  nursery('#7a1c3a', 540);
  const arch = 'M240 420V230A210 210 0 0 1 660 230V420Z';
  casement(
    arch,
    'M240 230H660M345 230V420M555 230V420M450 230L300 80M450 230L600 80M450 0V420',
    450,
    220,
    150,
  );
  for (const [left, count] of [
    [0, 3],
    [690, 8],
  ]) {
    solid(box(left - 10, 246, count * 74 + 6, 22), fogged(WOOD, DUSK, 0.4), 4);
    for (const i of range(count))
      peggedCoat(left + 32 + i * 74, fogged([TEAL, RED, NAVY, PINK][i % 4], '#3a0a24', 0.52));
  }
  vignette(0.75);
  haze(460, 668, 420, INK, 1, 0.16);
  footShadow(LAYOUT.fighter);
}

function hood(): void {
  const outside =
    'M14 -146C60 -120 122 -76 122 6C122 70 70 104 0 104C-70 104 -122 70 -122 6C-122 -80 -50 -112 14 -146Z';
  const detail = () => {
    stroke('M14 -146Q0 -110 0 -80', YELLOW.shade, 2.4, [7, 6]);
    sliver([-20, -116, -60, -96, -96, -60, -106, -14], 5, alpha('#ffffff', 0.75));
  };
  rounded(outside, YELLOW, 13, { detail });
  const opening = mirrored('M0 -82C56 -80 96 -36 96 14C96 60 50 84 0 88');
  stroke(opening, INK, 21);
  stroke(opening, RED.base, 15);
  stroke(opening, CREAM.base, 15 / 3, [1, 13]);
  fill(opening, radial(0, 10, 110, HOLLOW, HOLLOW, '#5a1230'));
  stroke(opening, INK, 3);
  both((side) => {
    glow(38, 8, 50, '#ffb040', 0.55);
    fill('M16 -14Q44 -22 60 2C64 40 14 46 16 -14Z', EYELIGHT);
    fill(oval(36 - side * 6, 12, 10, 13), '#6a2410');
    fill(oval(36 - side * 10, 6, 4), '#ffffff');
    stroke('M16 -40Q40 -38 56 -22', alpha(EYELIGHT, 0.7), 4);
    stroke('M30 96Q40 130 28 160', CREAM.base, 3.5);
    solid(oval(28, 164, 6, 9), RED, 2);
  });
}

function sleeve(curve: readonly number[]): void {
  const girth = (t: number) => 38 - t * 9 + Math.sin(t * 22) * 1.6;
  const detail = () =>
    strung(curve, 6, (x, y, heading) =>
      at(x, y, heading, 1, () => sliver([0, 40, 9, 24, 9, 6, 2, -12], 3, alpha(YELLOW.shade, 0.7))),
    );
  rounded(tube(curve, girth), YELLOW, 9, { detail });
  solid(
    tube(curve, () => 34, 0.88),
    RED,
    5,
  );
}

function coat(): void {
  const detail = () => {
    for (const x of [-96, -56, 62, 100])
      sliver([x * 0.6, 310, x * 0.8, 380, x, 440, x * 1.1, 530], 6, alpha(YELLOW.shade, 0.55));
    haze(0, 296, 130, WINE, 0.85, 0.45);
    stroke('M10 290V530', INK, 3);
    stroke('M20 290V530', YELLOW.shade, 2, [7, 6]);
    for (const y of [376, 420]) {
      stroke(`M-30 ${y}Q6 ${y + 8} 46 ${y}`, WINE, 4);
      at(8, y + 3, 0.25, 1, () => solid(slab(-6, -16, 12, 32, 5), WOOD, 3));
    }
  };
  mitten(650, 286, -2.9, 1.1);
  sleeve([520, 330, 600, 400, 660, 380, 650, 290]);
  at(450, 0, 0, 1, () =>
    rounded(mirrored('M0 270L76 282C112 320 124 420 140 524L0 524'), YELLOW, 14, { detail }),
  );
  at(...FACE, 0, 1, hood);
  label(526, 336, -0.25, 1.15);
}

/** A tin spinning top, which might be anybody's. */
function top(): void {
  solid(slab(-5, -58, 10, 36, 3), COIN, 2);
  solid(oval(0, -58, 11, 8), RED, 3);
  const detail = () => {
    stroke('M-50 -8Q0 16 50 -8', RED.base, 15);
    stroke('M-50 -8Q0 16 50 -8', CREAM.base, 6, [0.1, 13]);
    stroke('M-30 20Q0 30 30 20M-30 -26Q0 -16 30 -26', COIN.base, 5);
  };
  rounded(mirrored('M0 -34C20 -34 46 -18 48 -4C40 16 14 26 0 46'), TEAL, 5, { detail });
}

function offer(): void {
  mitten(232, 352, 1.9, 1.15);
  sleeve([376, 336, 340, 400, 290, 400, 232, 354]);
  at(178, 268, -0.16, 1.15, top);
  glint(132, 222, 14);
  glint(232, 236, 9);
}

function wellington(x: number, y: number, angle: number, look: Tone): void {
  at(x, y, angle, 1, () => {
    rounded('M-20 -60H20V4Q54 8 54 32H-22Z', look, 6);
    solid(slab(-24, 28, 80, 10, 4), NAVY, 2);
  });
}

function chest(): void {
  const roll = random(6);
  wellington(262, 440, 2.7, TEAL);
  for (const i of range(13)) {
    const look = [RED, NAVY, PINK, TEAL, CREAM][i % 5];
    mitten(250 + i * 35, 496 + roll(-8, 8), Math.PI + roll(-0.9, 0.9), roll(0.7, 0.95), look);
  }
  block(660, 462, 50, RED, 0.4);
  const detail = () => {
    for (const y of [548, 600]) stroke(`M210 ${y}H700`, INK, 2.4);
    for (const _ of range(30))
      stroke(`M${roll(210, 640)} ${roll(500, 660)}h${roll(20, 70)}`, alpha(NAVY.shade, 0.6), 1.5);
    pits(90, [220, 500, 690, 660], CREAM.base);
    crack(620, 660, -1.8, 60);
    chalk('M432 560c-4 -38 56 -38 48 -4c-4 16 -24 14 -24 36m0 18v3', 9, 1);
    for (const x of [350, 560]) chalk(fivePointed(x, 578, 20));
  };
  rounded('M220 496H690L674 664H236Z', fogged(TEAL, DUSK, 0.3), 10, { detail });
  solid(slab(206, 486, 498, 26), WOOD, 6);
  at(455, 0, 0, 1, () => both(() => solid('M222 668V622H204Q204 650 176 650V668Z', COIN, 3)));
  const scarf = [290, 486, 250, 540, 320, 600, 262, 668];
  for (const i of range(9))
    solid(
      tube(scarf, () => 21, i / 9, (i + 1) / 9),
      i % 2 ? CREAM : RED,
      4,
      { ink: 2.4, rim: 0.4 },
    );
  stroke('M610 488q14 20 8 44', CREAM.base, 2);
  label(618, 532, -0.15, 1.2);
  for (const [i, look] of PAINTBOX.entries()) marble(690 + i * 15, 684 - (i % 2) * 22, 11, look);
}

function goldStar(): void {
  both(() => solid('M2 10L30 74L16 68L8 80L-10 20Z', RED, 3));
  rounded(fivePointed(0, 0, 58), COIN, 5);
  glint(30, -30, 12);
}

export const LOST_PROPERTY = {
  ...scenePictures(
    'lost-property',
    LAYOUT,
    {
      back: cloakroom,
      labels() {
        for (const [i, x] of [70, 128, 190, 262, 640, 706, 764].entries()) {
          const y = 44 + ((i * 53) % 120);
          stroke(`M${x} -20V${y}`, CREAM.under, 1.6);
          label(
            x,
            y,
            Math.sin(x) * 0.3,
            0.8 + (i % 3) * 0.2,
            fogged(CREAM, WINE, 0.35 - (i % 3) * 0.15),
          );
        }
      },
      offer,
      coat,
      lids: () =>
        at(...FACE, 0, 1, () => {
          fill(oval(0, 6, 82, 54), HOLLOW);
          both(() => stroke('M18 16Q38 -16 60 16', EYELIGHT, 8));
        }),
      star: () => at(670, 196, 0.15, 1, goldStar),
      chest,
    },
    pooled([380, 220], SUNLIGHT, DUSK_SHADOW, 540),
  ),
  ...emblemPictures('lost-property-', {
    claim: () => at(0, 10, 0.2, 0.85, top),
    'hand-in': () => at(0, -8, 0, 0.66, goldStar),
    'own-up': () => label(-14, -32, -0.45, 1.55),
    wait: () => mitten(-8, 32, 3.3, 1.15),
  }),
};
