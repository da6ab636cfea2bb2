import { AURAS } from './auras';
import { body, type Design, floating, type Layer, SWINGS } from './design';
import { eyes } from './faces';
import { box, oval, ribbon, type Spot } from './paths';
import { INK, type Part } from './pen';
import { CRIMSON, dye, expressive, frill, stitches, TEAL } from './trimmings';

const PLUSH = dye('#c8834c', '#48184c');
const FELT = dye('#f8dcb0', '#90405c');

const face = expressive('sad', (pen, mood, isCrying) => {
  pen.solid(oval(1, 0, 42, 36), PLUSH, 8);
  pen.line(stitches([4, -35], [8, -8], 4), INK, 1.5);
  pen.inside('M8 -40H50V40H8Z', () =>
    pen.at(2, 0, 0, 1, () =>
      eyes(pen, mood, -3, 8, 9, () => pen.flat(oval(1, -2, 2.6), '#ffffff')),
    ),
  );
  pen.solid(oval(-13, -3, 12), TEAL, 3);
  pen.line(oval(-13, -3, 8), TEAL.shade, 1.4);
  pen.line('M-16 -6l6 6m0 -6l-6 6', '#ffffff', 2);
  pen.solid(oval(9, 18, 18, 14), FELT, 4);
  pen.flat('M2 10Q10 6 18 10Q14 18 10 18Q6 18 2 10Z', INK);
  if (isCrying) pen.flat(oval(10, 25, 6, 4.6), INK);
  else pen.line('M10 17V22M1 26Q10 19 18 26', INK, 2);
});

function limb(joint: Layer['joint'], root: Spot, tip: Spot, girth: number): Layer {
  const draw: Part = (pen) => {
    pen.solid(
      ribbon(
        [...tip, ...tip.map((n) => n * 0.9), ...root.map((n) => n * 1.1), ...root],
        girth,
        girth,
        9,
      ),
      PLUSH,
      6,
    );
    pen.solid(oval(...tip, girth * 0.56), FELT, 2);
  };
  return { joint, pivot: root, draw };
}

const belly: Part = (pen) => {
  pen.solid('M-24 6H26Q44 44 36 70Q28 88 0 88Q-30 88 -36 68Q-42 42 -24 6Z', PLUSH, 11);
  pen.solid(oval(6, 56, 21, 23), FELT, 5);
  pen.line(stitches([8, 34], [4, 78], 6), INK, 1.5);
  pen.solid(frill(27, 62, 9, 9, 6), 'bone', 3);
  pen.at(-22, 62, 14, 1, () => pen.solid(box(-8, -8, 16, 16, 2), TEAL, 2));
  pen.solid('M6 20L-16 10V32ZM6 20L26 10V31Z', CRIMSON, 3);
  pen.solid(oval(6, 20, 5), CRIMSON, 2);
};

export const STUFFING: Design = {
  aura: AURAS.gem,
  face,
  wear: {
    under: (pen) => {
      pen.solid(oval(-31, -32, 17), PLUSH, 6);
      pen.solid(oval(-30, -31, 9), FELT, 3);
      pen.solid(frill(36, -40, 11, 11, 7), 'bone', 4);
      pen.solid('M14 -30Q14 -48 28 -48L28 -38L37 -37L37 -29L47 -28Q44 -16 34 -14Z', PLUSH, 5);
    },
  },
  swing: SWINGS.uppercut,
  tilt: 9,
  layers: [
    limb('rearLeg', [-14, 70], [-24, 91], 15),
    limb('leadLeg', [14, 70], [26, 90], 15),
    limb('leadArm', [20, 22], [58, 36], 13),
    body(belly),
    limb('rearArm', [-22, 24], [-52, 48], 13),
    floating((pen) => pen.solid(frill(66, -62, 3, 3, 5) + frill(78, -40, 1, 1, 5), 'bone', 2)),
  ],
};
