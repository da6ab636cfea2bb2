// What the Seam's landings are: scraps of the four worlds, stretched in hoops and left to drift.
import {
  at,
  atop,
  both,
  fill,
  glow,
  haze,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, INK, type Tone, tone } from '../../kit/palette';
import { oval, polar, range, TAU } from '../../kit/paths';
import { drape } from './drapery';
import { button, cord, JADE, pin, spool, THREAD, thimble, VOID, yarn } from './notions';

const _GOLDEN = '#ffc060';
const CRIMSON = tone('#c02450', '#5c0c3c', '#ff9c88', '#e84468');
const AZURE = tone('#3878d8', '#18287c', '#a8d8ff', '#5898f0');

/** A thread that hangs from a scrap, with a button on its end. */
function dangling(x: number, from: number, to: number): void {
  stroke(`M${x} ${from}V${to}`, THREAD.base, 1);
  button(x, to, 4.4, THREAD);
}

function scrap(look: Tone): void {
  dangling(-27, 50, 84);
  dangling(24, 50, 96);
  both((side) =>
    drape(
      [50, 4, 50, 30, 40, 40, 36, 58 + side * 5],
      [14, 10, 18, 40, 14, 60, 12, 76],
      2,
      look,
      16,
    ),
  );
  const point = 'M-30 8C-28 50 -10 66 -2 108C8 70 28 50 30 8Z';
  solid(point, look, 9, {
    light: [1, -0.3],
    ink: 2.6,
    detail: () => at(0, -9, 0, [0.76, 0.92], () => stroke(point, THREAD.base, 1.8, [5, 4])),
  });
}

function reel(): void {
  cord('M30 50C58 70 30 96 4 92S-22 112 -6 122', JADE, 2.4);
  spool(44, 62, JADE);
}

function ballOfWool(): void {
  cord('M0 70C20 100 -24 104 -8 130', CRIMSON, 3);
  yarn(0, 36, 42, CRIMSON);
}

function upturnedThimble(): void {
  at(0, 8, 0, [0.98, -0.72], () => thimble(THREAD));
}

/** An embroidery hoop that has been laid flat. */
export function deck(linen: string): void {
  solid('M-51 0V8A51 18 0 0 0 51 8V0Z', THREAD, 30, { light: [1, 0], ink: 3 });
  solid(oval(0, 0, 51, 18), THREAD, 1, { ink: 2 });
  fill(oval(0, 0, 46, 15), linen);
  stroke(oval(0, 0, 46, 15), INK, 1.2);
}

/** A hoop of lit linen stands behind the chosen landing, as the great one does behind her. */
function beacon(): void {
  glow(0, -46, 108, '#ff9a3c', 0.9);
  at(0, -44, 0, 0.92, () => {
    for (const i of range(20))
      pin(...polar(0, 0, 50, (i * TAU) / 20), (i * TAU) / 20 + TAU / 4, i % 2 ? 12 : 20, THREAD);
    fill(oval(0, 0, 53), radial(0, 0, 53, '#e8602c', '#ffa840', '#fff6d0'));
    stroke(oval(0, 0, 46), THREAD.shade, 1.2, [4, 3]);
    cord(oval(0, 0, 53), THREAD, 4);
  });
  deck('#fff0c0');
  haze(0, 4, 34, '#7c3410', 0.8, 0.3);
}

function afloat(body: () => void) {
  return () => {
    body();
    atop(() =>
      wash(linear(0, 14, 0, 110, alpha(VOID, 0.65), alpha(VOID, 0.25), alpha(VOID, 0.45))),
    );
    deck('#241850');
  };
}

export const FLOATS = {
  perch: afloat(ballOfWool),
  tower: afloat(() => scrap(AZURE)),
  turret: afloat(() => scrap(CRIMSON)),
  reel: afloat(reel),
  keep: afloat(upturnedThimble),
  beacon,
};
