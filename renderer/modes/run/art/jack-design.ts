import { AURAS } from './auras';
import { body, type Design, SWINGS } from './design';
import { eyes } from './faces';
import { arm, type Sleeve } from './limbs';
import { box, diamond, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { CRIMSON, dye, expressive, frill, iris, TEAL } from './trimmings';

const PAINT = dye('#fff0dc', '#b0506c');
const SLEEVE: Sleeve = { cloth: TEAL, cuff: 'accent', hands: 'bone', width: 5.5 };

const face = expressive('wild', (pen, mood, isCrying) => {
  pen.solid(oval(1, 0, 39, 37), PAINT, 7);
  pen.flat(diamond(-9, -5, 7, 23) + diamond(22, -5, 6, 21), TEAL.base);
  eyes(pen, mood, -5, 9, 10, iris(pen, pen.accent));
  const grin = `M-24 10Q8 23 35 8Q30 ${isCrying ? 38 : 31} 8 ${isCrying ? 37 : 31}Q-16 31 -24 10Z`;
  pen.line(grin, CRIMSON.base, 6);
  pen.flat(grin, INK);
  pen.inside(grin, () => {
    pen.flat('M-24 8H36V15Q8 32 -24 17Z', '#ffffff');
    pen.line('M-13 10V26M-3 12V28M7 12V28M17 12V28M26 10V26', INK, 1.5);
  });
  pen.line(grin, INK, 2);
  pen.solid(oval(9, 8, 6.5), dye('#ff3c4c'), 3);
});

const chest: Part = (pen) => {
  pen.solid('M-36 60L-74 28L-82 38L-42 68Z', TEAL, 4);
  for (const y of [52, 43, 34, 25]) {
    const coil = oval((52 - y) * 0.1, y, 17, 5);
    pen.line(coil, INK, 7);
    pen.line(coil, pen.tones.steel.edge, 3.2);
  }
  pen.solid('M38 76H52V62H66V68H58V82H38Z', 'steel', 2);
  pen.solid(oval(70, 65, 6), CRIMSON, 3);
  pen.solid(box(-38, 58, 78, 46, 4), CRIMSON, 9);
  pen.solid(box(-41, 56, 84, 8, 2) + box(-41, 98, 84, 7, 2), 'accent', 3);
  pen.solid('M4 67L8 77L19 77L10 84L13 95L4 88L-5 95L-2 84L-11 77L0 77Z', 'gold', 3);
  pen.flat(diamond(-24, 81, 5, 9) + diamond(30, 81, 4, 9), PAINT.base);
};

const cap: Part = (pen) => {
  const cone = ribbon([0, -28, -2, -78, -34, -106, -62, -70], 27, 13, 1);
  pen.inside('M-99 -130H99V-31H-99Z', () => pen.solid(cone, TEAL, 8));
  pen.inside(cone, () =>
    pen.line('M-30 -42L30 -56M-30 -58L14 -82M-36 -66L-26 -100', PAINT.base, 7),
  );
  pen.solid(frill(0, -31, 28, 6, 12), 'bone', 3);
  pen.solid(oval(-64, -64, 8), 'gold', 3);
};

export const JACK: Design = {
  aura: AURAS.star,
  face,
  wear: {
    under: (pen) =>
      pen.solid(frill(-39, -14, 14, 16, 7) + frill(40, -16, 11, 14, 7), dye('#ff7a2c'), 5),
    over: cap,
  },
  swing: SWINGS.uppercut,
  tilt: 10,
  layers: [
    arm('leadArm', [18, 20], SLEEVE)([64, 6]),
    body(chest),
    arm('rearArm', [-18, 20], SLEEVE)([-60, 2]),
    body((pen) => pen.solid(frill(2, 15, 32, 9, 13), 'bone', 4)),
  ],
};
