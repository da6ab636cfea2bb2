import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { bone, skull } from '../../kit/bones';
import { vignette } from '../../kit/ossuary';
import { at, both, fill, glow, haze, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, BONE, fogged, INK, STEEL, type Tone, tone } from '../../kit/palette';
import { box, diamond, mirrored, oval, random, range, tube } from '../../kit/paths';
import { repeat, rounded, sliver } from '../modelling';
import { footShadow } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import {
  AQUA,
  GILT,
  HAZE,
  INDIGO,
  LILAC,
  LINEN,
  PLUM,
  pin,
  ROSE,
  SAGE,
  tapeMeasure,
  thread,
  VOID_SHADOW,
  weave,
  woven,
} from './notions';
import { night, quilt, rent, SKIES } from './void';

const LAYOUT = EVENT_LAYOUTS['pattern-book'];
const MIDDLE = 450;
const PAGE = woven('#f4ead8');
const PENCIL = '#4a3c98';
const SKETCH = { ...tone(PAGE.base, '#c4b8d8', PAGE.base, PAGE.base), ink: PENCIL };
/** The same paper doll is on both pages. */
const DOLL = mirrored(
  'M0 -128C50 -128 56 -70 28 -52L88 -14Q100 10 78 16L46 0L62 116Q40 132 20 118L0 70',
);
const DOLLS = { bone: [305, 450, -0.05, 1], blade: [595, 450, 0.05, 1] } as const;

function workroom(): void {
  const roll = random(9);
  night(MIDDLE, 200, '#48208c');
  rent([20, 230, 70, 300, 30, 400, 80, 520], 36, SKIES.crypt);

  // Earlier tries hang from lines, and go back a long way.
  for (const [y, size, far] of [
    [30, 0.24, 0.72],
    [130, 0.36, 0.55],
  ]) {
    const sag = (x: number) => y + Math.sin((x / 1280) * Math.PI) * 70;
    for (let x = 20; x < 1300; x += size * 185)
      at(x, sag(x), roll(-0.1, 0.1), size, () => solid(DOLL, fogged(LINEN, HAZE, far), 10));
  }
  glow(MIDDLE, 150, 240, LILAC, 0.5);
  quilt(560, MIDDLE);
  vignette(0.75);
  haze(MIDDLE, 660, 440, INK, 1, 0.15);
  footShadow(LAYOUT.fighter);
}

/** Embroidery shears, which are made like a stork. */
function shears(): void {
  for (const x of [-38, 44]) thread(`M${x * 0.2} 90L${x * 0.8} 130${oval(x, 156, 27, 30)}`, 10);
  const feathers = () =>
    repeat(12, (i) =>
      stroke(
        `M${(i % 4) * 22 - 20 - Math.floor(i / 4) * 5} ${18 + Math.floor(i / 4) * 22}q10 22 22 2`,
        GILT.shade,
        2.4,
      ),
    );
  rounded(
    tube([-10, 30, -40, -30, 60, -50, 14, -112], (t) => 25 - t * 9),
    GILT,
    7,
  );
  rounded('M-44 20C-30 -16 50 -10 84 50L128 92L90 88L104 112C40 120 -66 100 -44 20Z', GILT, 10, {
    detail: feathers,
  });
  at(4, -116, -0.3, 1, () => {
    solid('M-20 4L-180 30Q-90 36 -16 24Z', STEEL, 4);
    solid('M-16 -20Q-100 -24 -192 -2L-20 6Z', STEEL, 5);
    for (const i of range(3))
      sliver([20, -18 + i * 9, 44, -34 + i * 14, 60, -30 + i * 16, 78, -36 + i * 22], 6, ROSE.base);
    rounded(oval(0, 0, 37, 33), GILT, 6);
    solid(oval(-4, -2, 19), LINEN, 2);
    fill(oval(-9, 3, 9), INK);
    fill(oval(-12, 0, 3), '#ffffff');
    solid('M-24 -2A20 20 0 0 1 16 -8Z', GILT, 1, { ink: 3 });
  });
}

function asBone(look: Tone): void {
  both(() => {
    bone([26, -36], [78, 0], 7, look, { ink: 2.4 });
    bone([16, 44], [40, 110], 8, look, { ink: 2.4 });
    for (const i of range(3))
      solid(
        tube(
          [0, i * 17 - 34, 20, i * 17 - 42, 36, i * 17 - 30, 28 - i * 3, i * 17 - 16],
          () => 4.5,
        ),
        look,
        2,
        { ink: 2.4 },
      );
  });
  bone([0, -48], [0, 44], 7, look, { ink: 2.4 });
  skull(0, -88, 32, look);
}

