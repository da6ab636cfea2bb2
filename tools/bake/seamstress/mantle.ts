// What she wears to fight: a velvet mantle, which her hands lift. Right halves, about the middle of the arena.
import { at, atop, fill, haze, lit, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, cubic, oval, range, TAU } from '../kit/paths';
import { type Glaze, sculpt } from '../kit/sculpt';
import { IVORY } from './glazes';
import { FURY, goldThread, OUTLINE, sliver } from './materials';
import { braid, satin, vine } from './sleeves';

const PILE: Glaze = {
  colour: '#400c38',
  shadows: ['#140828', '#403058', '#9080a8'],
  rim: '#e8a8e8',
  gleam: '#781c54',
};
/** Over her hand, and then down beside the frame. */
const HEMS: readonly Curve[] = [
  [96, -290, 170, -350, 256, -372, 302, -326],
  [302, -326, 338, -290, 346, -220, 338, -120],
];
const CLOTH =
  `${cubic(HEMS[0])}C${HEMS[1].slice(2)}Q362 -150 384 -122Q402 -164 432 -146Q440 -184 468 -182` +
  'C424 -236 420 -320 366 -368C310 -414 210 -384 96 -362Z';
const FOLDS: readonly Curve[] = [
  [340, -350, 380, -290, 388, -210, 384, -130],
  [356, -360, 404, -300, 402, -220, 430, -152],
];
const VINES: readonly Curve[] = [
  [130, -340, 190, -370, 270, -392, 322, -342],
  [322, -342, 360, -300, 368, -220, 360, -152],
  [340, -376, 400, -330, 404, -240, 444, -188],
];
const FRILLS = 13;

/** What shows under it, behind her hands. */
export function lining(): void {
  const folds = range(6).map((i) => [
    110 + i * 30,
    -350,
    130 + i * 34,
    -300,
    134 + i * 38,
    -260,
    132 + i * 42,
    -214,
  ]);
  satin('M-10 -350L300 -366L370 -300V-214H-10Z', 12, folds);
  atop(() => {
    haze(240, -340, 230, OUTLINE, 1);
    haze(220, -206, 110, FURY, 0.5);
  });
}

export function mantle(): void {
  for (const hem of HEMS)
    for (const i of range(FRILLS)) {
      const [x, y, heading] = along(hem, (i + 0.5) / FRILLS);
      at(x, y, heading + TAU / 4, 1, () => {
        sculpt('M0 -8L11 -8Q23 0 11 8L0 8Z', { ...IVORY, colour: '#b898d0' }, 4, { ink: 2.6 });
        fill(oval(11, 0, 2), OUTLINE);
      });
    }
  const folds = FOLDS.map((fold) => sliver(fold, 5)).join('');
  lit(OUTLINE, 10, () => fill(CLOTH, OUTLINE));
  sculpt(CLOTH, PILE, 18, {
    swellings: [[folds, 3, -8]],
    ink: 5,
    paint() {
      for (const course of VINES) vine(course, 10);
      goldThread('M338 -128Q362 -158 384 -130Q402 -172 430 -154Q438 -190 466 -188', 3);
    },
  });
  for (const fold of FOLDS) stroke(cubic(fold), alpha(OUTLINE, 0.6), 1.4);
  for (const hem of HEMS) braid(hem, 5.5, 16);
  atop(() => haze(400, -110, 150, OUTLINE, 0.7));
}
