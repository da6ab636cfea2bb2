/** The keepsakes of the foes that are met in one act alone. */
import { at, both, fill, linear, stroke, using } from '../kit/paint';
import { dyed, INK, tone } from '../kit/palette';
import { box, diamond, mirrored, oval, pentacle, range, TAU } from '../kit/paths';
import {
  BLOOD,
  CORK,
  EBONY,
  ENAMEL,
  GILT,
  IVORY,
  LEAD,
  NIGHT,
  PURE,
  SILVER,
  SOUL,
  WOOD,
} from './materials';
import {
  band,
  bead,
  bow,
  button,
  type Drawing,
  deathsHead,
  drop,
  etch,
  glassware,
  glint,
  heart,
  part,
  pin,
  shine,
  stitches,
  studs,
  wire,
} from './parts';

const PLUSH = tone('#d89458', '#8c4450', '#ffe0b0', '#f0a060');

function flower(x: number, y: number, petals: number, petal: string): void {
  for (const i of range(petals))
    at(x, y, (i * TAU) / petals, 1, () => part(petal, { ...IVORY, base: PURE }, 1));
  bead(x, y, 3.6, GILT);
}

function spade(colour: string): void {
  at(4, -2, 0.5, 1, () => {
    wire('M0 -34V8', WOOD, 5.6);
    wire('M0 -32Q-11 -36 -10 -47H10Q11 -36 0 -32', GILT, 3.4);
    part(mirrored('M0 4L19 4L19 28Q16 44 0 52'), SILVER, 4, () => shine('M-15 9V26', 1.6));
    part('M-4.4 -6H4.4V10L0 16L-4.4 10Z', LEAD, 1.6);
    deathsHead(0, 25, 8, colour);
    bow(0, -18, 0, 11, BLOOD);
  });
  part(
    'M-46 44Q-42 32 -30 36Q-22 34 -16 39Q-4 32 6 34Q22 22 34 34Q46 34 46 44Q0 52 -46 44Z',
    tone('#84503c', '#482440', '#d8a078', '#a8603c'),
    3,
    () => studs('M-36 42Q0 46 38 38', CORK.base, 1.8, 9),
  );
  wire('M28 32Q34 22 31 10', dyed(colour), 1.8);
  part('M31 26Q36 16 45 20Q40 28 31 26Z', dyed(colour), 1);
  flower(32, 5, 8, oval(7.6, 0, 4.6, 2.6));
  glint(-32, -8, 7);
}

function tearBottle(colour: string): void {
  const tears = dyed('#70ccff');
  at(0, 14, 0.78, 1, () =>
    part(box(-25, -25, 50, 50), dyed('#7860d0'), 3, () => {
      studs(box(-24, -24, 48, 48), IVORY.base, 5, 6);
      stitches(box(-19, -19, 38, 38));
    }),
  );
  glassware(mirrored('M0 -26L5 -26C6 -8 23 2 23 18C23 34 10 39 0 39'), SOUL, () => {
    fill('M-26 8Q-12 2 0 8T26 6V42H-26Z', linear(0, 4, 0, 40, '#d8f8ff', '#3880e8'));
    etch('M-11 19Q0 28 11 19M-9 22l-3 4M-3 24l-1 5M3 24l1 5M9 22l3 4', 1.5, 0.9);
  });
  shine('M-17 14Q-15 4 -9 -2', 2);
  drop(0, -38, 7.4, tears);
  band(0, -26, 7, 5, SILVER);
  bow(0, -17, 0, 11, EBONY);
  flower(-31, -20, 6, 'M0 0Q7 -8 17 0Q7 8 0 0Z');
  drop(28, -26, 4.4, tears);
  drop(39, -10, 3, dyed(colour));
}

function jackInTheBox(colour: string): void {
  part('M-24 16L-44 -4L-48 1L-27 22Z', ENAMEL, 1.6);
  for (const i of range(4)) wire(oval(i * i * 0.5 - 2, 15 - i * 6, 9, 3), SILVER, 1.8);
  wire('M22 32H33V22H40', SILVER, 2.4);
  bead(42, 22, 4, dyed(colour));
  part(box(-25, 18, 47, 28), BLOOD, 4, () =>
    fill(diamond(-17, 32, 3, 6) + diamond(14, 32, 3, 6), IVORY.base),
  );
  for (const y of [18, 46]) band(-1.5, y, 24, 4);
  part(pentacle(-1.5, 33, 10), GILT, 1.6);
  at(7, -18, 0.26, 1, () => {
    both(() => bead(17, -4, 7, dyed('#ff7a2c')));
    part(oval(0, 0, 17, 16), IVORY, 3, () =>
      both(() => {
        fill(diamond(7, -4, 3.4, 9), ENAMEL.base);
        fill(oval(7, -4, 2.2), INK);
      }),
    );
    part('M-12 3Q0 9 12 3Q9 14 0 14Q-9 14 -12 3Z', { ...BLOOD, base: PURE }, 0.4, () =>
      etch('M-6 5v9M0 6v8M6 5v9', 0.8, 1),
    );
    bead(0, 2, 3.4, BLOOD);
    part('M-13 -12C-12 -26 -20 -24 -30 -18C-22 -36 8 -34 13 -12Q0 -16 -13 -12Z', ENAMEL, 2, () =>
      shine('M-10 -20L8 -26M-18 -22L-14 -32', 3.4),
    );
    bead(-31, -16, 4, GILT);
  });
  glint(40, -4, 7, colour);
}

