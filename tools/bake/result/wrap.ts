// The quilt, drawn up round three pairs of shoulders and pinned with her needle. About x = 0.
import { lerp, smoothstep } from '../../../game/core/maths';
import { at, atop, fill, lit, solid, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import {
  along,
  between,
  type Curve,
  cubic,
  line,
  oval,
  polar,
  range,
  type Spot,
  tube,
} from '../kit/paths';
import { rod } from '../minder/materials';
import { type Glaze, sculpt } from '../minder/sculpt';
import { GILT } from '../seamstress/materials';
import { billow } from './billow';

const SQUARES_TO_A_FOLD = 2;
const SHADOW = '#1c0838';
export const PIN_EYE: Spot = [176, 462];

/** The creases of each side, from the left. Each runs from the collar to the ground. */
const NEAR_SIDE: readonly Curve[] = [
  [-20, 326, -140, 340, -60, 520, -270, 590],
  [24, 366, -60, 400, -10, 540, -150, 630],
  [112, 384, 50, 450, 70, 560, -20, 650],
  [196, 398, 180, 470, 190, 570, 140, 660],
  [250, 410, 290, 480, 290, 580, 310, 660],
  [280, 410, 360, 460, 380, 570, 480, 650],
];
const FAR_SIDE: readonly Curve[] = [
  [250, 410, 290, 480, 300, 560, 340, 660],
  [370, 388, 420, 450, 430, 560, 500, 660],
  [470, 372, 545, 420, 520, 550, 660, 640],
  [540, 318, 650, 340, 580, 520, 880, 580],
];

const FLEECE: Glaze = {
  colour: '#fff0d4',
  shadows: ['#583878', '#a06898', '#f8c0a8'],
  rim: '#ffd890',
  gleam: '#fff8e4',
};

/** `sunlit` is how squarely its left and its right edge face the sun. */
function side(creases: readonly Curve[], sunlit: Spot): void {
  const folds = creases.length - 1;
  const foldAt = (across: number) => {
    const fold = Math.min(folds - 1, Math.floor(across * folds));
    return [fold, across * folds - fold];
  };
  const depthAt = (down: number) => lerp(0.35, 1, smoothstep(down, 0.05, 0.55));
  stroke(cubic(creases[0]) + cubic(creases[folds]), INK, 6);
  billow({
    columns: folds * SQUARES_TO_A_FOLD,
    rows: 6,
    sunward: [-0.3, -0.26],
    place(across, down) {
      const [fold, share] = foldAt(across);
      const rounded = lerp(share, (1 - Math.cos(share * Math.PI)) / 2, depthAt(down) * 0.5);
      const [x, y] = between(along(creases[fold], down), along(creases[fold + 1], down), rounded);
      return [x, y + Math.sin(share * Math.PI) * lerp(4, 24, down)];
    },
    facing(across, down) {
      const [fold, share] = foldAt(across);
      const roundness = Math.cos((share - 0.2) * 3.4) * 0.62 - 0.2;
      const overshadowed = fold ? 1 - smoothstep(share, 0, 0.16) : 0;
      return lerp(...sunlit, across) + (roundness - overshadowed) * depthAt(down) - down * 0.2;
    },
  });
  for (const crease of creases.slice(1, -1))
    fill(
      tube(crease, (t) => Math.sin(t * 2.4) * 2.6),
      INK,
    );
}

/** The quilt's edge, turned back to show its lining. */
function collar(curve: Curve, radius: (t: number) => number, tucks: number): void {
  const rim = (t: number, share: number) => {
    const [x, y, heading] = along(curve, t);
    return polar(x, y, radius(t) * share, heading + Math.PI / 2);
  };
  const spots = range(tucks + 1).map((i) => along(curve, i / tucks));
  const puffs = spots.map((spot, i) => rod(spot, [spot[0] + 0.1, spot[1]], radius(i / tucks)));
  const outline = tube(curve, (t) => radius(t) * 0.9) + puffs.join('');
  const gathers = range(tucks).map((i) =>
    rod(rim((i + 0.5) / tucks, -1), rim((i + 0.5) / tucks, 1), 2),
  );
  atop(() => at(7, 13, 0, 1, () => fill(outline, alpha(SHADOW, 0.62))));
  sculpt(outline, FLEECE, 17, {
    swellings: [[gathers.join(''), 3, -7]],
    ink: 5,
    paint() {
      for (const share of [-0.55, 0.55])
        stroke(line(range(41).map((i) => rim(i / 40, share))), '#d03050', 1.8, [6, 5]);
    },
  });
}

export const collarBehind = () => collar([-14, 322, -10, 230, 530, 220, 540, 314], () => 24, 14);

function pin(): void {
  at(...PIN_EYE, -0.36, 1, () => {
    const shaft = 'M-20 0C-20 -13 8 -11 30 -6L150 -4L206 0L150 4L30 6C8 11 -20 13 -20 0Z';
    atop(() => at(2, 8, 0, 1, () => fill(shaft, alpha(SHADOW, 0.6))));
    lit('#ffb040', 10, () => fill(shaft, GILT.base));
    solid(shaft, GILT, 4, { light: [0, -1], ink: 4.4 });
    fill(oval(2, 0, 14, 3.4), INK);
  });
}

export function wrap(): void {
  side(FAR_SIDE, [0.1, -0.4]);
  collar([540, 318, 530, 410, 370, 370, 250, 424], () => 25, 9);
  atop(() => at(26, 4, 0, 1, () => stroke(cubic(NEAR_SIDE[5]), alpha(SHADOW, 0.6), 44)));
  side(NEAR_SIDE, [0.8, 0.05]);
  collar([470, 650, 380, 570, 370, 470, 284, 420], (t) => lerp(16, 23, t), 9);
  collar([284, 420, 180, 364, 0, 420, -18, 324], (t) => lerp(24, 27, t), 10);
  pin();
}
