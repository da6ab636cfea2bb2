// What stands on each kind of landing, whose middle is the origin. Foes and fires are added live.
import { wax } from '../../kit/bones';
import { at, both, fill, glow, inside, linear, solid, stroke } from '../../kit/paint';
import { alpha, CYAN, dyed, EMBER, GOLD, INK, VIOLET } from '../../kit/palette';
import { box, diamond, oval, range, star } from '../../kit/paths';
import { ring } from '../act-map';
import { beyond, crown, shopkeeper } from '../signs';
import {
  awning,
  ball,
  balloon,
  block,
  bunting,
  CHERRY,
  CREAM,
  MUSTARD,
  NAVY,
  PINE,
  paintAt,
  rod,
  TEAL,
  teddy,
} from './toys';

function battle(): void {
  ring('#a8d8ff');
  ball(-37, -2, 6.5, CHERRY);
  block(36, -3, 10, 1, 0.1);
}

function champion(): void {
  ring(EMBER);
  both((side) => {
    balloon(43, -78, 9, side > 0 ? CHERRY : MUSTARD, [40, 0]);
    balloon(50, -56, 7.5, side > 0 ? MUSTARD : CHERRY, [40, 0]);
  });
  crown();
}

/** A wendy house. */
function event(): void {
  ring(VIOLET);
  solid(box(17, -92, 11, 26), CHERRY, 3, { ink: 2.6 });
  const planks = () => {
    for (const i of range(8)) stroke(`M-34 ${-i * 10 - 4}h68`, alpha(CREAM.shade, 0.7), 1);
  };
  solid('M-30 4L-33 -56L0 -86L33 -56L30 4Z', CREAM, 6, { detail: planks, ink: 3 });
  solid('M-44 -48L0 -98L44 -48L36 -44L0 -82L-36 -44Z', dyed('#7a4ce0'), 3, { ink: 3 });
  beyond('M-18 4V-40A18 18 0 0 1 18 -40V4Z');
  solid('M18 4V-44Q28 -52 36 -42V11Z', dyed('#7a4ce0'), 3, { ink: 2.4 });
  fill(oval(31, -16, 1.8) + star(0, -70, 6), GOLD);
  for (const x of [-46, -38]) solid(`M${x - 3} 4V-16l3 -5l3 5V4Z`, CREAM, 2, { ink: 2 });
}

/** An ice-cream barrow. */
function shop(): void {
  ring(GOLD);
  fill(box(-33, -66, 66, 50), linear(0, -66, 0, -16, '#3a1030', '#f09a3c'));
  both(() => rod('M34 -14V-68', CREAM, 3.4));
  at(0, -8, 0, 1, shopkeeper);
  const trim = () => stroke('M-42 -16q7 9 14 0t14 0t14 0t14 0t14 0t14 0', CREAM.base, 3);
  solid('M-41 -23H41L37 2H-37Z', TEAL, 4, { ink: 2.6, detail: trim });
  both((side) => {
    solid(oval(24, 1, 10), MUSTARD, 2, { ink: 2.6 });
    stroke('M24 -8V10M15 1H33M18 -5L30 7M30 -5L18 7', MUSTARD.shade, 1.4);
    rod('M25 -24V-34', CREAM, 1.4);
    solid(oval(25, -37, 5.4), paintAt(side + 1), 2, { ink: 2 });
  });
  at(0, -68, 0, 1, () => awning(47, 18, 6, 0.45, MUSTARD));
  at(0, -86, 0.15, 1, () => {
    solid('M-7 -10H7L0 4Z', PINE, 2, { ink: 2.2 });
    solid('M-9 -10Q-11 -17 -4 -18Q-3 -23 3 -26Q2 -21 6 -18Q12 -16 9 -10Z', CREAM, 2, { ink: 2.2 });
  });
}

function crayonFire(): void {
  rod('M-6 8L22 0', CHERRY, 5);
  rod('M22 9L-6 0', MUSTARD, 5);
}

