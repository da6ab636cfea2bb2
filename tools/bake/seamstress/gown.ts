// Her gown, as she wears it at her frame. Each sleeve is drawn from its shoulder, as on the right.
import { CUFFS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, fill, haze, inside, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { type Curve, mirrored, range, star } from '../kit/paths';
import { type Joint, jointed, rounded, roundOff } from './anatomy';
import { FURY, GILT, goldThread, OUTLINE, sliver, VELVET } from './materials';

const SILK: Tone = {
  base: '#3c1478',
  shade: '#10062c',
  rim: '#e4d8ff',
  under: '#f040a0',
  ink: OUTLINE,
};
const SHEEN = '#a060f0';

/** Each fold is a hollow, with a ridge above it that takes the light. */
function silk(shape: string, folds: readonly Curve[], more = () => {}): void {
  const detail = () => {
    for (const fold of folds) {
      at(0, -5, 0, 1, () => fill(sliver(fold, 3.4), alpha(SHEEN, 0.75)));
      fill(sliver(fold, 3.6), SILK.shade);
    }
    more();
    at(0, -4, 0, 1, () =>
      inside(shape, () => at(0, 4, 0, 1, () => roundOff(shape, '#484078', 34))),
    );
  };
  solid(shape, SILK, 20, { light: [0, -1], rim: 3.4, ink: 6, detail });
}

function armlet([x, y, radius]: Joint, heading: number): void {
  at(x, y, heading, 1, () => {
    const band = `M-5 ${-radius}h10q12 ${radius} 0 ${radius * 2}h-10q12 ${-radius} 0 ${-radius * 2}Z`;
    solid(band, GILT, 4, { light: [0, -1], ink: 4 });
  });
}

function brocade(): void {
  for (const i of range(160)) {
    const [row, column] = [Math.floor(i / 20), i % 20];
    fill(star(column * 22 + (row % 2) * 11, row * 17 - 30, 3.4, 4.6), alpha(GILT.base, 0.3));
  }
}

export function upperSleeve(): void {
  const arm = rounded([
    [60, 4, 34],
    [170, 18, 35],
    [280, 46, 24],
    [398, 90, 24],
    [372, 46, 35],
    [...CUFFS.upper, 22],
  ]);
  const folds = [
    [120, 0, 170, -4, 220, 24, 280, 36],
    [130, 22, 180, 20, 220, 44, 290, 54],
    [300, 40, 324, 40, 344, 50, 366, 70],
    [318, 22, 340, 22, 360, 34, 380, 50],
  ];
  silk(jointed(arm), folds, brocade);
  const slashes = [-26, -4, 20].map(
    (y): Curve => [-10, y * 0.2 + 16, 20, y, 70, y, 118, y * 0.5 + 14],
  );
  silk('M-30 30C-10 -20 60 -50 122 -18V40C80 56 0 56 -30 30Z', slashes, () => {
    for (const slash of slashes) fill(sliver(slash, 2), VELVET.base);
  });
  armlet([120, 11, 34], 0.14);
}

export function lowerSleeve(): void {
  const arm = rounded([
    [0, 0, 38],
    [100, -12, 36],
    [180, -14, 25],
    [280, -26, 25],
    [252, 10, 32],
    [...CUFFS.lower, 21],
  ]);
  const folds = [
    [30, -12, 80, -24, 130, -8, 180, -10],
    [190, 4, 210, -6, 230, -10, 254, -10],
  ];
  silk(jointed(arm), folds, () => {
    brocade();
    wash(linear(30, 0, 150, 0, alpha(OUTLINE, 0.8), alpha(OUTLINE, 0)));
    haze(190, 70, 70, FURY, 0.4);
  });
  armlet([104, -11, 33], 0);
}

/** About the foot of her throat. */
export function bodice(): void {
  silk(mirrored('M0 -40L70 -40Q120 -4 200 -4L210 66L0 66'), []);
  both(() => {
    goldThread('M190 6Q130 50 60 56', 2);
    stroke('M176 0Q120 38 60 44', GILT.shade, 2, [2, 6]);
  });
}
