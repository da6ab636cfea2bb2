// What the Seam's landings are. Each is spiked on a knitting needle that stands in her train.
import { at, atop, erased, fill, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, dyed, INK, type Tone } from '../../kit/palette';
import { oval, range } from '../../kit/paths';
import {
  BEECH,
  button,
  LINEN,
  NICKEL,
  pin,
  ROSE,
  spool,
  THREAD,
  thimble,
  VOID,
  WOAD,
  yarn,
} from './notions';

const PLUM = dyed('#8c44c0');

function reel(): void {
  spool(48, 76, WOAD);
}

function pincushion(): void {
  for (const angle of [1.9, 2.5, 3.75, 4.35])
    pin(Math.sin(angle) * 24, 34 - Math.cos(angle) * 20, angle, 34, THREAD);
  const gores = () => {
    for (const x of [-52, -22, 22, 52])
      stroke(`M${x * 0.5} 0Q${x * 1.3} 40 0 72`, THREAD.base, 1.5);
  };
  solid('M-34 0C-62 16 -52 68 0 70C52 68 62 16 34 0Z', PLUM, 16, {
    light: [1, -0.4],
    detail: gores,
  });
}

function upturnedThimble(): void {
  at(0, 8, 0, [0.98, -0.8], () => thimble(THREAD));
}

function ballOfWool(): void {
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
    solid('M-9 20H9L5 330H-5Z', NICKEL, 9, { light: [1, 0] });
    // Shorter than it is drawn, or it would crowd the landing below.
    at(0, 0, 0, [0.92, 0.78], body);
    atop(() => wash(linear(0, 14, 0, 90, alpha(VOID, 0.15), alpha('#1c1250', 0.74))));
    erased(() => wash(linear(0, 110, 0, 320, alpha(INK, 0), INK)));
    top();
  };
}

export const FLOATS = {
  perch: afloat(ballOfWool, () => deck(LINEN)),
  tower: afloat(reel, label),
  turret: afloat(pincushion, () => deck(LINEN)),
  keep: afloat(upturnedThimble, () => deck(NICKEL)),
};
