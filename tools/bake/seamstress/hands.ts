// Her hands, as they are seen from afar. Each points to the right from its wrist.
import { at, fill, haze, solid, stroke } from '../kit/paint';
import { alpha, fogged } from '../kit/palette';
import { along, type Curve, lerp, oval, range, TAU, tube } from '../kit/paths';
import { limb } from './limbs';
import { GILT, goldThread, LINEN, sutures, VELVET } from './materials';

const SHADED = fogged(LINEN, '#6c54a8', 0.3);
const PALM = 'M-6 -12C16 -12 30 -27 50 -28Q68 -22 66 -4Q56 14 34 18Q14 12 -6 12Z';

const digit = (curve: Curve, radius: number) =>
  tube(
    curve,
    (t) => lerp(radius, 4.4, t) * Math.sqrt(1 - Math.max(0, (t - 0.9) / 0.1) ** 2 * 0.98),
  );

function joints(finger: Curve): void {
  stroke(sutures(finger, 3, 7, TAU / 4), alpha('#4c3488', 0.7), 1);
  const [x, y, heading] = along(finger, 0.93);
  at(x, y, heading, 1, () => fill(oval(0, 0, 7, 3.4), VELVET.base));
}

function thimble(finger: Curve): void {
  const [x, y, heading] = along(finger, 0.8);
  const dimples = () => {
    for (const i of range(12)) fill(oval(7 + (i >> 2) * 4.5, (i % 4) * 3.4 - 5, 0.9), GILT.shade);
    stroke('M3 -8V8', GILT.shade, 1.4);
  };
  at(x, y, heading, 1, () =>
    solid('M0 -8L18 -6Q25 0 18 6L0 8Z', GILT, 2, { ink: 3, detail: dimples }),
  );
}

/** The fingers run from the furthest to the nearest, which is of one piece with the palm and thumb. */
function hand(fingers: readonly Curve[], thumb: Curve): void {
  const index = fingers[3];
  for (const [place, finger] of fingers.slice(0, 3).entries())
    limb(digit(finger, 7 + place * 0.6), place < 2 ? SHADED : LINEN, 4, () => joints(finger));
  thimble(fingers[2]);
  limb(digit(index, 9.5), LINEN, 5, () => joints(index));
  limb(digit(thumb, 12.5), LINEN, 5, () => joints(thumb));
  limb(PALM, LINEN, 5, () => {
    haze(52, -14, 22, '#f0609c', 0.25);
    goldThread('M8 -2Q30 -4 52 -14', 1.3, [4, 5]);
  });
  bangle();
}

function bangle(): void {
  solid('M-9 -16Q-2 -18 6 -16Q10 0 6 16Q-2 18 -9 16Q-5 0 -9 -16Z', GILT, 3, {
    light: [0, -1],
    ink: 3,
  });
  solid(oval(1, 0, 4, 6), VELVET, 2, { ink: 2, rim: 1 });
}

export const pinching = () =>
  hand(
    [
      [36, -14, 52, -44, 66, -68, 98, -78],
      [44, -14, 74, -52, 100, -60, 130, -52],
      [48, -12, 88, -42, 116, -38, 136, -12],
      [50, -10, 88, -26, 106, -14, 117, 18],
    ],
    [14, 3, 44, 30, 76, 36, 113, 22],
  );

export const open = () =>
  hand(
    [
      [38, -16, 70, -38, 92, -52, 120, -54],
      [46, -14, 84, -30, 114, -38, 142, -30],
      [50, -10, 92, -16, 122, -14, 146, 2],
      [50, -2, 90, 2, 114, 10, 134, 32],
    ],
    [14, 4, 36, 26, 56, 40, 88, 56],
  );
