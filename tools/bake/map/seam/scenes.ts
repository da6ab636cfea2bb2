// What stands on each kind of landing, whose middle is the origin. Foes and fires are added live.
import { wax } from '../../kit/bones';
import { at, both, fill, glow, inside, linear, solid, stroke } from '../../kit/paint';
import { CYAN, dyed, EMBER, fogged, GOLD, INK, VIOLET } from '../../kit/palette';
import { box, mirrored, oval, range, tube } from '../../kit/paths';
import { ring } from '../act-map';
import { bigWheel } from '../playground/sunset';
import { beyond, crown, shopkeeper } from '../signs';
import {
  BEECH,
  button,
  cord,
  dyeAt,
  JADE,
  LINEN,
  looseThread,
  NICKEL,
  patchwork,
  pin,
  ROSE,
  spool,
  THREAD,
  VIOLET_FOG,
  WOAD,
  yarn,
} from './notions';

function battle(): void {
  ring('#a8d8ff');
  pin(-35, 3, -0.3, 24, JADE);
  pin(36, 2, 0.25, 30, ROSE);
}

function champion(): void {
  ring(EMBER);
  both(() =>
    at(36, 2, 0.14, 1, () => {
      pin(0, 0, 0, 86, THREAD);
      solid('M1 -72Q12 -76 24 -70L16 -63L24 -54Q12 -58 1 -54Z', dyed('#ff6a3c'), 3, { ink: 2.2 });
    }),
  );
  crown();
}

/** A slit in the air, with its flaps pinned back. */
function event(): void {
  ring(VIOLET);
  const outer = mirrored('M0 -98C16 -80 40 -56 38 -26Q34 0 20 5L0 5');
  solid(outer, LINEN, 5, { ink: 3 });
  at(0, -6, 0, 0.86, () => stroke(outer, ROSE.base, 1.8, [5, 4]));
  beyond(mirrored('M0 -76C10 -60 23 -46 22 -22Q20 -4 12 4L0 4'));
  both(() => {
    solid('M0 -78C12 -62 24 -48 22 -20L42 -46Q22 -58 0 -78Z', ROSE, 3, { ink: 2.2 });
    button(35, -47, 5.5, THREAD);
  });
  looseThread([0, -96, 4, -112, 22, -104, 16, -92], THREAD);
}

/** A workbox with its lid up and its trays out. */
function shop(): void {
  ring(GOLD);
  const lid = 'M-36 -16V-66Q0 -98 36 -66V-16Z';
  solid(lid, BEECH, 3, { ink: 3 });
  at(0, -7, 0, 0.84, () =>
    inside(lid, () => {
      fill(lid, linear(0, -84, 0, -16, '#a8304c', '#ffb84c'));
      for (const i of range(9)) stroke(`M${i * 16 - 100} -90l80 80m0 -80l-80 80`, '#701c3c80', 1);
    }),
  );
  at(0, -6, 0, 1, shopkeeper);
  both((side) => {
    for (const i of range(2))
      at(33 + i * 13, -43, 0, 0.15, () => spool(40, 76, dyeAt(side + 1 + i)));
    solid(box(25, -30, 30, 8), BEECH, 2, { ink: 2.4 });
    stroke('M46 -22L36 -6', INK, 3);
  });
  solid('M-39 -19H39L35 6H-35Z', dyed('#c8842c'), 4, { ink: 2.8 });
  stroke('M-33 -13H33L31 1H-31Z', THREAD.rim, 1.2, [4, 3]);
  button(0, -6, 7, ROSE);
  button(0, -84, 7, THREAD);
}

const kindling = () => cord('M-6 7L22 0M22 8L-6 0', THREAD, 5);

