import { AURAS } from './auras';
import { body, type Design, floating, SWINGS, trailing } from './design';
import { skullFace } from './faces';
import { arm, type Sleeve } from './limbs';
import { box, diamond, oval } from './paths';
import { INK, type Part } from './pen';
import { turned } from './props';
import { dye, frill } from './trimmings';

const SLEEVE: Sleeve = { cloth: 'cloth', cuff: 'accent', hands: 'bone', width: 8 };
const TEARS = '#8fe0ff';
const VEIL = 'M-41 -22H42L43 10Q36 18 29 11Q21 19 13 12Q4 20 -4 13Q-13 21 -22 13Q-32 22 -42 12Z';
const drop = (x: number, y: number) => `M${x} ${y}q7 10 0 12q-7 -2 0 -12Z`;

const umbrella: Part = (pen) => {
  pen.solid(box(-2, -156, 4, 172, 2), 'steel', 2);
  pen.solid(
    'M-66 -104Q-56 -146 0 -148Q56 -146 66 -104Q50 -116 34 -102Q17 -116 0 -101Q-17 -116 -34 -102Q-50 -116 -66 -104Z',
    'dyed',
    9,
  );
  pen.line('M0 -147Q-28 -134 -34 -103M0 -147V-102M0 -147Q28 -134 34 -103', INK, 1.8);
  for (const x of [-66, -34, 0, 34, 66]) pen.lit(diamond(x, -98, 2.6, 5));
};

const weeds: Part = (pen) => {
  pen.solid(frill(-2, 92, 42, 9, 14), 'accent', 3);
  pen.solid('M-20 40Q-48 60 -50 92Q0 104 44 92Q42 60 22 40Z', 'cloth', 11);
  pen.neon('M-42 72Q-28 84 -16 74Q0 88 12 75Q26 84 38 72', 2);
  pen.solid('M-25 6H26L19 48L4 55L-18 48Z', 'cloth', 9);
  pen.solid(frill(3, 13, 24, 8, 12), 'bone', 3);
  pen.lit(diamond(6, 32, 4, 6));
};

const handkerchief: Part = (pen) =>
  pen.solid('M0 -4Q-20 4 -24 28L-12 24L-6 36L8 24Q10 8 0 -4Z', 'bone', 5);

const bonnet: Part = (pen) => {
  pen.faded(0.4, () => pen.flat(VEIL, '#2a1c66'));
  pen.inside(VEIL, () => {
    for (let x = -80; x < 50; x += 10) pen.line(`M${x} -22l44 44m0 -44l-44 44`, '#1a1240', 0.6);
  });
  pen.lit(drop(-12, 17) + drop(27, 14), TEARS);
  pen.solid('M-44 -4Q-50 -46 0 -47Q44 -46 45 -12Q0 -30 -44 -4Z', 'cloth', 8);
  pen.neon('M-42 -6Q0 -30 43 -14', 2.2);
  pen.solid(
    'M-30 -22Q-48 -16 -52 -28L-42 -32Q-52 -44 -44 -52L-33 -42Q-26 -54 -16 -48Q-16 -30 -30 -22Z',
    'bone',
    4,
  );
  pen.solid(oval(-31, -32, 3), dye('#ffd35a'), 1);
};

export const MOURNER: Design = {
  aura: AURAS.beads,
  face: skullFace('sad'),
  wear: { over: bonnet },
  swing: SWINGS.sweep,
  lean: -3,
  tilt: -7,
  layers: [
    arm('leadArm', [20, 22], SLEEVE)([52, 22], turned(-13, umbrella)),
    trailing(
      (pen) => pen.solid('M-26 -56Q-66 -20 -86 62L-68 54L-60 72L-44 58L-20 60Z', 'dyed', 9),
      [-26, -50],
    ),
    body(weeds),
    arm('rearArm', [-21, 24], SLEEVE)([-40, 40], handkerchief),
    floating((pen) => pen.lit(drop(88, -66) + drop(78, -34) + drop(-60, -66), TEARS)),
  ],
};