function bear(colour: string): void {
  for (const [x, y, r] of [
    [36, -36, 7],
    [26, -38, 8],
    [38, -24, 7],
    [28, -27, 9],
  ])
    part(oval(x, y, r), { ...SILVER, base: PURE }, 2);
  part(oval(-27, -27, 14), PLUSH, 3);
  part(oval(-27, -26, 7.6), IVORY, 2);
  part('M12 -26Q12 -38 21 -40L22 -31L30 -30L31 -22L40 -21Q36 -10 24 -12Z', PLUSH, 2);
  part(oval(0, 0, 36, 32), PLUSH, 6, () => {
    etch('M0 -32Q-3 -16 0 0M-5 -27h8M-6 -20h8M-6 -13h8M-5 -6h8', 1.1, 0.9);
    part('M19 10L34 7L36 22L21 24Z', BLOOD, 1.6);
    stitches('M21.5 12L33 10V20L23 21.5Z');
  });
  button(-15, -4, 10, ENAMEL);
  bead(16, -4, 5.4, EBONY);
  part(oval(0, 15, 15, 12), IVORY, 2.4);
  part('M-6 8Q0 5 6 8Q4 14 0 14Q-4 14 -6 8Z', EBONY, 1);
  etch('M0 14V19M-7 19Q-3 23 0 19Q3 23 7 19', 1.2, 1);
  bow(0, 34, 0, 13, dyed(colour));
}

function nibbledSock(colour: string): void {
  at(-4, 0, 0.12, 1, () => {
    part(
      'M-12 -36H20V-14Q10 -16 12 -8Q4 -4 12 2Q12 10 21 6C28 30 12 32 -6 42C-34 54 -44 28 -24 20Q-10 14 -12 0Z',
      BLOOD,
      5,
      () => {
        for (const y of [-24, -8, 8]) stroke(`M-16 ${y}${'l4 -3l4 3'.repeat(5)}`, IVORY.base, 3.4);
        part(`${oval(-30, 36, 14, 18)}${oval(21, 25, 12)}`, ENAMEL, 2);
        fill(oval(-5, 27, 5, 4) + oval(-3, -15, 3) + oval(3, 18, 2), NIGHT);
      },
    );
    part(box(-15, -46, 38, 13), IVORY, 2, () => {
      for (const i of range(8)) etch(`M${i * 4.6 - 12} -46v13`);
    });
  });
  wire('M14 8C30 14 24 30 36 30T40 44', BLOOD, 1.2);
  at(28, -10, -0.9, 1, () => {
    both(() => {
      part('M1 2Q16 4 13 16Q3 16 1 2Z', CORK, 1.4);
      part('M1 -3Q12 -14 23 -10Q22 4 1 4Z', GILT, 2);
      bead(14, -5, 3, dyed(colour));
      wire('M1 -9Q3 -15 8 -17', IVORY, 1);
    });
    part(oval(0, 2, 4.4, 11), IVORY, 1.6, () => etch('M-5 3h10M-5 7h10'));
    fill(oval(-2, -5, 1.2) + oval(2, -5, 1.2), INK);
  });
  glint(-36, -16, 7, colour);
}

function dressForm(colour: string): void {
  const tape = (d: string) => {
    wire(d, GILT, 6);
    using({ lineCap: 'butt' }, () => stroke(d, NIGHT, 3, [0.7, 2.8]));
  };
  tape('M-14 -4C-44 -14 -50 8 -30 12');
  wire('M0 20V40M0 38Q-12 38 -17 47M0 38Q12 38 17 47', WOOD, 4);
  bead(0, 34, 4.4, GILT);
  bead(0, -44, 4.6, WOOD);
  part(
    mirrored('M0 -38L7 -38Q8 -32 22 -29Q28 -26 24 -18Q24 -8 14 2Q26 14 25 26Q12 31 0 31'),
    IVORY,
    5,
    () => {
      part('M-30 -40H-8L0 -10L-2 34H-30Z', ENAMEL, 3);
      stitches('M-11 -30L-4 -10L-6 28', PURE);
      stitches('M13 -30Q17 -14 8 2Q15 14 14 28', CORK.shade, 0.8);
      at(10, -15, 0, 1, () => part(heart(5.4), dyed(colour), 1.4));
    },
  );
  band(0, -38, 6, 4);
  tape('M-30 12C-10 16 10 4 24 2C46 0 30 30 44 38');
  pin(20, -27, -0.8, 17, BLOOD);
  pin(23, -20, -0.15, 18, dyed(colour));
  pin(-20, -27, -2.3, 16, GILT);
}

export const KEEPSAKES_OF_NATIVES: Record<string, Drawing> = {
  'keepsake-sexton': spade,
  'keepsake-mourner': tearBottle,
  'keepsake-jack': jackInTheBox,
  'keepsake-stuffing': bear,
  'keepsake-moth': nibbledSock,
  'keepsake-dummy': dressForm,
};
