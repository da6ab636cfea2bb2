import type { ActMapPiece } from '../../../renderer/modes/run/descent/parts/sprite-boxes';
import { at, atop, erased, haze, linear, lit, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { oval, random, range } from '../kit/paths';

/** Every picture of one act's map, each about its own origin. It may have more than every act has. */
export type ActMap = Record<ActMapPiece, () => void> & Record<string, () => void>;

/** The ring of light on a landing, in the colour of what it holds. */
export function ring(colour: string): void {
  lit(colour, 5, () => stroke(oval(0, 0, 44, 14.5), colour, 1.6));
}

export function fogBank(colour: string): void {
  const roll = random(15);
  for (const _ of range(16)) {
    haze(roll(170, 730), roll(60, 100), roll(90, 170), colour, roll(0.1, 0.22), roll(0.15, 0.32));
  }
}

/**
 * A shaft that sinks into the dusk, and the landing on it. It comes out slimmer than it is drawn,
 * which leaves room for the ways.
 */
export function towerOf(shaft: () => void, landing: () => void, dusk: string, light: string) {
  at(0, 0, 0, 0.9, () => {
    shaft();
    atop(() => wash(linear(-46, 0, 46, 0, alpha(INK, 0.5), alpha(INK, 0), alpha(light, 0.16))));
    atop(() => wash(linear(0, 30, 0, 125, alpha(dusk, 0), dusk)));
    erased(() => wash(linear(0, 150, 0, 330, alpha(INK, 0), INK)));
    landing();
  });
}
