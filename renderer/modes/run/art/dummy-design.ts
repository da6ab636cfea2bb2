import { AURAS } from './auras';
import { body, type Design, SWINGS, trailing } from './design';
import type { Mood } from './faces';
import { arm, type Sleeve } from './limbs';
import { box, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { turned } from './props';
import { CRIMSON, dye, expressive, pin, stitches, TEAL, WOOD } from './trimmings';

const CALICO = dye('#ecdcc0', '#6c4890');
const JOINTED: Sleeve = { cloth: WOOD, cuff: 'gold', hands: WOOD, width: 5.5 };
const CHALK = '#4858b8';
/** It has no face, but for where a tailor has marked one. */
const MARKS: Partial<Record<Mood, string>> = {
  level: 'M-15 -3l11 11m0 -11l-11 11M17 -3l10 11m0 -11l-10 11',
  shut: 'M-16 3h13M16 3h12',
  fury: 'M-17 -4l14 9l-12 3M29 -4l-13 9l11 3',
  hurt: 'M-16 -4l12 6l-12 6M28 -4l-11 6l11 6',
  glad: 'M-16 6l6 -9l7 9M16 6l6 -9l6 9',
};

const face = expressive('level', (pen, mood) => {
  pen.solid(
    'M1 -41C28 -41 37 -20 36 0C35 22 20 36 4 36C-16 36 -33 22 -34 0C-35 -20 -26 -41 1 -41Z',
    CALICO,
    8,
  );
  pen.line(stitches([6, -40], [8, 35], 10), CALICO.shade, 1.5);
  pen.line('M-33 -12Q6 -4 35 -13', CALICO.shade, 1.4);
  pen.line(MARKS[mood] ?? '', CHALK, 3);
});

const form: Part = (pen) => {
  const torso =
    'M-10 8H14Q36 12 33 28Q20 44 21 50Q34 62 32 74Q2 82 -30 74Q-32 62 -18 50Q-18 44 -30 28Q-34 12 -10 8Z';
  pen.solid(
    'M-3 74H6V90Q24 90 32 104H22Q16 97 6 98V105H-3V98Q-14 97 -20 104H-30Q-22 90 -3 90Z',
    WOOD,
    3,
  );
  pen.solid(oval(1.5, 85, 8, 4), 'gold', 2);
  pen.solid(torso, CALICO, 9);
  pen.inside(torso, () => {
    pen.solid('M-40 0H-6L6 44L0 84H-40Z', TEAL, 6);
    pen.line(stitches([-14, 14], [-6, 76], 7), '#ffffff', 1.1);
  });
  pen.solid(ribbon([-16, 12, 0, 26, 22, 20, 20, 8], 4, 4, 4), 'gold', 2);
  pen.solid(ribbon([17, 16, 22, 34, 10, 46, 18, 66], 4, 4, 4), 'gold', 2);
  pen.line('M15 26h4M14 33h4M12 40h4M11 47h4M11 54h4M13 61h4', INK, 1.1);
};

const shears: Part = (pen) => {
  for (const side of [-1, 1])
    pen.at(0, -18, side * 12, side, () => {
      pen.line(oval(2, 28, 6, 9), INK, 7);
      pen.line(oval(2, 28, 6, 9), pen.tones.gold.base, 3.4);
      pen.solid('M-3 20V-62Q10 -34 5 20Z', dye('#c8ccf4'), 3);
    });
  pen.solid(oval(0, -18, 3), 'gold', 1);
};

const pins: Part = (pen) => {
  pen.solid(box(-7, -50, 16, 10, 3) + oval(1, -55, 7), WOOD, 3);
  pin(pen, [-22, -26], -42, 28, CRIMSON);
  pin(pen, [-28, -12], -72, 24, 'gold');
  pin(pen, [24, -28], 36, 26, TEAL);
};

export const DUMMY: Design = {
  aura: AURAS.dial,
  face,
  wear: { over: pins },
  swing: SWINGS.chop,
  tilt: -11,
  layers: [
    trailing((pen) => pen.solid(ribbon([-14, 14, -56, 0, -56, 44, -92, 24], 4, 4, 4), 'gold', 2)),
    arm('leadArm', [24, 22], JOINTED)([58, 36], turned(16, shears)),
    body(form),
    arm('rearArm', [-26, 22], JOINTED)([-46, 56]),
  ],
};
