// The modelling of her face, and its paint. About the bridge of her nose.
import { both, fill, haze, linear, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { mirrored, oval } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { sculpt } from '../kit/sculpt';
import { softly } from '../minder/materials';
import { multiplied } from '../stage/shading';
import { IVORY } from './glazes';
import { sliver, weave } from './materials';

const HEAD = mirrored(
  'M0 -86C42 -86 68 -62 69 -22C70 -8 74 6 72 20C70 36 62 48 54 64C45 82 26 101 14 106Q7 109 0 109',
);
const CREASE = '#58244c';

export const paired = (d: (side: number) => string, softness: number, height: number): Swelling => [
  d(-1) + d(1),
  softness,
  height,
];

const BONES: readonly Swelling[] = [
  [oval(0, -40, 42, 24), 11, 7],
  paired((side) => oval(side * 31, 2, 22, 14), 5, -10),
  paired((side) => oval(side * 34, 3, 14, 9), 3, 4),
  paired((side) => `M${side * 24} 28L${side * 68} 10L${side * 64} 32L${side * 36} 42Z`, 5, 9),
  paired((side) => `M${side * 66} 40L${side * 38} 54L${side * 38} 80Z`, 6, -6),
  ['M-2 -2H2L5 36H-5Z', 3, 11],
  [oval(0, 36, 5.5, 6), 2.5, 8],
  paired((side) => oval(side * 9, 39, 4.5, 4), 1.5, 3),
  [oval(0, 64, 23, 14), 6, 5],
  [oval(0, 52, 2, 4), 1.5, -1.4],
  [oval(0, 96, 12, 6), 4, 4],
];
const SCOWL = paired(
  (side) => `M${side * 5} -2L${side * 6} -16L${side * 46} -38L${side * 66} -30L${side * 44} -22Z`,
  3,
  5,
);

function paint(): void {
  weave(110, '#b08880', 0.05);
  both(() => {
    haze(50, 34, 28, '#f04868', 0.5, 0.7);
    softly(3, () => fill('M9 10C12 -10 40 -24 70 -24C66 4 52 21 34 21Q18 20 9 10Z', '#8c2450'));
    softly(1.5, () => fill('M11 10C18 -8 42 -16 68 -17C58 -2 30 0 11 10Z', '#380c30'));
    fill(sliver([20, -3, 30, -11, 42, -14, 56, -14], 1.7), '#f0b050');
  });
  haze(0, 37, 11, '#f87888', 0.45);
  multiplied(() => {
    wash(linear(0, -74, 0, -34, '#906088', '#f0d8dc', '#ffffff'));
    softly(1, () => fill('M-9 43Q0 46 12 40Q13 48 4 51Q-4 49 -9 43Z', '#c8a0b8'));
  });
}

/** Her whole face, before it has eyes or a mouth. */
export function bust(isStern: boolean): void {
  sculpt(HEAD, IVORY, 32, {
    swellings: isStern ? [...BONES, SCOWL] : BONES,
    paint,
    ink: 4.5,
    glareFrom: [0, 0.95, -0.1],
  });
  both(() => {
    fill(sliver([2, 45, 5, 41, 8, 41, 11, 42.5], 1.5), '#38102c');
    stroke('M12 35Q15 39 12 42', alpha(CREASE, 0.7), 1.1);
  });
}
