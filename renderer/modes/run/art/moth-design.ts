import { AURAS } from './auras';
import { body, type Design, SWINGS, trailing } from './design';
import { eyes } from './faces';
import { arm, type Sleeve } from './limbs';
import { diamond, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { CRIMSON, dye, expressive, lamp, TEAL, tufted } from './trimmings';

const FUR = dye('#fff0cc', '#90508c');
const WING = dye('#c8904c', '#48185c');
const LEG: Sleeve = { cloth: 'dyed', cuff: FUR, hands: 'dyed', width: 4.5 };

const face = expressive('wide', (pen, mood, isCrying) => {
  pen.solid(tufted(1, 2, 36, 31, 17), FUR, 7);
  eyes(pen, mood, 2, 12.5, 14, (width, height) => {
    pen.flat(oval(-1, height * 0.7, width * 0.8, height * 0.5), '#b0642c');
    pen.lit(diamond(2, -3, 4, 5), '#fff6d0');
    pen.flat(oval(-5, 4, 1.6), '#ffffff');
  });
  if (isCrying) pen.flat(oval(8, 25, 5), INK);
  else pen.line('M2 23l3 3l3 -3l3 3l3 -3', INK, 1.8);
});

const wing: Part = (pen) => {
  const upper = 'M-14 24Q-44 -44 -112 -48Q-118 -20 -104 -8Q-110 14 -88 32Z';
  pen.solid('M-14 30Q-70 18 -88 46Q-88 66 -68 72L-70 98L-52 74Q-24 66 -14 30Z', 'dyed', 7);
  pen.solid(upper, WING, 8);
  pen.inside(upper, () => pen.line('M-104 -50Q-110 -20 -97 -8Q-102 12 -82 32', FUR.base, 5));
  pen.solid(oval(-74, -6, 14), FUR, 2);
  pen.flat(oval(-74, -6, 10), TEAL.base);
  pen.flat(oval(-73, -6, 5.5), INK);
  pen.lit(oval(-62, 50, 6));
};

const antenna: Part = (pen) => {
  pen.solid(
    'M0 0L-8 -12L-3 -13L-13 -25L-6 -25L-13 -38L-5 -36L-7 -50L1 -45L8 -62L13 -46L20 -47L15 -35L22 -34L13 -24L18 -21L7 -12L10 -9Z',
    WING,
    4,
  );
  pen.line('M0 4Q2 -30 8 -56', FUR.base, 2);
};

const thorax: Part = (pen) => {
  const abdomen = ribbon([2, 40, 6, 66, 0, 86, -16, 102], 23, 23, 2);
  pen.solid(abdomen, FUR, 8);
  pen.inside(abdomen, () =>
    pen.line('M-30 50Q0 64 30 54M-30 64Q0 80 30 72M-30 78Q-6 94 20 90', WING.base, 6),
  );
  pen.solid(tufted(2, 20, 31, 17, 15), FUR, 6);
};

const scrap: Part = (pen) =>
  pen.solid('M-4 -2L-22 4L-18 28L-10 24Q-12 16 -4 18Q-4 10 4 12Z', CRIMSON, 3);

export const MOTH: Design = {
  aura: AURAS.rippled,
  face,
  wear: {
    under: (pen) => {
      pen.at(-12, -28, -30, 1, antenna);
      pen.at(16, -28, 18, 1, antenna);
    },
  },
  swing: SWINGS.sweep,
  lean: 4,
  tilt: -5,
  layers: [
    { joint: 'leadWing', pivot: [14, 24], draw: (pen) => pen.at(6, 0, 0, -0.92, wing) },
    trailing(wing, [-14, 24]),
    arm('leadArm', [18, 32], LEG)([50, 46], lamp),
    body(thorax),
    arm('rearArm', [-18, 34], LEG)([-34, 56], scrap),
  ],
};