/** A cat, asleep by the fire. */
function rest(): void {
  ring('#3ff09a');
  const back = 'M-34 -2C-40 -44 -6 -62 18 -56C44 -48 48 -18 42 -2Z';
  cord('M38 -8C58 -20 52 -44 46 -58', WOAD, 7);
  stroke(back, INK, 4);
  solid(back, WOAD, 8, {
    detail: () => stroke('M4 -60q10 14 4 26M22 -56q10 14 2 26M38 -46q6 12 -2 22', WOAD.shade, 5),
  });
  at(-24, -24, -0.2, 1, () => {
    solid(mirrored('M0 -17L9 -16L21 -29L22 -8C30 8 18 19 0 19'), LINEN, 4, { ink: 3 });
    both(() => {
      fill('M13 -15L19 -22V-11Z', ROSE.base);
      stroke('M6 0q5 5 11 0M0 8q3 5 6 1', INK, 1.8);
    });
    fill(oval(0, 6.5, 2.4, 1.8), ROSE.base);
  });
  kindling();
}

/** A wing chair, with a quilt over its arm. */
function nook(): void {
  ring('#3ff09a');
  at(-24, 0, 0, 1, () => {
    stroke('M-16 2V-10M16 2V-10', INK, 5);
    solid(mirrored('M0 -76C18 -76 26 -66 22 -50L18 -20L0 -20'), ROSE, 6, { ink: 3 });
    fill(oval(-7, -58, 2) + oval(7, -58, 2) + oval(0, -46, 2), THREAD.base);
    solid(box(-20, -26, 40, 18), ROSE, 5, { ink: 3 });
    both(() => solid('M16 -8V-34a6 6 0 0 1 12 0L25 -8Z', ROSE, 4, { ink: 2.6 }));
    patchwork('M-30 -40Q-18 -46 -12 -32L-10 -6L-32 0Z', [-34, -46, -8, 2], 10, 0.1);
  });
  yarn(36, -6, 10, THREAD);
  kindling();
}

/** A kettle, hung from a pair of pins. */
function den(): void {
  ring('#3ff09a');
  pin(-30, 4, 0.48, 92, THREAD);
  pin(42, 4, -0.44, 92, THREAD);
  at(7, -46, 0, 1, () => {
    stroke('M-12 -8Q0 -36 12 -8', INK, 2.6);
    solid('M-14 6L-30 -10L-24 -12L-12 -4Z', THREAD, 2, { ink: 2.4 });
    solid(mirrored('M0 -14C16 -14 22 0 18 12L0 12'), THREAD, 5, { ink: 2.8 });
    stroke('M-30 -16q-8 -6 -2 -12t-3 -12', LINEN.base, 2);
  });
  kindling();
}

function cleared(): void {
  ring(CYAN);
  button(-26, 0, 10, WOAD, 0.5);
  looseThread([14, 4, 50, -16, 10, -20, 38, 4], THREAD);
  wax(0, 2, 18, 4.6);
}

/** Shears that stand on their points, with the Playground's sunset still between them. */
function gate(): void {
  const opening = mirrored('M0 -140C24 -110 42 -60 38 0L0 4');
  inside(opening, () => {
    fill(opening, linear(0, -140, 0, 0, '#1c0a38', '#8c2450', '#ff9460'));
    fill(oval(10, -34, 16), '#ffe9b8');
    bigWheel(-12, -48, 26, '#38082c');
    fill('M-40 4V-16Q0 -24 40 -14V4Z', '#38082c');
  });
  both(() => {
    const shaft = tube(
      [38, 4, 46, -60, 24, -118, -14, -158],
      (t) => 1 + Math.sin(t ** 1.3 * 2.6) * 8,
    );
    const steel = fogged(NICKEL, VIOLET_FOG, 0.3);
    solid(shaft, steel, 4, { light: [1, 0], ink: 3 });
    at(-27, -174, -0.66, 1, () => {
      stroke(oval(0, 0, 14, 19), INK, 9.4);
      stroke(oval(0, 0, 14, 19), THREAD.shade, 6.4);
      stroke(oval(0.8, -0.8, 14, 19), THREAD.base, 2.6);
    });
  });
  button(0, -142, 7, THREAD);
  glow(0, -30, 60, '#ff6b57', 0.3);
}

export const SCENES = { battle, champion, event, shop, rest, nook, den, cleared, gate };
