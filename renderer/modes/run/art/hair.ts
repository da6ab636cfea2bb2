import { PALETTE } from '../../../engine/graphics/palette';
import type { Headwear } from './headgear';
import { arc, box, diamond, oval, ribbon } from './paths';
import { INK, type Material, type Part } from './pen';

/** The crown of the head, closed by a fringe that runs from the far temple back to the ear. */
const cap =
  (fringe: string, material: Material): Part =>
  (pen) =>
    pen.solid(`M-38 8C-54 -26 -28 -47 2 -46C32 -46 50 -24 41 6${fringe}Z`, material, 8);

export const HAIR = {
  topknot: {
    under: (pen) => {
      pen.solid(ribbon([-20, -42, -44, -62, -54, -30, -84, -26], 5, 9, 0), 'bone', 5);
      pen.solid(ribbon([-16, -42, -28, -92, -62, -50, -98, -68], 6, 15, 0), 'bone', 8);
      pen.at(-19, -46, -24, 1, () => pen.solid(box(-9, -6, 18, 10, 3), 'accent', 3));
    },
    over: (pen) => {
      cap('L34 -14L26 -6L20 -22L7 -1L0 -22L-16 -7L-19 -18L-29 20L-32 2', 'bone')(pen);
      pen.line('M-20 21l7 2M-19 26l5 1.5', pen.accent, 2);
    },
  },
  swept: {
    under: (pen) =>
      pen.solid('M-28 24L-58 18L-44 4L-72 -12L-46 -20L-64 -50L-28 -42L-26 -68L10 -44Z', 'dyed', 8),
    over: (pen) => {
      cap('L30 -10L-8 -22L-26 -6L-30 10', 'dyed')(pen);
      pen.solid('M-14 -40C24 -60 60 -28 42 30Q36 16 30 12L27 22C12 8 10 -16 -14 -40Z', 'accent', 7);
    },
  },
  paperHat: {
    under: (pen) => {
      for (const [x, y, r] of [
        [-38, 14, 12],
        [39, 6, 10],
        [-42, -6, 13],
        [39, -12, 11],
      ])
        pen.solid(oval(x, y, r), 'dyed', 5);
    },
    over: (pen) => {
      cap('Q32 -4 29 -14Q18 -2 9 -15Q-4 -2 -13 -14Q-22 0 -31 -2', 'dyed')(pen);
      pen.at(-4, -30, -11, 1, () => {
        pen.solid('M-32 -6L0 -50L32 -6Z', 'bone', 9);
        pen.solid('M-56 -20L0 -9L56 -20L38 7H-38Z', 'bone', 6);
        pen.flat(diamond(2, -24, 5, 7), pen.accent);
      });
      pen.at(-16, 24, 20, 1, () => {
        pen.flat(box(-8, -3.5, 16, 7, 2), '#ffffff');
        pen.flat(box(-2.5, -2.5, 5, 5, 1), pen.accent);
      });
    },
  },
  brokenHalo: {
    under: (pen) =>
      pen.solid(
        'M-36 -24Q-62 10 -84 62L-58 50L-58 76L-36 50L-30 30H30L40 50L50 26Q50 -10 36 -24Z',
        'dyed',
        9,
      ),
    over: (pen) => {
      cap('L39 22Q32 -10 8 -22Q-24 -10 -30 34L-34 6', 'dyed')(pen);
      pen.at(0, -12, 0, 1, () => {
        pen.neon(arc(46, 205, 282) + arc(50, 300, 338), 4, PALETTE.gold);
        for (const [angle, length] of [
          [-52, 14],
          [-26, 20],
          [0, 28],
          [48, 17],
        ])
          pen.at(0, 0, angle, 1, () =>
            pen.solid(`M-6 ${angle > 0 ? -50 : -46}l6 ${-length}l6 ${length}Z`, 'gold', 4),
          );
      });
      pen.lit(diamond(8, -12, 3, 4.5), PALETTE.gold);
    },
  },
  twinTails: {
    under: (pen) => {
      pen.solid(ribbon([-30, -34, -84, -70, -54, 20, -94, 30], 6, 15, 0), 'accent', 8);
      pen.solid(ribbon([30, -36, 76, -72, 52, -4, 80, 2], 6, 12, 0), 'accent', 8);
    },
    over: (pen) => {
      cap('L35 -10L16 -8L13 -20L9 -8L-26 -9L-29 14', 'accent')(pen);
      pen.line('M-39 0C-46 -56 34 -60 41 -16', INK, 7);
      pen.solid(oval(-37, 8, 12, 16), 'dark', 4);
      pen.neon(oval(-38, 8, 5, 8), 2.4, '#ffffff');
    },
  },
  buns: {
    under: (pen) => {
      pen.solid(oval(-36, -42, 19), 'gold', 7);
      pen.solid(oval(36, -44, 18), 'dyed', 7);
      pen.line('M-46 -42Q-42 -56 -28 -50', pen.tones.gold.shade, 2);
      pen.line('M30 -52Q44 -56 46 -42', pen.accent, 2);
    },
    over: (pen) => {
      const fringe = 'L34 -12Q18 -8 7 -24Q-6 -4 -24 -8L-30 16';
      cap(fringe, 'dyed')(pen);
      pen.inside('M-70 -70H2L7 -24V40H-70Z', cap(fringe, 'gold'));
    },
  },
} satisfies Record<string, Headwear>;
