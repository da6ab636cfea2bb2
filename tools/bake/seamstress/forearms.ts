// Her two hands, as the map shows them. Each is of one piece with its forearm, and is drawn from its wrist.
import { NAILS, WRIST } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, fill, haze, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { between, line, oval, type Spot } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { type Glaze, sculpt } from '../kit/sculpt';
import { type Joint, jointed, partWay } from './anatomy';
import { BULLION, IVORY, ROUGE, STEEL } from './glazes';
import { OUTLINE, sliver } from './materials';
import { braid, cuff } from './sleeves';

type Finger = readonly Joint[];

const SKIN: Glaze = {
  ...IVORY,
  colour: '#f4dcd0',
  gleam: '#f8e4d8',
  shadows: ['#381850', '#805490', '#d0acbc'],
};
const CREASE = '#683868';
const CARPUS: Joint = [2, 0, 18];
const FOREARM = jointed([[-84, 0, 30], [-52, 0, 27], [-18, 0, 20], CARPUS]);
const WRIST_BONE: Swelling = [oval(0, -7, 5), 2, 3];

function linen(shape: string, swellings: readonly Swelling[], marks: () => void): void {
  const paint = () => {
    haze(-60, 0, 52, CREASE, 0.95);
    marks();
  };
  sculpt(FOREARM + shape, SKIN, 13, { swellings: [WRIST_BONE, ...swellings], paint, ink: 5 });
  braid([-14, -20, -7, -8, -7, 8, -14, 20], 4, 4);
}

/** A thimble that is drawn out into a claw. */
function claw([x, y, radius]: Joint, tip: Spot): void {
  const [length, r] = [Math.hypot(tip[0] - x, tip[1] - y), radius + 0.6];
  at(x, y, Math.atan2(tip[1] - y, tip[0] - x), 1, () => {
    const shape = `M-4 ${-r}Q${length * 0.5} ${-r - 1} ${length} 0Q${length * 0.4} ${r * 0.7} -4 ${r}Q-1 0 -4 ${-r}Z`;
    sculpt(shape, BULLION, 6, { ink: 3.6 });
    stroke(`M1 ${1 - r}Q4 0 1 ${r - 1}`, '#904828', 1.2);
  });
}

function crease([before, [x, y, radius], after]: Finger): void {
  at(x, y, Math.atan2(after[1] - before[1], after[0] - before[0]), radius / 10, () =>
    stroke('M-2 -5Q-4 0 -2 5M2 -4Q4 0 2 4', alpha(CREASE, 0.8), 1.2),
  );
}

/** Seen from the back. The thumb comes first, and each finger begins at its knuckle. */
function openHand(digits: readonly Finger[], tips: readonly Spot[]): void {
  const [thumb, ...fingers] = digits;
  const palm = digits.map(([knuckle]) => jointed([CARPUS, knuckle]));
  const web = jointed([partWay(thumb[0], thumb[1], 0.4), partWay(CARPUS, fingers[0][0], 0.7)]);
  const tendons = fingers.map(([knuckle]) =>
    sliver(
      [0.2, 0.5, 0.8, 1.1].flatMap((share) => between(CARPUS, knuckle, share)),
      2,
    ),
  );
  const knuckles = digits.flatMap((digit) => digit.slice(0, 2).map(([x, y]) => oval(x, y, 5)));
  const swellings: Swelling[] = [
    [tendons.join(''), 1.5, 2.4],
    [knuckles.join(''), 2, 3.4],
  ];
  at(WRIST, 0, 0, 1, () => {
    linen([web, ...palm, ...digits.map((digit) => jointed(digit))].join(''), swellings, () => {
      for (const [[x, y]] of fingers) haze(x, y, 14, '#f07888', 0.4);
      for (const digit of digits) crease(digit);
    });
    for (const [i, [knuckle, joint]] of fingers.slice(1).entries()) {
      const [root, gap] = [
        between(knuckle, fingers[i][0], 0.5),
        between(joint, fingers[i][1], 0.5),
      ];
      stroke(line([between(root, gap, 0.22), between(root, gap, 0.7)]), OUTLINE, 2);
    }
    for (const [i, digit] of digits.entries()) claw(digit[digit.length - 1], tips[i]);
  });
  cuff();
}

/** Arched over the frame, as over a harp. */
export const harpHand = () =>
  openHand(
    [
      [
        [18, 14, 13],
        [30, 50, 9],
        [22, 76, 6.6],
      ],
      [
        [62, 32, 10.5],
        [88, 68, 8.4],
        [86, 98, 6.4],
      ],
      [
        [70, 17, 10.5],
        [112, 48, 8.4],
        [120, 84, 6.4],
      ],
      [
        [71, 3, 10],
        [120, 20, 8],
        [143, 48, 6.2],
      ],
      [
        [65, -9, 9],
        [106, -10, 7.2],
        [132, 2, 5.6],
      ],
    ],
    NAILS.harp,
  );

/** From its point, which lies `length` to the right of its eye. */
function greatNeedle(length: number): void {
  const eye = oval(-length + 28, 0, 18, 3.6);
  const shape =
    `M0 0Q-50 -8 -110 -8L${60 - length} -8C${20 - length} -16 ${-length} -12 ${-length} 0` +
    `C${-length} 12 ${20 - length} 16 ${60 - length} 8L-110 8Q-50 8 0 0Z`;
  const paint = () => fill(`M${-length} -20h70v40h-70Z`, BULLION.colour);
  sculpt(shape, STEEL, 8, { paint, ink: 4.6 });
  fill(eye, OUTLINE);
}

/** She holds her needle as one would a dagger. Her fingers are seen curled round it. */
export function needleHand(): void {
  const [[tip], [eyeX, eyeY]] = [NAILS.needle, NAILS.eye];
  const finger = (joints: Finger) => {
    const [x, y] = joints[joints.length - 1];
    sculpt(jointed(joints), SKIN, 8, { ink: 3.4, paint: () => crease(joints) });
    sculpt(oval(x, y, 7, 4.4), ROUGE, 3, { ink: 1 });
  };
  at(WRIST, 0, 0, 1, () => {
    const heel = jointed([CARPUS, [30, 8, 22], [56, 16, 22]]);
    const ball = jointed([CARPUS, [32, -10, 22], [66, -16, 22]]);
    linen(
      heel + ball,
      [
        [oval(30, -14, 16, 11), 4, 6],
        [oval(28, 14, 16, 9), 4, 4],
      ],
      () => {
        haze(62, 2, 36, CREASE, 1);
        fill(sliver([12, 1, 24, 2, 34, 0, 46, -8], 1.3), CREASE);
      },
    );
    const heading = Math.atan2(tip[1] - eyeY, tip[0] - eyeX);
    at(...tip, heading, 1, () => greatNeedle(Math.hypot(tip[0] - eyeX, tip[1] - eyeY) + 28));
    for (const [x, y, radius] of [
      [72, 34, 8],
      [84, 19, 9],
      [93, 2, 9.6],
      [96, -17, 9.6],
    ])
      finger([
        [x, y, radius],
        [x - 18, y - 1, radius],
        [x - 36, y - 4, radius - 2],
      ]);
    sculpt(
      jointed([
        [38, -20, 14],
        [62, -42, 10.5],
        [94, -40, 8],
      ]),
      SKIN,
      10,
      { ink: 0 },
    );
    stroke('M26 -29L55 -51Q60 -54 66 -53L95 -48A8 8 0 0 1 94 -32L66 -31L56 -20', OUTLINE, 2.4);
    sculpt(oval(94, -41, 7, 4.4), ROUGE, 3, { ink: 1 });
  });
  cuff();
}
