import { AURAS } from './auras';
import { body, type Design, SWINGS } from './design';
import { skullFace } from './faces';
import { arm, boneLegs, type Sleeve } from './limbs';
import { box, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { turned } from './props';
import { CRIMSON, dye, frill, lamp, stitches, WOOD } from './trimmings';

const MOLESKIN = dye('#3c6050', '#0c1030');
const LEATHER = dye('#80502f');
const SLEEVE: Sleeve = { cloth: MOLESKIN, cuff: LEATHER, hands: 'bone', width: 10.5 };

const spade: Part = (pen) => {
  pen.solid(box(-3.4, -64, 6.8, 122, 3), WOOD, 3);
  pen.solid(box(-11, 54, 22, 8, 4), WOOD, 3);
  pen.solid('M-19 -60H19V-88Q16 -106 0 -116Q-16 -106 -19 -88Z', 'steel', 8);
  pen.flat(
    'M-18 -90Q-14 -106 0 -115Q14 -106 18 -90Q12 -84 8 -94Q2 -82 -4 -94Q-10 -84 -18 -90Z',
    LEATHER.base,
  );
  pen.solid('M-5 -52H5V-72L0 -82L-5 -72Z', 'steel', 2);
};

const smock: Part = (pen) => {
  pen.solid('M-33 18Q-33 4 -18 4H20Q33 4 33 18L40 76L22 72L-16 72L-30 80L-44 76Z', MOLESKIN, 11);
  pen.solid('M-8 24H22L24 42L32 46L33 80Q8 86 -18 80L-16 46L-9 42Z', LEATHER, 6);
  pen.line(stitches([-2, 58], [20, 58], 4), INK, 1.4);
  pen.solid('M-30 2Q-34 16 -10 21L8 36L18 20Q36 14 30 2Z', CRIMSON, 5);
};

const hat: Part = (pen) =>
  pen.at(-2, -24, -7, 1, () => {
    pen.line('M-20 -14Q-24 -34 -36 -44', INK, 5.4);
    pen.line('M-20 -14Q-24 -34 -36 -44', pen.accent, 2.2);
    pen.solid(frill(-38, -47, 8, 8, 7), 'bone', 2);
    pen.solid(oval(-38, -47, 3.4), 'gold', 1);
    pen.solid('M-31 0Q-34 -34 -8 -38L4 -32L16 -37Q34 -28 32 0Z', LEATHER, 9);
    pen.solid('M-32 -12Q0 -6 32 -12V0H-32Z', 'accent', 3);
    pen.solid('M-64 20Q-52 -6 0 -5Q44 -8 62 8L48 11L44 5L38 11Q-20 2 -64 20Z', LEATHER, 4);
  });

export const SEXTON: Design = {
  aura: AURAS.broken,
  face: skullFace('level', 'buck'),
  wear: {
    under: (pen) => {
      for (const y of [0, 11, 22])
        pen.solid(
          ribbon([-28, y - 4, -40, y, -46, y + 2, -54 + y / 2, y + 12], 7, 6, 0),
          'bone',
          3,
        );
    },
    over: hat,
  },
  swing: SWINGS.chop,
  lean: 5,
  tilt: 3,
  layers: [
    ...boneLegs(4),
    arm('leadArm', [24, 22], SLEEVE)([60, 38], turned(10, spade)),
    body(smock),
    arm('rearArm', [-27, 24], SLEEVE)([-56, 44], lamp),
  ],
};
