import { AURAS } from './auras';
import { body, type Design, floating, SWINGS, trailing } from './design';
import { skullFace } from './faces';
import { arm, boneLegs, type Sleeve } from './limbs';
import { box, oval, polar, ribbon } from './paths';
import { INK, type Part } from './pen';
import { CRIMSON, dye, frill } from './trimmings';

const VELVET = dye('#4c2890', '#0c0830');
const MANE = dye('#1c4058', '#05060d');
const SLEEVE: Sleeve = { cloth: VELVET, cuff: CRIMSON, hands: 'bone', width: 10 };
const quaver = (x: number, y: number) =>
  `${oval(x, y, 6, 5)}M${x + 3.4} ${y}v-24q14 6 11 16q-2 -7 -8 -8v16Z`;

const mane: Part = (pen) => {
  for (const [first, reach] of [
    [160, 80],
    [171, 64],
  ])
    for (let angle = first; angle < 385; angle += 22) {
      const curl = angle < 270 ? 16 : -16;
      const lock = [24, reach * 0.6, reach * 0.9, reach].flatMap((r, i) =>
        polar(r, angle + [0, -curl, -curl / 2, curl][i]),
      );
      pen.at(0, -8, 0, 1, () => pen.solid(ribbon(lock, 12, 11, 0), MANE, 5));
    }
};

const pipes: Part = (pen) => {
  for (const [x, top] of [
    [-76, 22],
    [-63, 6],
    [-50, -8],
  ]) {
    pen.solid(box(x, top, 12, 66 - top, 3), 'gold', 4);
    pen.flat(`M${x + 3} 54v-6l3 -5l3 5v6Z`, INK);
  }
};

const coat: Part = (pen) => {
  pen.solid('M-30 24L-62 -14L-20 2ZM28 24L60 -14L20 2Z', CRIMSON, 5);
  pen.solid('M-30 16Q-30 4 -16 4H18Q30 4 30 16L36 74L14 64H-4L-34 76Z', VELVET, 10);
  pen.solid('M-8 12H22L18 62L7 68L-4 62Z', CRIMSON, 4);
  pen.flat(oval(7, 48, 2.4) + oval(7, 57, 2.4), pen.tones.gold.base);
  pen.solid(frill(7, 33, 6, 7, 6), 'bone', 2);
  pen.solid(frill(7, 21, 11, 7, 7), 'bone', 3);
};

const baton: Part = (pen) => pen.solid('M-2 6L22 -52L4 8Z', 'bone', 2);

export const ORGANIST: Design = {
  aura: AURAS.sun,
  face: skullFace('sharp', 'fangs'),
  wear: { under: mane, over: (pen) => pen.line('M2 -39l-3 9l7 6l-4 8M-1 -30l-8 3', INK, 1.6) },
  swing: SWINGS.sweep,
  tilt: -6,
  layers: [
    body(pipes),
    trailing(
      (pen) => pen.solid('M-10 50L-30 44Q-44 78 -74 96L-44 92L-42 102Q-16 88 -10 50Z', CRIMSON, 6),
      [-20, 50],
    ),
    ...boneLegs(2),
    arm('leadArm', [24, 22], SLEEVE)([64, 30], baton),
    body(coat),
    arm('rearArm', [-27, 24], SLEEVE)([-44, 56]),
    floating((pen) => pen.lit(quaver(98, 8) + quaver(92, -48))),
  ],
};
