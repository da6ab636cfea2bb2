// What the Seam's landings are: hoops of linen, adrift on the contents of a workbox.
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
import { alpha, INK, tone } from '../../kit/palette';
import { mirrored, oval, polar, range, TAU } from '../../kit/paths';
import { drape } from './drapery';
import { cord, needle, pin, spool, THREAD, thimble, VOID, yarn } from './notions';

/** All is dyed with the dusk, which leaves gold to the ways and colour to what waits. */
const PLUM = tone('#4c2478', '#200e44', '#d890c8', '#6c3494');
const INDIGO = tone('#34308c', '#16124c', '#a898f8', '#4844b0');
const PEWTER = tone('#5c50a0', '#282060', '#d8c8ff', '#7868c0');
const SIDELIT = { light: [1, 0] };

/** A spindle, wound fat at its shoulder. */
function spindle(): void {
  at(0, 0, 0, [0.8, 0.56], () => needle(PEWTER));
  const turns = () => {
    for (const i of range(30)) {
      stroke(`M-40 ${i * 4}q40 18 80 -10`, alpha(INK, 0.35), 1);
      if (i % 7 === 5) stroke(`M-40 ${i * 4 + 2}q40 18 80 -10`, THREAD.shade, 1.2);
    }
  };
  solid(mirrored('M0 8L26 8C46 40 24 84 6 116L0 118'), INDIGO, 16, { ...SIDELIT, detail: turns });
}

function tassel(): void {
  both(() => drape([16, 44, 26, 60, 30, 90, 30, 118], [0, 44, 0, 70, 0, 90, 0, 126], 5, PLUM, 8));
  solid(oval(0, 24, 30, 24), PLUM, 10, SIDELIT);
  solid('M-18 44Q0 52 18 44V53Q0 61 -18 53Z', PEWTER, 6, { ...SIDELIT, ink: 2.4 });
}

function reel(): void {
  cord('M30 60C58 80 30 106 4 102S-22 122 -6 132', INDIGO, 2.4);
  spool(44, 72, INDIGO, PEWTER);
}

function ballOfWool(): void {
  cord('M0 70C20 100 -24 104 -8 130', PLUM, 3);
  yarn(0, 36, 42, PLUM);
}

function upturnedThimble(): void {
  at(0, 8, 0, [0.98, -0.72], () => thimble(PEWTER));
}

/** An embroidery hoop that has been laid flat. */
export function deck(linen: string, hoop = THREAD): void {
  solid('M-51 0V8A51 18 0 0 0 51 8V0Z', hoop, 30, { light: [1, 0], ink: 3 });
  solid(oval(0, 0, 51, 18), hoop, 1, { ink: 2 });
  fill(oval(0, 0, 46, 15), linen);
  stroke(oval(0, 0, 46, 15), INK, 1.2);
}

/** A hoop stands behind the chosen landing, as if that were being embroidered. */
function beacon(): void {
  glow(0, -46, 108, '#ff9a3c', 0.7);
  at(0, -44, 0, 0.92, () => {
    for (const i of range(20))
      pin(...polar(0, 0, 50, (i * TAU) / 20), (i * TAU) / 20 + TAU / 4, i % 2 ? 12 : 20, THREAD);
    fill(oval(0, 0, 53), radial(0, 0, 53, '#c8a0f8', '#7040c8', '#301470'));
    stroke(oval(0, 0, 46), THREAD.base, 1.2, [4, 3]);
    cord(oval(0, 0, 53), THREAD, 4);
  });
  deck('#fff0c0');
  haze(0, 4, 34, '#7c3410', 0.8, 0.3);
}

function afloat(body: () => void) {
  return () => {
    body();
    atop(() => wash(linear(0, 14, 0, 110, alpha(VOID, 0.6), alpha(VOID, 0.05), alpha(VOID, 0.3))));
    deck('#241850', PEWTER);
  };
}

export const FLOATS = {
  perch: afloat(ballOfWool),
  tower: afloat(spindle),
  turret: afloat(tassel),
  reel: afloat(reel),
  keep: afloat(upturnedThimble),
  beacon,
};
