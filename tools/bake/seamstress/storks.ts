// The moving parts of her scissor storks. Each looks to the left.
import { BEAK } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, fill, haze, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { oval, range, star } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BULLION, STEEL } from './glazes';
import { BLUSH, FURY, GILT, OUTLINE } from './materials';
import { feather, jewel, type Plumage } from './plumage';

/** One ring of the neck, about its middle. The head is to the right, and the throat above. */
export function neckPlate({ coat }: Plumage): void {
  const hem = 'M-14 -27Q-28 -20 -15 -9Q-34 0 -15 9Q-28 20 -14 27';
  const plate = `${hem}L18 23V-23Z`;
  const round = [
    FURY,
    BLUSH,
    coat.gleam,
    coat.colour,
    coat.colour,
    coat.shadows[1],
    coat.shadows[0],
  ];
  stroke(plate, OUTLINE, 3.4);
  fill(plate, linear(0, -27, 0, 29, ...round));
  at(2, 0, 0, 0.97, () => stroke(hem, GILT.base, 2.6));
  stroke('M-15 -9H-4M-15 9H-4', alpha(OUTLINE, 0.6), 1.2);
  at(2, 24, 2.6, 1, () => sculpt('M-4 -6Q14 -8 28 0Q12 6 -4 6Z', BULLION, 4, { ink: 3 }));
}

/** About the screw that its beak turns on. */
export function storkHead({ coat, rows }: Plumage): void {
  for (const i of range(4))
    at(22, -24, -1.05 - i * 0.26, 1, () => feather(66 - i * 7, 7, rows[i % 2 ? 3 : 1]));
  const skull =
    'M-20 -14C-4 -22 6 -40 34 -40C62 -40 76 -18 72 4C68 28 44 34 24 28C8 24 -4 18 -20 14Q-10 0 -20 -14Z';
  lit(OUTLINE, 10, () => fill(skull, OUTLINE));
  sculpt(skull, coat, 20, {
    ink: 5,
    glareFrom: [-0.5, 0.85, 0.05],
    paint() {
      fill('M-12 -6Q20 -22 70 -28Q52 -12 44 0Q24 12 -12 2Z', '#200828');
      stroke('M34 20q10 4 16 -4q10 2 14 -8', GILT.shade, 1.6);
    },
  });
  lit(FURY, 8, () =>
    fill(
      'M12 -6L48 -20Q44 4 26 2Q18 0 12 -6Z',
      radial(31, -7, 17, '#ffffff', '#ff4060', '#c80830'),
    ),
  );
  fill(oval(30, -6, 2.2, 7), OUTLINE);
  sculpt('M2 -8Q22 -30 66 -36Q50 -20 30 -13Z', BULLION, 4, { ink: 3 });
  jewel(-6, 2, 8);
}

/** The upper blade, about its screw. */
export function beakBlade(): void {
  const { length } = BEAK;
  const shape = `M8 -19C-30 -22 ${-length * 0.7} -13 ${-length} 1L8 2Z`;
  sculpt(shape, STEEL, 4, {
    ink: 4.2,
    paint() {
      wash(linear(0, -18, 0, 2, '#ffffff', '#dce8ff', '#6870b0'));
      haze(-length, 0, 60, FURY, 0.6);
      fill('M10 -24H-34L-22 -12L-30 4H10Z', GILT.base);
    },
  });
  lit(FURY, 5, () => stroke(`M-20 1H${4 - length}`, BLUSH, 1.8));
  fill(star(-52, -14, 11), '#ffffff');
}
