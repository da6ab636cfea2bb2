// What the Seam's landings are. Nothing holds them up, and a thread trails from each.
import { at, atop, erased, fill, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, INK, type Tone } from '../../kit/palette';
import { oval, range } from '../../kit/paths';
import {
  BEECH,
  button,
  dyeAt,
  JADE,
  LINEN,
  looseThread,
  NICKEL,
  needle,
  pin,
  ROSE,
  spool,
  THREAD,
  thimble,
  VOID,
  WOAD,
  yarn,
} from './notions';

function reel(): void {
  looseThread([30, 50, 70, 110, -50, 130, -8, 230], JADE, 2.2);
  spool(48, 62, JADE);
}

function pincushion(): void {
  looseThread([0, 60, -40, 110, 40, 130, 6, 176], THREAD);
  at(6, 176, 0.1, 0.22, needle);
  for (const [i, angle] of [1.9, 2.5, 3.75, 4.35].entries())
    pin(Math.sin(angle) * 24, 34 - Math.cos(angle) * 20, angle, 34, dyeAt(i + 1));
  const gores = () => {
    for (const x of [-52, -22, 22, 52])
      stroke(`M${x * 0.5} 0Q${x * 1.3} 40 0 72`, THREAD.base, 1.5);
  };
  solid('M-34 0C-62 16 -52 68 0 70C52 68 62 16 34 0Z', ROSE, 16, {
    light: [1, -0.4],
    detail: gores,
  });
  solid('M0 62L12 64L7 70L9 80L0 74L-9 80L-7 70L-12 64Z', JADE, 2, { ink: 2.2 });
}

function upturnedThimble(): void {
  looseThread([0, 80, 40, 130, -40, 150, 0, 220], ROSE, 2);
  at(0, 8, 0, [0.98, -0.8], () => thimble(THREAD));
}

function ballOfWool(): void {
  looseThread([-20, 80, -60, 160, 60, 170, 10, 300], WOAD, 3.4);
  yarn(0, 46, 46, WOAD);
}

/** A button that has been laid flat. */
export function deck(look: Tone): void {
  solid('M-49 0V7A49 17 0 0 0 49 7V0Z', look, 26, { light: [1, 0] });
  button(0, 0, 49, look, 0.35);
}

function label(): void {
  solid(oval(0, 0, 49, 17), BEECH, 2);
  fill(oval(0, 0, 34, 11.5), LINEN.base);
  for (const i of range(2)) stroke(oval(0, 0, 29 - i * 9, 9.5 - i * 3), ROSE.shade, 1, [4, 3]);
}

function afloat(body: () => void, top: () => void) {
  return () => {
    // Shorter than it is drawn, or it would crowd the landing below.
    at(0, 0, 0, [0.92, 0.78], body);
    atop(() => wash(linear(0, 14, 0, 80, alpha(VOID, 0.1), alpha(VOID, 0.55))));
    erased(() => wash(linear(0, 130, 0, 300, alpha(INK, 0), INK)));
    top();
  };
}

export const FLOATS = {
  perch: afloat(ballOfWool, () => deck(LINEN)),
  tower: afloat(reel, label),
  turret: afloat(pincushion, () => deck(LINEN)),
  keep: afloat(upturnedThimble, () => deck(NICKEL)),
};
