import { box, diamond, oval, ribbon } from './paths';
import { INK, type Part } from './pen';

/** Headgear and hair, in head space. `under` is drawn before the skull and `over` after it. */
export interface Headwear {
  under?: Part;
  over?: Part;
  /** Hoods sit on the shoulders; hair falls behind them. */
  overBody?: boolean;
}

const OPENING = 'M7 48Q-50 34 -41 0Q-32 -22 8 -30Q36 -22 44 0Q50 34 7 48Z';

const hood = (outline: string, extras?: Part): Headwear => ({
  overBody: true,
  under: (pen) => {
    extras?.(pen);
    pen.solid(outline, 'cloth', 10);
    pen.flat(OPENING, INK);
  },
  over: (pen) => {
    pen.flat('M-42 4Q-44 -44 4 -44Q46 -42 44 4Q36 -20 8 -29Q-30 -22 -42 4Z', pen.tones.cloth.base);
    pen.line(OPENING, INK, 6.5);
    pen.neon(OPENING, 3);
  },
});

const peaked = hood(
  'M7 53Q-62 38 -51 -10Q-48 -36 -36 -52Q-42 -62 -58 -60' +
    'Q-34 -84 -2 -62Q46 -44 52 -6Q58 38 7 53Z',
);

export const HEADGEAR = {
  watchHood: {
    ...peaked,
    over: (pen) => {
      peaked.over?.(pen);
      pen.lit(diamond(8, -43, 4, 6));
      pen.line('M-58 -60V-50', pen.accent, 1.6);
      pen.lit(diamond(-58, -44, 4.5, 7));
    },
  },
  sweptHood: hood(
    'M7 53Q-50 42 -54 6L-84 -4L-58 -14L-104 -44L-52 -40' +
      'L-68 -66Q-20 -56 10 -53Q48 -44 52 -6Q58 38 7 53Z',
  ),
  earHood: hood(oval(1, 0, 53, 53), (pen) => {
    for (const curve of [
      [-20, -36, -26, -66, -34, -86, -58, -100],
      [20, -38, 24, -72, 40, -96, 66, -76],
    ]) {
      pen.solid(ribbon(curve, 8, 14, 0), 'cloth', 6);
      pen.lit(ribbon(curve, 0, 4.5, -3));
    }
  }),
  goggles: {
    under: (pen) =>
      pen.solid(
        'M-30 -20L-58 -44L-32 -42L-42 -70L-14 -52L-10 -78L6 -52L22 -64L22 -30Z',
        'accent',
        8,
      ),
    over: (pen) => {
      pen.solid('M-39 -12Q0 -28 37 -20L33 -30Q0 -40 -34 -24Z', 'dark', 3);
      for (const [x, r] of [
        [-6, 13],
        [23, 11.5],
      ]) {
        pen.solid(oval(x, -28, r), 'steel', 3);
        pen.flat(oval(x + 1, -28, r - 3.5), INK);
        pen.lit(oval(x + 1, -28, r - 5.5));
        pen.line(`M${x - 2} -27l5 -5`, '#ffffff', 1.8);
      }
    },
  },
  topHat: {
    over: (pen) =>
      pen.at(-5, -28, -12, 1, () => {
        pen.solid('M-25 0L-31 -52Q0 -60 31 -52L25 0Z', 'cloth', 11);
        pen.solid('M-26 -17Q0 -13 26 -17L25 -4H-25Z', 'accent', 4);
        pen.solid('M-50 -10Q-36 -2 0 -4Q36 -2 50 -10Q50 7 0 7Q-50 7 -50 -10Z', 'cloth', 4);
      }),
  },
  helm: {
    under: (pen) => {
      pen.solid(
        'M22 -40L30 -74L12 -68L6 -82L-8 -70L-22 -78L-28 -62' +
          'L-46 -64L-44 -48L-64 -42L-54 -30L-68 -16L-36 -10Z',
        'accent',
        9,
      );
      pen.line(
        'M8 -48L10 -64M-8 -48L-12 -64M-24 -42L-33 -55M-36 -30L-49 -36',
        pen.tones.accent.shade,
        2,
      );
    },
    over: (pen) => {
      pen.solid(
        'M-42 16Q-50 -44 2 -46Q46 -44 43 -4L40 -10L14 -8L8 6L1 -8L-25 -10L-27 26Z',
        'steel',
        9,
      );
      pen.neon('M-36 -20L8 -15L38 -20', 2.6, pen.bright);
      pen.flat(oval(-34, 4, 2.5), INK);
    },
  },
  pedlarHat: {
    over: (pen) =>
      pen.at(0, -20, 6, 1, () => {
        pen.solid('M-72 4Q-30 -14 0 -46Q30 -14 72 4Q0 12 -72 4Z', 'dyed', 9);
        pen.line('M0 -42L-30 5M0 -42L4 6M0 -42L36 5', pen.tones.dyed.shade, 1.5);
        pen.neon('M-71 4Q0 12 71 4', 3);
        pen.line('M60 6V16', pen.accent, 1.5);
        pen.solid('M60 14L67 21V35H53V21Z', 'bone', 3);
        pen.flat(oval(60, 22, 1.8), INK);
      }),
  },
  coil: {
    under: (pen) => {
      pen.solid(box(-16, -48, 30, 16, 3), 'steel', 4);
      pen.faded(0.24, () => pen.flat(oval(-1, -68, 22), pen.accent));
      pen.neon('M-11 -49A22 22 0 1 1 9 -49', 2.2);
      pen.neon('M-5 -50L-10 -70L-4 -65L-1 -75L3 -65L8 -70L3 -50', 2, pen.bright);
      pen.solid(box(-52, -6, 18, 14, 3), 'steel', 3);
    },
    over: (pen) => {
      pen.line(oval(23, 2, 17), INK, 8);
      pen.neon(oval(23, 2, 17), 3.8);
    },
  },
  crumble: {
    over: (pen) => {
      pen.flat(
        'M-40 -4L-28 -10L-30 -20L-17 -19L-16 -30L-4 -29L0 -41Q-40 -42 -40 -4Z',
        pen.tones.dark.base,
      );
      pen.line('M-16 -22L-8 -16L-10 -9M-3 -29L8 -24L12 -27', INK, 1.8);
      for (const [x, y, r] of [
        [-27, -35, 8],
        [-43, -23, 6],
        [-15, -48, 6],
        [-46, -46, 7],
        [-33, -61, 5],
        [-62, -36, 4],
        [-60, -63, 4.5],
        [-76, -54, 3],
        [-48, -77, 3],
        [-78, -77, 2.4],
      ])
        pen.at(x, y, x * 7, 1, () =>
          r > 4.6 ? pen.solid(diamond(0, 0, r), 'bone', 2.5) : pen.lit(diamond(0, 0, r)),
        );
    },
  },
  jester: {
    over: (pen) => {
      pen.solid(ribbon([-14, -26, -30, -72, -70, -66, -74, -22], 20, 12, 1), 'accent', 7);
      pen.solid(ribbon([16, -28, 26, -78, 62, -80, 70, -46], 19, 11, 1), 'cloth', 7);
      pen.solid('M-40 -10Q0 -26 40 -12L37 -25Q0 -40 -37 -23Z', 'dyed', 4);
      pen.solid(oval(-74, -16, 7), 'bone', 3);
      pen.solid(oval(71, -41, 7), 'accent', 3);
    },
  },
  candles: {
    over: (pen) => {
      for (const [x, top, angle] of [
        [-24, 17, -16],
        [26, 15, 15],
        [1, 31, 0],
      ])
        pen.at(x, -32, angle, 1, () => {
          pen.solid(box(-6, -top, 12, top + 6, 2), 'bone', 4);
          pen.line(`M0 ${-top}v-4`, pen.accent, 1.8);
        });
      pen.lit('M1 -66C-14 -68 -11 -82 -3 -88Q2 -92 0 -99C14 -88 16 -68 1 -66Z');
      pen.flat('M1 -68C-6 -70 -3 -77 2 -82C7 -76 7 -69 1 -68Z', '#ffffff');
      pen.solid(
        'M-39 -12L-43 -38L-25 -27L-13 -40L2 -28L16 -40L27 -28L43 -38L39 -13Q0 -24 -39 -12Z',
        'dyed',
        5,
      );
    },
  },
} satisfies Record<string, Headwear>;
