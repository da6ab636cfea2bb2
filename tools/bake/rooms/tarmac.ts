// The Playground's ground: chalked tarmac or floorboards, with a drum to stand on.
import { slab, upright } from '../foes/materials';
import { at, both, fill, glow, haze, inside, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, mix, type Tone } from '../kit/palette';
import { box, line, oval, poly, random, range } from '../kit/paths';
import { block, CHALK, CHERRY, CUSTARD, type Letter, leaf, PAINTS } from '../rigs/toys';
import type { Mood } from '../stage/mood';
import { DAIS } from '../stage/nave-fittings';
import type { Ground } from './chamber';
import { FLOOR_Y, FRIEZE_Y, footlight, recess, shadeFloor } from './footing';

/** The blocks under the arena spell it. */
const MOTTO = [...'XOXHOMETIMEXOX'] as Letter[];
const HOPSCOTCH = [1, 2, 1, 2, 1];

const atDusk = (paint: Tone, { fog, deep }: Mood, dark: number) =>
  fogged(fogged(paint, fog, 0.22), deep, dark);

function drum(mood: Mood): void {
  upright('M-88 0V30A88 16 0 0 0 88 30V0Z', atDusk(CHERRY, mood, 0.35), 88, () =>
    stroke(
      line(range(13).map((i) => [Math.sin((i - 6) * 0.26) * 88, i % 2 ? 42 : 10])),
      atDusk(CUSTARD, mood, 0.3).base,
      2.6,
    ),
  );
  solid(oval(0, 0, 92, 17), atDusk(CHALK, mood, 0.6), 2);
  footlight();
}

/** It runs toward the player, and so grows. */
function hopscotch(chalk: string): void {
  let y = 322;
  for (const [row, squares] of HOPSCOTCH.entries()) {
    const [far, near, depth] = [34 + row * 7, 41 + row * 7, 36 + row * 11];
    for (const i of range(squares)) {
      const middle = i * 2 - squares + 1;
      const corners = [
        [(middle - 1) * far, y],
        [(middle + 1) * far, y],
        [(middle + 1) * near, y + depth],
        [(middle - 1) * near, y + depth],
      ];
      fill(poly(corners), alpha(PAINTS[(row + i) % 3].base, 0.16));
      stroke(poly(corners), chalk, 3, [22, 4, 9, 4]);
    }
    y += depth;
  }
}

function chalkings(chalk: string): void {
  at(-226, 372, -0.1, [1, 0.6], () => {
    stroke(oval(0, 0, 28), chalk, 3);
    stroke(oval(0, 0, 48), chalk, 12, [0.1, 25]);
    stroke('M-10 -6v2M10 -6v2M-12 14q12 -12 24 0', chalk, 3.4);
  });
  // A tall figure holds a small one's hand, and has been rubbed half away.
  at(216, 384, 0.08, [1, 0.66], () => {
    stroke(`${oval(30, -22, 12)}M30 -10V22l-12 22M30 22l12 22M50 10L30 -2L2 4`, chalk, 3);
    stroke(
      `${oval(-32, -66, 15)}M-32 -50L-54 24H-10ZM-40 24v22M-24 24v22M-28 -34L2 4`,
      chalk,
      3,
      [3, 11],
    );
  });
}

function tarmac(mood: Mood): void {
  const { glass, fog, deep } = mood;
  const roll = random(11);
  const ground = box(-900, FLOOR_Y, 1800, 540);
  fill(ground, linear(0, FLOOR_Y, 0, 680, mix(fog, deep, 0.35), mix(fog, deep, 0.55), deep));
  inside(ground, () => glow(0, 300, 520, glass, 0.24, 0.5));
  const chalk = alpha(CHALK.base, 0.6);
  hopscotch(chalk);
  chalkings(chalk);
  for (const i of range(150)) {
    const y = FLOOR_Y + roll() ** 2.4 * 460;
    const size = roll(0.7, 1.1) + (y - FLOOR_Y) / 700;
    at(roll(-860, 860), y, 0, [size, size * 0.6], () =>
      at(0, 0, roll(0, 6), 1, () => leaf(atDusk(i % 3 ? CHERRY : CUSTARD, mood, roll(0.3, 0.6)))),
    );
  }
}

/** They run toward the window, whose light lies along them. */
export function floorboards({ glass, fog, deep }: Mood): void {
  const ground = box(-900, FLOOR_Y, 1800, 540);
  const shades = [
    alpha(deep, 0),
    mix(fog, deep, 0.45),
    ...range(9).map((i) => mix(fog, deep, 0.5 + i * 0.05)),
  ];
  fill(box(-900, FLOOR_Y - 50, 1800, 590), linear(0, FLOOR_Y - 50, 0, 680, ...shades));
  inside(ground, () => {
    glow(0, 380, 460, glass, 0.3, 0.5);
    for (const i of range(41))
      stroke(`M${(i - 20) * 46} ${FLOOR_Y}l${(i - 20) * 50} 520`, alpha(deep, 0.7), 2.4);
  });
  chalkings(alpha(CHALK.base, 0.6));
}

const groundOf = (surface: (mood: Mood) => void): Ground => ({
  gloom: ({ deep }) => deep,
  reach: 1000,
  veil: 0.58,
  floor(mood) {
    wash(linear(0, -120, 0, FLOOR_Y, alpha(mood.deep, 0), alpha(mood.deep, 0.4)));
    surface(mood);
    at(DAIS.x, DAIS.y, 0, 1, () => {
      haze(0, -80, 170, mood.deep, 0.6);
      drum(mood);
    });
    shadeFloor();
  },
  casing(mood) {
    recess();
    both(() => solid(slab(304, -210, 332, 268), atDusk(CHERRY, mood, 0.85), 5, { light: [-1, 0] }));
    const roll = random(4);
    for (const [i, letter] of MOTTO.entries())
      block(
        i * 47 - 305,
        FRIEZE_Y + roll(-2, 2),
        22,
        atDusk(PAINTS[i % PAINTS.length], mood, 0.2),
        letter,
        roll(-0.07, 0.07),
      );
    fill(box(-332, FRIEZE_Y - 28, 664, 56), alpha(mood.deep, 0.5));
  },
});

export const TARMAC = groundOf(tarmac);
export const BOARDS = groundOf(floorboards);
