import { box, diamond, oval, ribbon } from './paths';
import type { Part } from './pen';

/** Body-space parts that change a silhouette. */
export const EXTRAS = {
  cape: (pen) => pen.solid('M-22 6Q-56 22 -86 70L-58 64L-52 84L-30 68L20 60V6Z', 'dyed', 9),
  pack: (pen) => {
    pen.solid(box(-82, -8, 58, 72, 12), 'cloth', 9);
    pen.solid(box(-90, 22, 22, 32, 6), 'dyed', 5);
    pen.solid(box(-88, -26, 62, 23, 11), 'accent', 6);
    pen.line('M-81 -14a4 4 0 1 1 4 4M-62 -25V-4', pen.tones.accent.shade, 2.4);
    pen.neon('M-80 10H-40');
  },
  pauldron: (pen) => {
    pen.solid('M-60 18L-78 0L-50 6Z', 'bone', 3);
    pen.solid('M-66 32Q-68 2 -42 2Q-24 4 -24 24Z', 'steel', 7);
    pen.neon('M-64 31L-26 24', 3);
  },
  bowTie: (pen) => {
    pen.solid('M7 20L-10 11V29ZM7 20L23 11V29Z', 'accent', 3);
    pen.solid(oval(7, 20, 4), 'bone', 2);
  },
  wisp: (pen) => {
    for (let i = 0; i < 4; i++) {
      const width = 58 - i * 11;
      pen.faded(1 - i * 0.2, () =>
        pen.lit(`M${-30 - i * 9} ${74 + i * 9}h${width}l-4 5h${-width}Z`),
      );
    }
    pen.faded(0.6, () => pen.neon('M-100 22H-62M-88 36H-66M-110 50H-72', 2.4));
  },
  boneWing: (pen) => {
    pen.solid('M-24 14L-66 -40L-108 -16Q-92 -6 -100 22Q-82 20 -76 50Q-58 34 -34 52Z', 'dyed', 8);
    for (const [x, y] of [
      [-108, -16],
      [-100, 22],
      [-76, 50],
    ])
      pen.solid(
        ribbon([-66, -40, (x - 66) / 2 - 4, -40, x, (y - 40) / 2, x, y], 3, 2.6, 0),
        'bone',
        2,
      );
    pen.solid(ribbon([-28, 16, -50, 4, -64, -20, -68, -58], 4, 4, 0), 'bone', 2);
  },
  scabbard: (pen) =>
    pen.at(-14, 58, -24, 1, () => {
      pen.solid(box(-52, -4, 56, 8, 3), 'dark', 3);
      pen.solid(box(-56, -4.5, 9, 9, 3), 'gold', 2);
    }),
  loneWing: (pen) => {
    for (const [x, y] of [
      [-66, 50],
      [-84, 30],
      [-92, 2],
    ])
      pen.solid(ribbon([-24, 28, -42, 22, x + 16, y + 6, x, y], 4, 9, 0), 'bone', 4);
  },
  tear: (pen) => {
    pen.lit('M-62 -16L-70 22L-60 30L-76 96L-86 44L-78 36Z');
    pen.flat('M-66 2L-73 28L-67 34L-76 76L-80 44L-75 36Z', '#ffffff');
  },
  echoes: (pen) => {
    for (const i of [0, 1, 2])
      pen.faded(1 - i * 0.3, () =>
        pen.neon(`M${78 + i * 11} ${18 - i * 6}q${10 + i * 4} ${18 + i * 6} 0 ${36 + i * 12}`, 3),
      );
  },
  harlequin: (pen) => {
    for (const x of [-22, -6, 10, 26])
      pen.solid(
        diamond(x, 22 - Math.abs(x - 3) * 0.2, 8, 11),
        x === -6 || x === 26 ? 'accent' : 'bone',
        3,
      );
  },
} satisfies Record<string, Part>;
