// What stands on each kind of landing, whose middle is the origin. Foes and fires are added live.
import { bone, candle, skull, wax } from '../../kit/bones';
import { at, both, fill, glow, linear, solid, stroke } from '../../kit/paint';
import {
  alpha,
  BONE,
  CYAN,
  dyed,
  EMBER,
  FAMILY,
  GOLD,
  INK,
  LINING,
  tone,
  VIOLET,
} from '../../kit/palette';
import { box, diamond, lancet, oval, star } from '../../kit/paths';
import { ring } from '../act-map';
import { beyond, crown, shopkeeper } from '../signs';

const HEADSTONE = tone('#6a7fae', '#2c3462', '#c4fff0', '#46558a');
const WOOD = dyed('#8a4a3c');
const GREEN = '#3ff09a';

function battle(): void {
  ring('#6fb4ff');
  candle(-36, 3, 7, 2.4, '#6fb4ff', '#ffffff');
  candle(37, 1, 11, 2.4, '#6fb4ff', '#ffffff');
}

function champion(): void {
  ring(EMBER);
  both(() => candle(39, 2, 12, 2.8));
  crown();
}

function event(): void {
  ring(VIOLET);
  both(() => {
    solid('M24 2V-52L31 -72L38 -52V2Z', HEADSTONE, 6, { ink: 2.6, light: [1, 0] });
    candle(43, 4, 10, 2.6, '#b08cff', '#ffffff');
  });
  solid(lancet(0, 3, 28, 84), HEADSTONE, 5);
  beyond(lancet(0, 3, 20, 70));
  both(() =>
    solid('M2 -66Q22 -56 21 -36V0L15 2Q20 -40 2 -66Z', dyed('#5a2aa8'), 2, { ink: 1.6, rim: 0.8 }),
  );
  fill('M-19 3H19L30 15H-30Z', alpha('#d0b8ff', 0.5));
  skull(0, -80, 8, BONE, 0, '#b08cff');
}

function shop(): void {
  ring(GOLD);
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
  ring(GREEN);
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
  ring(CYAN);
  bone([-36, 2], [-16, -6], 3.6);
  bone([16, -6], [36, 2], 3.2);
  skull(21, -8, 8, BONE, 0.5);
  wax(0, 2, 18, 4.6);
}

export const SCENES = { battle, champion, event, shop, rest, cleared };
