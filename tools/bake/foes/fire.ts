// The fire that a foe throws.
import { at, fill, lit } from '../kit/paint';
import { EMBER, FLAME } from '../kit/palette';
import { oval, tube } from '../kit/paths';
import { WHITE_HEAT } from './materials';

export const COATS = [
  ['#d8283c', 1],
  [EMBER, 0.84],
  [FLAME, 0.6],
  [WHITE_HEAT, 0.36],
] as const;

const TONGUES = [
  [-38, -66],
  [38, -74],
  [-18, -96],
  [10, -116],
];

/** Its tongues rise. */
export function fireball(coats: readonly (readonly [string, number])[] = COATS): void {
  for (const [colour, size] of coats) {
    at(0, 0, 0, size, () =>
      lit(colour, 5, () => {
        for (const [x, top] of TONGUES) {
          const tongue = [x * 0.5, 0, x * 1.5, top * 0.4, x * 0.4 - 10, top * 0.62, x + 6, top];
          fill(
            tube(tongue, (t) => 24 * (1 - t) ** 1.2),
            colour,
          );
        }
        fill(oval(0, 0, 42), colour);
      }),
    );
  }
}