/** A blanket over two chairs. */
function rest(): void {
  ring('#3ff09a');
  rod('M-44 0V-58M12 -6V-66', PINE, 3.6);
  const checks = () => {
    for (const i of range(7))
      stroke(`M${-50 + i * 13} -70l${i * 2 - 6} 76M-60 ${-i * 11}h100`, alpha('#c4f4e4', 0.28), 4);
  };
  solid('M-54 2Q-48 -30 -44 -52Q-16 -42 12 -60Q16 -30 28 -4Z', dyed('#2a9a80'), 8, {
    ink: 2.8,
    detail: checks,
  });
  fill('M-38 1Q-24 -14 -17 -40Q-10 -14 4 -2Z', '#0c1420');
  bunting([-44, -57, -26, -46, -6, -50, 12, -65], 5, 8);
  at(35, 3, 0.1, 0.32, teddy);
  crayonFire();
}

/** A rocking horse. */
function nook(): void {
  ring('#3ff09a');
  at(-18, 0, -0.08, 1, () => {
    rod('M-20 -4L-12 -28M20 -4L12 -28', CREAM, 5);
    rod('M-34 -10Q0 8 34 -10', CHERRY, 5);
    rod('M20 -40Q34 -42 32 -22', MUSTARD, 5);
    rod('M-18 -72Q-2 -66 -2 -46', MUSTARD, 8);
    const horse =
      'M-18 -26Q-24 -40 -22 -52L-34 -48Q-42 -52 -36 -60L-22 -72L-18 -80L-12 -70Q-6 -60 -6 -46H14Q28 -40 20 -26Z';
    solid(horse, CREAM, 5, { ink: 3 });
    solid('M-4 -47H12V-36Q4 -28 -4 -36Z', CHERRY, 2, { ink: 2 });
    fill(oval(-23, -63, 2), INK);
  });
  crayonFire();
}

/** A bear that has been sat up under a parasol. */
function den(): void {
  ring('#3ff09a');
  at(-14, 0, -0.2, 1, () => {
    rod('M0 0V-66', PINE, 3);
    at(0, -58, 0, 1, () => awning(36, 20, 5, 0.1, TEAL));
  });
  at(-27, 4, -0.1, 0.5, teddy);
  crayonFire();
}

function cleared(): void {
  ring(CYAN);
  block(-26, -4, 13, 2, -0.2);
  ball(26, -5, 8, NAVY);
  wax(0, 2, 18, 4.6);
}

/** The park's gate, with the Ossuary's stair still behind it. */
function gate(): void {
  const arch = 'M-40 0V-104A40 40 0 0 1 40 -104V0Z';
  for (const [i, [x, y]] of [
    [-50, -190],
    [58, -186],
    [76, -160],
    [-66, -166],
  ].entries())
    balloon(x, y + 14, 13, paintAt(i), [Math.sign(x) * 50, -100]);
  inside(arch, () => {
    fill(arch, linear(0, -144, 0, 0, '#071221', '#11616c', '#8dffd9'));
    for (const i of range(10))
      fill(
        box(-40 + i * 2.6, -8 - i * 12 + i * i * 0.36, 80 - i * 5.2, 6 - i * 0.4),
        alpha('#e0fff4', 0.7 - i * 0.06),
      );
  });
  for (const [i, look] of [CHERRY, MUSTARD, TEAL].entries())
    rod(`M${-60 + i * 9} -104A${60 - i * 9} ${60 - i * 9} 0 0 1 ${60 - i * 9} -104`, look, 8);
  both(() => {
    const bricks = () => {
      for (const i of range(12))
        stroke(`M38 ${-i * 9}h26M${i % 2 ? 46 : 55} ${-i * 9}v-9`, alpha(INK, 0.45), 1);
    };
    solid(box(38, -102, 24, 104), dyed('#b8443c'), 6, { detail: bricks, ink: 3 });
    solid(box(34, -110, 32, 9), CREAM, 3, { ink: 2.6 });
    stroke('M38 -84Q28 -84 20 -70V10L38 0M26 -78V6M32 -84V3M20 -30L38 -38', INK, 2.4);
  });
  solid(diamond(0, -166, 13, 16), MUSTARD, 3, { ink: 2.6 });
  glow(0, -14, 60, '#8dffd9', 0.35);
}

export const SCENES = { battle, champion, event, shop, rest, nook, den, cleared, gate };
