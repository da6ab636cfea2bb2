// What means the same on every act's map. A landing's middle is the origin.
import { skull } from '../kit/bones';
import { at, fill, glow, haze, inside, linear, lit, solid, stroke } from '../kit/paint';
import { alpha, BONE, COAT, CYAN, dyed, GOLD, INK, LINING, STEEL } from '../kit/palette';
import { box, diamond, oval, polar, range, star } from '../kit/paths';
import { ring } from './act-map';

/** It hangs over a champion. */
export function crown(): void {
  at(0, -88, 0.1, 0.9, () => {
    solid('M-11 0L-15 -15L-6 -8L0 -19L6 -8L15 -15L11 0Z', dyed(GOLD), 3, { ink: 3 });
    fill(diamond(0, -5, 2.6, 3.4), LINING.base);
  });
}

/** What is seen through an event's doorway. */
export function beyond(doorway: string): void {
  stroke(doorway, INK, 3);
  inside(doorway, () => {
    fill(doorway, linear(0, -66, 0, 3, '#1c0c56', '#6a3ce0', '#e0c8ff'));
    for (const i of range(5)) fill(star(-14 + ((i * 17) % 30), -52 + i * 10, 3), '#ffffff');
  });
}

export function shopkeeper(): void {
  solid('M-20 -12Q-20 -44 0 -58Q20 -44 20 -12Z', { ...COAT, base: '#14707c' }, 6, { ink: 2.4 });
  fill(oval(0, -34, 11, 12), INK);
  skull(0, -34, 8.5, BONE, 0.1, GOLD);
}

export function riddle(): void {
  lit('#ffffff', 5, () => {
    stroke('M-7 -36C-7 -47 8 -47 8 -37C8 -30 0 -31 0 -22', '#ffffff', 4.4);
    fill(oval(0, -13, 2.8), '#ffffff');
  });
}

/** It hangs over the player's fighter, which would be lost among the foes without it. */
export function soul(): void {
  glow(0, 0, 32, CYAN, 0.8);
  stroke(diamond(0, 0, 8, 11), INK, 6);
  stroke(diamond(0, 0, 8, 11), '#ffffff', 3);
  fill(diamond(0, 0, 8, 11), CYAN);
  fill(diamond(0, 0, 3, 4.4), '#ffffff');
}

/** The circle of light round a chosen landing, and the beam over it. */
export function beacon(): void {
  for (const w of [46, 40, 32]) {
    const beam = linear(0, 0, 0, -105, alpha('#ffe9a8', 0.14), alpha(GOLD, 0));
    fill(`M${-w} 0L${-w - 8} -105H${w + 8}L${w} 0A${w} 17 0 0 1 ${-w} 0Z`, beam);
  }
  lit(GOLD, 7, () => stroke(oval(0, 0, 44, 15), '#fff6cc', 3));
  for (const i of range(7)) {
    const [x, y] = polar(0, -52, 42, i * 2.4);
    fill(star(x, y, 3 + (i % 3)), '#ffffff');
  }
}

export function here(): void {
  haze(-4, -48, 74, '#b8f6ff', 1);
  haze(0, -36, 76, CYAN, 0.6);
  haze(0, 0, 52, CYAN, 0.6, 0.35);
  ring(CYAN);
}

/** It burns behind a foe that is in its fiercer form. */
export function fury(): void {
  at(0, 0, 0, 0.9, furyFlames);
}

function furyFlames(): void {
  const blaze =
    'M-26 0Q-48 -14 -50 -46L-39 -36Q-48 -58 -40 -82L-29 -64Q-30 -86 -16 -100L-11 -84Q-6 -98 5 -109' +
    'Q6 -92 15 -82L24 -98Q34 -80 30 -62L43 -78Q48 -54 39 -36L50 -44Q48 -14 26 0Z';
  stroke(blaze, '#2a0418', 4);
  fill(blaze, linear(0, -109, 0, 0, '#e81c54', '#8c0c40', '#3c0628'));
  stroke(blaze, '#ffb0c0', 1.3);
  at(0, 0, 0, [-0.74, 0.8], () =>
    fill(blaze, linear(0, -109, 0, 0, '#ffb0a0', '#ff7c7c', '#c8104c')),
  );
}

/** It stands on a landing that is fought under the act's hazard. */
export function hazard(): void {
  at(0, 0, 0.1, 1, () => {
    solid(box(-1.8, -18, 3.6, 18), STEEL, 1, { ink: 2.6 });
    solid('M0 -46L16 -17H-16Z', { ...dyed(GOLD), shade: '#ff9a3c' }, 2, { ink: 5 });
    stroke('M0 -36V-27.5M0 -22v0.1', INK, 3.6);
  });
}
