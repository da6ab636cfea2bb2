import { AURAS } from './auras';
import { body, type Design, SWINGS } from './design';
import { eyes } from './faces';
import { arm, type Sleeve } from './limbs';
import { box, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { turned } from './props';
import { CRIMSON, dye, expressive, iris, LINEN, pin, stitches, TEAL, WOOD } from './trimmings';

const THREAD = dye('#8c74dc', '#1c1050');
const SLEEVE: Sleeve = { cloth: 'dyed', cuff: 'gold', hands: LINEN, width: 6 };

const face = expressive('serene', (pen, mood, isCrying) => {
  pen.solid('M-35 -4Q-35 -36 2 -36Q38 -36 37 -4Q36 28 6 37Q-32 30 -35 -4Z', LINEN, 6);
  pen.flat(oval(-9, 10, 10.5, 9) + oval(22, 10, 9, 9), '#b4a0d8');
  eyes(pen, mood, 4, 9, 10, iris(pen, '#ffc94c'), true);
  pen.line(stitches([-26, 14], [-14, 28], 3), '#b8862e', 1.3);
  if (isCrying) pen.flat(oval(8, 27, 5, 4), INK);
  else pen.line(stitches([0, 27], [15, 26], 3), INK, 1.4);
});

const tresses: Part = (pen) => {
  for (const lock of [
    [-26, -20, -80, 10, -50, 80, -108, 112],
    [28, -20, 58, 10, 34, 60, 56, 104],
    [-22, -16, -58, 20, -34, 80, -72, 124],
  ]) {
    pen.solid(ribbon(lock, 13, 14, 0), THREAD, 6);
    pen.line(`M${lock.slice(0, 2)}C${lock.slice(2)}`, THREAD.edge, 1.1);
  }
};

const crown: Part = (pen) => {
  pen.solid('M-37 22Q-52 -40 2 -41Q48 -40 39 14Q32 -12 8 -24Q-26 -12 -37 22Z', THREAD, 6);
  pen.line('M4 -32Q-30 -26 -38 2M12 -32Q34 -24 39 -4', THREAD.edge, 1.1);
  for (const turn of [-56, -28, 0, 28, 56])
    pin(pen, [turn * 0.3, -54], turn, 28 - Math.abs(turn) / 9, turn % 56 ? 'bone' : 'gold');
  pen.solid(oval(0, -49, 25, 14), CRIMSON, 5);
  pen.line('M-4 -62Q-14 -52 -11 -40M5 -62Q14 -52 11 -40', CRIMSON.shade, 1.6);
  pen.solid('M-24 -44Q0 -38 24 -44L22 -35Q0 -30 -22 -35Z', 'gold', 3);
};

const gown: Part = (pen) => {
  const cut = 'M-22 6H24L18 46Q36 70 44 100L24 96L12 104L-6 97L-24 104L-44 98Q-34 68 -16 46Z';
  pen.solid(cut, LINEN, 9);
  pen.inside(cut, () => {
    pen.at(-16, 82, 10, 1, () => pen.solid(box(-9, -9, 18, 18, 1), TEAL, 2));
    pen.at(24, 78, -12, 1, () => pen.solid(box(-7, -8, 14, 16, 1), CRIMSON, 2));
    pen.line(stitches([6, 14], [4, 100], 10), '#b8862e', 1.6);
  });
  pen.solid('M-18 43Q0 49 20 43V51Q0 57 -19 51Z', 'gold', 3);
};

const needle: Part = (pen) => {
  pen.neon('M0 -70C30 -92 44 -50 24 -30S40 10 34 24', 1.4, pen.tones.gold.base);
  pen.solid('M0 48L-5 -66Q-6 -84 0 -84Q6 -84 5 -66Z', 'gold', 3);
  pen.flat(oval(0, -71, 1.8, 7), INK);
};

const spool: Part = (pen) => {
  pen.solid(box(-8, -28, 16, 20, 2), CRIMSON, 3);
  pen.solid(box(-11, -32, 22, 5, 2) + box(-11, -11, 22, 5, 2), WOOD, 2);
};

export const SEAMSTRESS: Design = {
  aura: AURAS.twin,
  face,
  wear: { under: tresses, over: crown },
  swing: SWINGS.chop,
  tilt: 7,
  layers: [
    arm('rearArm', [-18, 18], SLEEVE)([-72, 2], spool),
    arm('leadArm', [14, 40], SLEEVE)([48, 64]),
    arm('leadArm', [18, 20], SLEEVE)([66, 22], turned(12, needle)),
    body(gown),
    arm('rearArm', [-18, 22], SLEEVE)([-58, 38]),
    arm('rearArm', [-14, 38], SLEEVE)([-36, 64]),
  ],
};
