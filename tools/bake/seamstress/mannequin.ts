// The jointed hands that she fights with, and their hanging sleeves. As on the right, about the wrist.
import { FINGERS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, atop, fill, haze, linear, lit, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, between, cubic, line, oval, TAU } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { jointed } from './anatomy';
import { BULLION, IVORY, STEEL } from './glazes';
import { FURY, goldThread, NIGHT, OUTLINE } from './materials';
import { braid, satin } from './sleeves';

type Finger = readonly (readonly [x: number, y: number])[];

const BACK =
  'M30 -16L-8 -18C-34 -24 -62 -16 -84 -6Q-92 22 -66 44Q-48 58 -28 52C-20 36 -12 22 0 18L30 20Z';
/** At the knuckle, and at each joint after it. */
const RADII = [10.5, 9, 7.4];
const LIP = [34, -48, 8, -24, 6, 22, 26, 58];

function finger(joints: Finger): void {
  const [root, tip] = [joints[2], joints[3]];
  const length = Math.hypot(tip[0] - root[0], tip[1] - root[1]);
  at(...root, Math.atan2(tip[1] - root[1], tip[0] - root[0]), 1, () => {
    sculpt(`M0 -6.5Q${length * 0.6} -6 ${length} 0Q${length * 0.5} 3 0 6.5Z`, STEEL, 4, { ink: 4 });
    fill(oval(19, -0.6, 6, 1.4), OUTLINE);
  });
  for (const bone of [1, 0]) {
    const [from, to] = [joints[bone], joints[bone + 1]];
    sculpt(oval(...to, RADII[bone + 1]), BULLION, 6, { ink: 3.6 });
    const shaft = jointed([
      [...between(from, to, 0.27), RADII[bone] - 0.5],
      [...between(from, to, 0.76), RADII[bone + 1] - 0.8],
    ]);
    sculpt(shaft, IVORY, 7, { ink: 3.8 });
  }
}

export function hand(): void {
  const [thumb, ...fingers]: readonly Finger[] = FINGERS;
  for (const each of fingers) finger(each);
  finger(thumb);
  const knuckles = fingers.map(([knuckle]) => knuckle);
  sculpt(BACK, IVORY, 16, {
    ink: 4.6,
    paint() {
      for (const knuckle of knuckles)
        stroke(line([between([0, 0], knuckle, 0.35), knuckle]), '#c02848', 1.6, [4, 4]);
      haze(14, 0, 40, '#502060', 0.8);
    },
  });
  for (const knuckle of knuckles) sculpt(oval(...knuckle, 8.4), BULLION, 7, { ink: 3.2 });
}

function sleeve(): void {
  for (const i of [0, 8, 1, 7, 2, 6, 3, 5, 4]) {
    const [x, y, heading] = along(LIP, i / 8);
    at(x, y, heading + TAU / 4, 1, () => {
      sculpt('M-4 -8L16 -10Q30 0 16 10L-4 8Z', { ...IVORY, colour: '#d8b8d0' }, 5, { ink: 3 });
      fill(oval(15, 0, 2.2), '#603868');
    });
  }
  const top = 'C196 62 180 40 164 30Q156 14 138 10C108 -14 76 -24 34 -48Z';
  const cloth = `${cubic(LIP)}C50 80 44 130 62 176Q72 150 88 142Q98 170 112 190Q122 146 142 132C176 124 196 106 194 82${top}`;
  lit(OUTLINE, 12, () => fill(cloth, OUTLINE));
  satin(
    cloth,
    26,
    [
      [44, -22, 80, -4, 116, 14, 150, 52],
      [36, 12, 70, 36, 110, 64, 160, 78],
      [38, 48, 60, 76, 62, 120, 64, 164],
      [62, 60, 96, 90, 100, 130, 110, 180],
      [164, 32, 170, 50, 166, 66, 152, 80],
      [96, 82, 120, 104, 150, 108, 182, 98],
    ],
    () => {
      haze(110, 150, 130, OUTLINE, 0.7);
      goldThread(
        'M62 170Q72 144 88 136Q98 162 112 182Q122 140 142 126C172 118 190 104 188 82',
        2.2,
      );
    },
  );
  braid(LIP, 7, 9);
  atop(() => {
    wash(linear(10, -30, 150, 150, alpha(NIGHT, 0), alpha(NIGHT, 0.4), alpha(NIGHT, 0.8)));
    haze(-70, 130, 110, FURY, 0.6);
  });
}

export function arm(): void {
  hand();
  sleeve();
}

/** From her spine to her right elbow, about the middle of the arena. */
export function shoulder(): void {
  satin(
    'M-10 -262L150 -276C220 -296 300 -286 370 -296L490 -296Q520 -240 450 -214Q390 -196 330 -214H-10Z',
    24,
    [
      [200, -280, 250, -266, 280, -240, 350, -226],
      [300, -284, 350, -250, 400, -236, 460, -240],
    ],
    () => haze(420, -230, 220, OUTLINE, 0.8),
  );
}
