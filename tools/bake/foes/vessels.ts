// What a foe cups in its hand and tips into the hopper. Each is drawn with its lip to the right.
import { HELD } from '../../../renderer/modes/run/descent/stage/rig';
import { at, fill, linear, solid, stroke } from '../kit/paint';
import { BRASS, EMBER, FLAME, INK } from '../kit/palette';
import { arc, oval, polar, poly, range, star } from '../kit/paths';
import { fold, garment } from './cloth';
import type { Drawing, Implement } from './costume';
import { firebox, glassware, hoop, IRON, turned, WOOD } from './materials';
import { coins, grains, liquid, marbles } from './streams';

const TILT = Math.atan2(HELD.lipY, HELD.lipX);
export const LIP = Math.hypot(HELD.lipX, HELD.lipY);

export const tipped = (draw: () => void) => at(0, 0, TILT, 1, draw);
export const vessel = (draw: Drawing, stream: () => void): Implement => ({
  hold: 'cupped',
  draw,
  stream,
});

/** A globe with a neck. It is outlined already tipped, so that what is in it lies level. */
export function globe(r: number, neck: number): string {
  const gap = Math.asin(neck / r) + 0.14;
  const lip = (side: number) =>
    polar(...polar(0, 0, LIP - 4, TILT), neck, TILT + (side * Math.PI) / 2);
  const throat = (side: number) => polar(0, 0, r + 8, TILT + side * Math.asin(neck / (r + 8)));
  const belly = arc(0, 0, r, TILT + gap, TILT - gap + Math.PI * 2);
  return `${belly}L${throat(-1)}L${lip(-1)}L${lip(1)}L${throat(1)}Z`;
}

export const VESSELS = {
  flask: vessel(() => {
    glassware(globe(64, 14), { belly: [8, 0, 62], level: -22 });
    tipped(() => {
      hoop(74, 7, 19, BRASS);
      hoop(LIP - 12, 10, 21, BRASS);
    });
  }, liquid),
  marbleJar: vessel(({ lining }) => {
    const within = () => {
      for (const i of range(22)) {
        const [x, y] = [(i % 6) * 22 - 50 + Math.floor(i / 6) * 16, Math.floor(i / 6) * 21];
        firebox(oval(x, y, 10), x - 3, y - 3, 17, true);
      }
    };
    glassware(globe(60, 25), { belly: [4, 2, 58], level: 200, brew: lining.base, within });
    tipped(() => hoop(LIP - 20, 16, 31, lining));
  }, marbles),
  keg: vessel(() => {
    tipped(() => {
      hoop(70, LIP - 72, 13, BRASS);
      turned('M-52 -44Q12 -74 76 -44V44Q12 74 -52 44Z', WOOD, -60, 60, () => {
        for (const y of [-32, -11, 11, 32])
          stroke(`M-52 ${y}Q12 ${y * 1.7} 76 ${y}`, WOOD.shade, 2);
        solid(star(34, 0, 18), BRASS, 3);
      });
      for (const x of [-44, 58]) hoop(x, 11, 54, IRON);
      hoop(LIP - 10, 9, 19, BRASS);
    });
  }, grains),
  purse: vessel(({ lining }) => {
    tipped(() => {
      garment(`M70 -18L${LIP - 4} -36Q${LIP - 16} 0 ${LIP - 4} 36L70 18Z`, lining);
      garment(
        'M76 -16C40 -30 40 -62 -4 -62C-76 -62 -76 62 -4 62C40 62 40 30 76 16Z',
        lining,
        () => {
          for (const y of [-34, 0, 34]) fold([76, y * 0.2, 50, y * 0.4, 30, y, -10, y], 4, lining);
        },
      );
      hoop(70, 9, 21, BRASS);
      firebox(oval(LIP - 6, 0, 8, 31), LIP - 6, 0, 44, true);
    });
  }, coins),
  hourglass: vessel(() => {
    const turn = ([x, y]: number[]) => polar(0, 0, Math.hypot(x, y), Math.atan2(y, x) + TILT);
    const half = [
      [-44, 38],
      [-20, 38],
      [2, 26],
      [24, 6],
      [46, 26],
      [68, 38],
      [90, 38],
    ];
    const d = poly([...half, ...half.map(([x, y]) => [x, -y]).reverse()].map(turn));
    glassware(d, { belly: [30, 34, 56], level: -4 });
    tipped(() => {
      for (const y of [-46, 46]) at(0, y, 0, 1, () => hoop(-46, 140, 4, BRASS));
      for (const x of [-56, 88]) hoop(x, 13, 55, WOOD);
      stroke('M94 -18l8 10l-8 8l8 12', INK, 8);
      stroke('M94 -18l8 10l-8 8l8 12', FLAME, 4);
      fill(oval(LIP - 6, 0, 5, 12), linear(0, -12, 0, 12, FLAME, EMBER));
    });
  }, grains),
} satisfies Record<string, Implement>;
