import { AURAS } from './auras';
import { body, type Design, SWINGS, trailing } from './design';
import { eyes } from './faces';
import { arm, childLegs, type Sleeve } from './limbs';
import { box, oval } from './paths';
import { INK, type Part } from './pen';
import { turned } from './props';
import { BLUSH, CRIMSON, dye, expressive, frill, iris, TEAL, WOOD } from './trimmings';

const PORCELAIN = dye('#fff4ec', '#a06c9c');
const HAIR = dye('#5c2c34', '#100420');
const SLEEVE: Sleeve = { cloth: TEAL, cuff: 'bone', hands: PORCELAIN, width: 8 };

const face = expressive('curious', (pen, mood, isCrying) => {
  pen.solid(oval(1, 1, 37, 35), PORCELAIN, 6);
  pen.flat(oval(-19, 19, 7, 6) + oval(30, 17, 4.5, 5.5), BLUSH);
  eyes(pen, mood, 4, 9, 10.5, iris(pen, '#c6f03c'), true);
  pen.line('M-2 25L-1 35M18 24L16 33M22 -20l-5 8l5 5M-14 13l-2 7l-8 3l-1 6', INK, 1.3);
  if (isCrying) pen.flat(box(-1, 23, 18, 9, 2), INK);
  pen.flat('M1 24Q5 18 8 22Q11 18 15 24Q8 29 1 24Z', CRIMSON.base);
});

const key: Part = (pen) => {
  pen.solid(box(-62, 29, 44, 8, 2), 'gold', 3);
  pen.solid(oval(-70, 19, 13, 15) + oval(-70, 47, 13, 15), 'gold', 4);
  pen.flat(oval(-70, 18, 5, 6) + oval(-70, 48, 5, 6), INK);
};

const dress: Part = (pen) => {
  pen.solid(frill(0, 84, 38, 7, 14), 'bone', 3);
  pen.solid('M-24 6H25L22 44Q42 58 44 84Q0 94 -44 84Q-42 58 -21 44Z', TEAL, 10);
  pen.solid(frill(7, 64, 21, 18, 13), 'bone', 5);
  pen.solid('M-12 12H24L22 50H-10Z', 'bone', 4);
  pen.solid(oval(7, 35, 15), 'gold', 3);
  pen.flat(oval(7, 35, 11), '#fff6e0');
  pen.line('M7 35L2.4 27M7 35L7.4 41', INK, 2);
};

const handbell: Part = (pen) => {
  pen.solid(box(-3, -14, 6, 28, 3), WOOD, 2);
  pen.solid(oval(0, -44, 4), 'steel', 2);
  pen.solid('M-17 -42H17Q10 -34 10 -22Q8 -12 0 -12Q-8 -12 -10 -22Q-10 -34 -17 -42Z', 'gold', 5);
};

export const MINDER: Design = {
  aura: AURAS.dial,
  face,
  wear: {
    under: (pen) => pen.solid(oval(-38, 8, 14) + oval(38, 4, 10, 12), HAIR, 5),
    over: (pen) => {
      pen.solid('M-38 6Q-44 -38 2 -38Q44 -36 39 0Q22 -8 7 -24Q-10 -6 -38 6Z', HAIR, 6);
      pen.solid('M-34 -30Q-44 -66 -2 -66Q42 -66 34 -32Z', 'bone', 8);
      pen.solid(frill(0, -33, 35, 7, 16), 'bone', 3);
      pen.solid('M-33 -44Q0 -52 33 -45V-39Q0 -46 -33 -38Z', CRIMSON, 2);
    },
  },
  swing: SWINGS.chop,
  tilt: 8,
  layers: [
    trailing(key, [-20, 33]),
    ...childLegs([[-10, 80], [-12, 95], 4], [[12, 80], [14, 95], 0]),
    arm('leadArm', [20, 24], SLEEVE)([58, 34], turned(24, handbell)),
    body(dress),
    arm('rearArm', [-21, 24], SLEEVE)([-34, 54]),
  ],
};
