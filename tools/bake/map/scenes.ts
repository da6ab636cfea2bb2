// What stands on each kind of landing, whose middle is the origin. Foes and fires are added live.
import { bone, candle, skull, wax } from '../kit/bones';
import { at, both, fill, glow, haze, inside, linear, lit, solid, stroke } from '../kit/paint';
import {
  alpha,
  BONE,
  COAT,
  CYAN,
  dyed,
  EMBER,
  FAMILY,
  GOLD,
  INK,
  LINING,
  tone,
  VIOLET,
} from '../kit/palette';
import { box, diamond, lancet, oval, polar, range, star } from '../kit/paths';

const HEADSTONE = tone('#6a7fae', '#2c3462', '#c4fff0', '#46558a');
const WOOD = dyed('#8a4a3c');
const GREEN = '#3ff09a';

function pool(colour: string, strength: number): void {
  haze(0, -36, 76, colour, strength);
  haze(0, 0, 52, colour, 0.6, 0.35);
  lit(colour, 5, () => stroke(oval(0, 0, 44, 14.5), colour, 1.6));
}

function battle(): void {
  haze(0, -44, 66, '#9fe0ff', 0.75);
  pool('#6fb4ff', 0.5);
  candle(-36, 3, 7, 2.4, '#6fb4ff', '#ffffff');
  candle(37, 1, 11, 2.4, '#6fb4ff', '#ffffff');
}

function champion(): void {
  haze(0, -46, 62, '#ffb060', 0.7);
  pool(EMBER, 0.7);
  both(() => candle(39, 2, 12, 2.8));
  at(0, -88, 0.1, 0.9, () => {
    solid('M-11 0L-15 -15L-6 -8L0 -19L6 -8L15 -15L11 0Z', dyed(GOLD), 3, { ink: 3 });
    fill(diamond(0, -5, 2.6, 3.4), LINING.base);
  });
}

function event(): void {
  pool(VIOLET, 0.75);
  both(() => {
    solid('M24 2V-52L31 -72L38 -52V2Z', HEADSTONE, 6, { ink: 2.6, light: [1, 0] });
    candle(43, 4, 10, 2.6, '#b08cff', '#ffffff');
  });
  solid(lancet(0, 3, 28, 84), HEADSTONE, 5);
  const door = lancet(0, 3, 20, 70);
  stroke(door, INK, 3);
  inside(door, () => {
    fill(door, linear(0, -66, 0, 3, '#1c0c56', '#6a3ce0', '#e0c8ff'));
    for (const i of range(5)) fill(star(-14 + ((i * 17) % 30), -52 + i * 10, 3), '#ffffff');
  });
  both(() =>
    solid('M2 -66Q22 -56 21 -36V0L15 2Q20 -40 2 -66Z', dyed('#5a2aa8'), 2, { ink: 1.6, rim: 0.8 }),
  );
  fill('M-19 3H19L30 15H-30Z', alpha('#d0b8ff', 0.5));
  skull(0, -80, 8, BONE, 0, '#b08cff');
}

function shopkeeper(): void {
  solid('M-20 -12Q-20 -44 0 -58Q20 -44 20 -12Z', { ...COAT, base: '#14707c' }, 6, { ink: 2.4 });
  fill(oval(0, -34, 11, 12), INK);
  skull(0, -34, 8.5, BONE, 0.1, GOLD);
}

function shop(): void {
  pool(GOLD, 0.55);
  fill(box(-36, -66, 72, 60), linear(0, -66, 0, -10, '#2a1030', '#c8702c'));
  both(() => bone([37, 4], [37, -68], 3.4));
  shopkeeper();
  solid(box(-41, -14, 82, 20), WOOD, 4, { ink: 2.6 });
  solid('M-16 -14H16V4L0 11L-16 4Z', LINING, 3, { ink: 2 });
  fill(star(0, -3, 8), GOLD);
  for (const [i, colour] of [FAMILY.Nerve, FAMILY.Orbit, FAMILY.Mercy, FAMILY.Curse].entries()) {
    const x = [-30, -19, 20, 30][i];
    solid(i % 2 ? diamond(x, -22, 4.4, 7) : oval(x, -20, 5), dyed(colour), 2, { ink: 2, rim: 1 });
  }
  for (const i of [0, 5, 1, 4, 2, 3]) {
    const x = -48 + i * 16;
    const stripe = `M0 -94Q${x * 0.5} -76 ${x} -66q8 12 16 0Q${(x + 16) * 0.5} -76 0 -94Z`;
    solid(stripe, i % 2 ? BONE : dyed('#e8922a'), 2, { ink: 2.2, rim: 0.8 });
  }
  both(() => {
    stroke('M47 -64v10', INK, 1.4);
    glow(47, -48, 20, GOLD, 0.7);
    solid(oval(47, -48, 4.6, 6), dyed('#ffe9a0'), 1, { ink: 2 });
  });
}

function rest(): void {
  pool(GREEN, 0.6);
  at(-22, -5, 0, 1, () => {
    solid('M-30 2L-4 -48L26 -2Z', dyed('#2a8a78'), 12, { light: [1, 0], ink: 2.6 });
    fill('M-16 1L-4 -34L6 -1Z', '#07142a');
    bone([-9, -56], [-2, -44], 2, BONE, { ink: 2 });
  });
  candle(42, -2, 18, 2.8, GREEN, '#eaffd9');
  candle(35, -8, 26, 2.8, GREEN, '#eaffd9');
  bone([-10, 8], [26, -2], 4.6);
  bone([26, 9], [-10, -2], 4.6);
}

function cleared(): void {
  pool(CYAN, 0.3);
  bone([-36, 2], [-16, -6], 3.6);
  bone([16, -6], [36, 2], 3.2);
  skull(21, -8, 8, BONE, 0.5);
  wax(0, 2, 18, 4.6);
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

function here(): void {
  haze(-4, -48, 74, '#b8f6ff', 1);
  pool(CYAN, 0.6);
}

export const SCENES = { battle, champion, event, shop, rest, cleared, here };
