// Towers of building blocks, and the toys that have been left on them, in ranks against the sun.
import { at, atop, fill, haze, layer, linear, lit, stroke, using, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { box, oval, random, range } from '../kit/paths';
import type { Mood } from '../stage/mood';

/** From far to near: a block's side, how high the towers stand, how dark they are, and their blur. */
const RANKS = [
  { size: 26, top: -210, dark: 0, blur: 1.6 },
  { size: 40, top: -90, dark: 0.42, blur: 0.8 },
  { size: 60, top: 70, dark: 0.72, blur: 0 },
];
const FOOT_Y = 220;

/** Each stands on a block that is 40 across. */
export const TOPPERS = [
  'M-24 0L0 -50L24 0ZM-1 -46V-72L20 -65L2 -58V-46Z',
  'M-20 0V-20h9v8h7v-8h8v8h7v-8h9V0Z',
  'M-20 0C-26 -26 -4 -26 0 -46C4 -26 26 -26 20 0Z',
];
const BEAR = [
  oval(0, -20, 17, 21),
  oval(3, -50, 15, 13),
  oval(-9, -62, 6),
  oval(16, -60, 6),
  oval(-19, -24, 6, 13),
  oval(19, -22, 6, 13),
  oval(-17, -5, 11, 7),
  oval(17, -5, 11, 7),
];
const ROCKING_HORSE = [
  'M-46 -14Q0 10 46 -14L48 -9Q0 18 -48 -9Z',
  'M-34 -6L-22 -34Q-30 -44 -27 -56L-38 -50L-44 -56L-32 -74L-31 -83L-24 -76' +
    'Q-10 -72 -6 -50H18Q28 -52 30 -44Q44 -50 44 -24Q38 -38 29 -38L36 -6H30L18 -28H-12L-28 -4Z',
];

interface Rank {
  /** The side of a block, in pixels. */
  readonly size: number;
  readonly colour: string;
  readonly rim: string;
  readonly lamp: string;
  readonly roll: ReturnType<typeof random>;
}

/** The sun catches its top, and the side that is toward the middle of the room. */
function silhouette(shapes: readonly string[], side: number, colour: string, rim: string): void {
  for (const d of shapes) at(-side * 1.6, -1.2, 0, 1, () => fill(d, rim));
  for (const d of shapes) fill(d, colour);
}

function tower(x: number, top: number, toy: readonly string[], rank: Rank): void {
  const { size, colour, rim, lamp, roll } = rank;
  at(x, top, 0, size / 40, () => silhouette(toy, Math.sign(x), colour, rim));
  for (let y = top; y < FOOT_Y; y += size + 1)
    at(x + roll(-0.08, 0.08) * size, y + size / 2, roll(-0.04, 0.04), size / 40, () => {
      silhouette([box(-20, -20, 40, 40)], Math.sign(x), colour, rim);
      if (roll() < 0.2) lit(lamp, 5, () => fill('M-5 10V-4a5 5 0 0 1 10 0V10Z', lamp));
      else stroke(roll() < 0.5 ? box(-13, -13, 26, 26) : oval(0, 0, 11), alpha(rim, 0.3), 1.6);
    });
}

/** It stands clear of the town, in a pool of the sun. */
export function rockingHorse({ light, glass, deep }: Mood): void {
  haze(450, 130, 170, glass, 0.75, 0.55);
  at(424, 160, 0.1, 1.1, () => silhouette(ROCKING_HORSE, 1, deep, mix(glass, light, 0.4)));
}

/** `glow` is the lit fog that parts one rank from the next. */
export function toyTown({ light, glass, fog, deep }: Mood, glow: string): void {
  for (const [rank, { size, top, dark, blur }] of RANKS.entries()) {
    const roll = random(rank + 21);
    const colour = rank === 0 ? mix(fog, glow, 0.15) : mix(fog, deep, dark);
    const [rim, lamp] = [alpha(glass, 0.9 - dark * 0.3), mix(light, glass, 0.5)];
    using({ filter: `blur(${blur}px)` }, () =>
      layer(() => {
        for (const side of [-1, 1])
          for (const i of range(Math.ceil(440 / size))) {
            const x = 366 + i * size * 1.3;
            const toy = rank > 0 && i === 5 - rank ? BEAR : [TOPPERS[(i + rank) % TOPPERS.length]];
            const height = top - (x - 366) * 0.2 + (i % 2 ? 1 : -0.2) * roll(20, 60);
            tower(x * side, height, toy, { size, colour, rim, lamp, roll });
          }
        atop(() =>
          wash(linear(0, top - 30, 0, top + 190, alpha(glow, 0), alpha(glow, 0.7 - dark))),
        );
      }),
    );
  }
}