function asBlade(steel: Tone, hilt: Tone): void {
  solid(mirrored('M0 -120L20 -88L17 14L0 14'), steel, 9, { light: [1, 0], ink: 2.6 });
  stroke('M0 -96V8', steel.ink, 1.4);
  solid(box(-8, 20, 16, 38), hilt, 3, { ink: 2.4 });
  solid(mirrored('M0 8L34 8L62 -14Q60 22 30 26L0 30'), hilt, 3, { ink: 2.4 });
  solid(diamond(0, 60, 12, 14), hilt, 2, { ink: 2.4 });
}

function book(): void {
  both(() => {
    rounded('M0 310L300 284L334 646L0 668Z', PLUM, 8);
    solid('M334 646L329 596L284 650Z', GILT, 3);
    for (const i of [3, 2, 1])
      solid(
        `M0 330Q120 ${270 + i * 3} ${276 + i * 5} ${284 + i * 2}L${300 + i * 6} ${612 + i * 7}Q130 ${596 + i * 9} 0 654Z`,
        fogged(PAGE, HAZE, i * 0.13),
        1,
        { ink: 1.6 },
      );
    const detail = () => {
      weave([0, 260, 310, 650], alpha(INDIGO.base, 0.13), 18);
      wash(linear(0, 0, 70, 0, alpha(HAZE, 0.6), alpha(HAZE, 0)));
      for (const i of range(4))
        stroke(`M214 ${322 + i * 13}q5 -8 9 0t9 0t9 -1t${8 + (i % 2) * 9} 0`, PENCIL, 1.4);
      stroke('M256 470V580m-5 -8l5 8l5 -8m-10 -94l5 -8l5 8', ROSE.base, 1.8);
    };
    solid('M0 322Q110 256 276 280L298 610Q130 590 0 648Z', PAGE, 3, { detail });
  });
  thread('M0 324V650q-4 16 8 28', 9, ROSE);
}

function sketches(): void {
  for (const [x, y, angle] of Object.values(DOLLS))
    at(x, y, angle, 1, () => {
      fill(DOLL, alpha(LILAC, 0.35));
      stroke(DOLL, PENCIL, 2.6, [9, 7]);
    });
  at(...DOLLS.bone, () => asBone(SKETCH));
  at(...DOLLS.blade, () => asBlade(SKETCH, SKETCH));
  pin(222, 340, -0.5, 56, SAGE);
  pin(668, 420, 0.6, 56, ROSE);
}

function cutOut(cloth: Tone, draw: () => void): void {
  stroke(DOLL, INK, 15);
  stroke(DOLL, GILT.base, 9);
  rounded(DOLL, cloth, 6);
  draw();
}

function rubber(): void {
  solid('M-44 -22H52L42 22H-54Z', ROSE, 6);
  solid('M6 -22H52L42 22H-4Z', INDIGO, 6);
}

export const PATTERN_BOOK = {
  ...scenePictures(
    'pattern-book',
    LAYOUT,
    {
      back: workroom,
      shears: () => at(MIDDLE, 156, 0, 0.86, shears),
      book() {
        at(MIDDLE, 0, 0, 1, book);
        sketches();
      },
      bone: () => at(...DOLLS.bone, () => cutOut(woven('#11616c'), () => asBone(BONE))),
      blade: () => at(...DOLLS.blade, () => cutOut(woven('#a81c48'), () => asBlade(STEEL, GILT))),
      rubber: () => at(710, 612, -0.25, 1, rubber),
      tape() {
        tapeMeasure([200, 664, 340, 700, 420, 590, 610, 650], 12);
        solid(oval(200, 640, 38), AQUA, 6);
        solid(oval(200, 640, 12), GILT, 3);
      },
    },
    pooled([450, 300], LILAC, VOID_SHADOW, 520),
  ),
  ...emblemPictures('pattern-book-', {
    bone: () => skull(0, -2, 38, BONE),
    blade: () => at(-12, 12, 0.75, 0.6, () => asBlade(STEEL, GILT)),
    unpick: () => at(0, 0, -0.5, 0.84, rubber),
    allowance: () => tapeMeasure([-38, 30, 60, 40, -60, -40, 38, -30], 11),
  }),
};
