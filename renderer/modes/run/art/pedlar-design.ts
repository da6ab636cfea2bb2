import { AURAS } from './auras';
import { body, type Design, SWINGS } from './design';
import { skullFace } from './faces';
import { arm, boneLegs, type Sleeve } from './limbs';
import { box, diamond, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { PROPS } from './props';
import { CRIMSON, dye, lamp, TEAL, WOOD } from './trimmings';

const PLUM = dye('#c0206c');
const SLEEVE: Sleeve = { cloth: TEAL, cuff: PLUM, hands: 'bone', width: 7.5 };

const hat: Part = (pen) => {
  pen.solid(ribbon([18, -10, 34, -24, 48, -30, 62, -30], 2, 8, 0), 'gold', 3);
  pen.solid(ribbon([16, -10, 24, -30, 34, -46, 48, -56], 2, 9, 0), PLUM, 4);
  pen.solid('M-29 0L-28 -40Q0 -50 26 -42L29 0Z', TEAL, 9);
  pen.solid('M-29 -16Q0 -11 28 -16L29 -2H-29Z', PLUM, 3);
  pen.solid(diamond(4, -10, 5, 6), 'gold', 2);
  for (const [x, height] of [
    [-54, 14],
    [-42, 24],
  ]) {
    pen.solid(box(x - 3.5, -height, 7, height + 4, 2), 'bone', 2);
    pen.lit(`M${x} ${-height - 16}q8 11 0 13q-8 -2 0 -13Z`, '#ffb03c');
  }
  pen.solid('M-72 12Q-50 -6 0 -5Q50 -8 70 2Q50 12 0 7Q-40 5 -72 12Z', TEAL, 3);
  pen.line('M-70 12Q-40 5 0 7Q50 12 68 3M-62 11v10M58 7v10', pen.tones.gold.base, 1.8);
  pen.lit(diamond(-62, 25, 3.4, 5) + diamond(58, 21, 3.4, 5));
};

const loupe: Part = (pen) => {
  pen.line(oval(23, 3, 14), INK, 7.5);
  pen.line(oval(23, 3, 14), pen.tones.gold.base, 4);
  pen.faded(0.4, () => pen.flat(oval(23, 3, 12), pen.accent));
  pen.line(oval(-38, 22, 6, 8), pen.tones.gold.base, 2.4);
};

const cabinet: Part = (pen) => {
  pen.solid('M-33 16Q-33 4 -18 4H20Q33 4 33 16L42 80H-42Z', TEAL, 10);
  pen.solid(box(-15, 22, 44, 54, 4), WOOD, 3);
  pen.flat(box(-11, 26, 36, 21, 2) + box(-11, 51, 36, 21, 2), INK);
  pen.lit(diamond(-2, 38, 4.5, 8));
  pen.lit(oval(15, 41, 5), '#ff4fa3');
  pen.lit(oval(-2, 65, 5), '#ffd35a');
  pen.solid(box(10, 56, 9, 15, 3), CRIMSON, 2);
  pen.solid('M-36 0Q-40 16 -22 19L7 24L30 18Q40 14 35 0Z', PLUM, 5);
};

export const PEDLAR: Design = {
  aura: AURAS.coin,
  face: skullFace('sly'),
  wear: {
    over: (pen) => {
      loupe(pen);
      pen.at(0, -27, -5, 1, hat);
    },
  },
  swing: SWINGS.sweep,
  tilt: -3,
  layers: [
    ...boneLegs(2),
    arm('rearArm', [-27, 18], SLEEVE)([-76, 10], lamp),
    arm('leadArm', [24, 18], SLEEVE)([70, 12], PROPS.coins),
    arm('leadArm', [26, 42], SLEEVE)([56, 56]),
    body(cabinet),
    arm('rearArm', [-28, 30], SLEEVE)([-42, 62]),
  ],
};
