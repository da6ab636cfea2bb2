// What she wears to fight: a velvet mantle and a standing collar. Right halves, about the middle of the arena.
import { at, atop, fill, haze, lit, radial, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { type Curve, cubic } from '../kit/paths';
import { type Glaze, sculpt } from '../minder/sculpt';
import { collar } from './collar';
import { FURY, goldThread, OUTLINE, sliver } from './materials';

const PILE: Glaze = {
  colour: '#701040',
  shadows: ['#140828', '#403058', '#9080a8'],
  rim: '#e8a8e8',
  gleam: '#a02050',
  glare: '#b02078',
};
const DRAPE =
  'M-10 -290L300 -290C370 -250 410 -190 432 -112Q400 -134 384 -96Q364 -110 336 -70V-214H-10Z';
const YOKE =
  'M-10 -310H110C190 -306 270 -318 336 -352Q338 -326 352 -312C386 -290 398 -256 396 -222' +
  'Q366 -244 340 -216H-10Z';
const HEM = [322, -334, 322, -300, 380, -296, 384, -238];
const FOLDS: readonly Curve[] = [
  [120, -290, 190, -280, 270, -284, 330, -306],
  [130, -270, 200, -250, 290, -252, 356, -276],
  [340, -240, 370, -200, 384, -160, 386, -110],
];

export function standingCollar(): void {
  at(0, -226, 0, [1.2, 1.06], collar);
  atop(() => {
    wash(radial(0, -250, 340, ...[1, 0.95, 0.8, 0.62, 0.2].map((dark) => alpha('#1c083c', dark))));
    haze(130, -300, 170, FURY, 0.3);
  });
}

export function mantle(): void {
  const folds = FOLDS.map((fold) => sliver(fold, 5)).join('');
  for (const cloth of [DRAPE, YOKE]) {
    lit(OUTLINE, 10, () => fill(cloth, OUTLINE));
    sculpt(cloth, PILE, 22, { swellings: [[folds, 3, -8]], ink: 5 });
  }
  goldThread(cubic(HEM), 2);
  atop(() => {
    haze(390, -110, 190, OUTLINE, 0.9);
    haze(220, -206, 130, FURY, 0.5);
  });
}
