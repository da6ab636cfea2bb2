// The quilt, drawn up round three pairs of shoulders and pinned with her needle. About x = 0.
import { lerp, smoothstep } from '../../../game/core/maths';
import { at, atop, fill, inside, layer, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { between, box, oval, poly, type Spot } from '../kit/paths';
import { GILT } from '../seamstress/materials';
import { billow } from './billow';
import { collar, SHADOW } from './collar';
import { edgeOf, onRun, type Run, ribbon } from './runs';
import { lace } from './tailoring';

const SQUARES_TO_A_FOLD = 2;
export const PIN_EYE: Spot = [196, 496];

/** The creases of each side, from the left. Each runs from the collar to the ground. */
// biome-ignore format: a crease to a row reads as a table
const NEAR_SIDE: readonly Run[] = [
  [[44, 360], [-18, 384], [-36, 450], [-22, 526], [-44, 596]],
  [[50, 394], [18, 420], [20, 480], [52, 544], [24, 612]],
  [[110, 410], [104, 450], [128, 502], [140, 560], [114, 620]],
  [[176, 382], [196, 428], [230, 484], [226, 556], [218, 622]],
  [[214, 360], [280, 400], [316, 470], [318, 546], [340, 618]],
];
// biome-ignore format: a crease to a row reads as a table
const MIDDLE: readonly Run[] = [
  [[214, 286], [176, 316], [180, 380], [220, 440], [250, 520]],
  [[296, 310], [290, 350], [296, 400], [304, 450], [310, 520]],
  [[380, 270], [410, 310], [410, 380], [390, 450], [370, 520]],
];
// biome-ignore format: a crease to a row reads as a table
const FAR_SIDE: readonly Run[] = [
  [[396, 360], [346, 398], [310, 460], [300, 540], [310, 606]],
  [[440, 394], [424, 440], [398, 494], [410, 552], [432, 610]],
  [[512, 390], [536, 426], [526, 486], [512, 546], [544, 606]],
  [[540, 364], [596, 392], [610, 454], [596, 524], [630, 588]],
];
// biome-ignore format: each is one line
const [NEAR_COLLAR, MIDDLE_COLLAR, FAR_COLLAR]: readonly Run[] = [
  [[46, 318], [32, 366], [78, 406], [148, 396], [206, 360], [268, 390], [314, 460], [320, 546], [342, 622]],
  [[192, 250], [230, 288], [298, 302], [362, 282], [398, 236]],
  [[376, 346], [418, 386], [484, 398], [540, 370], [550, 320]],
];

/** `sunlit` is how squarely its left and its right edge face the sun. */
function side(creases: readonly Run[], sunlit: Spot): void {
  const folds = creases.length - 1;
  const foldAt = (across: number) => {
    const fold = Math.min(folds - 1, Math.floor(across * folds));
    return [fold, across * folds - fold];
  };
  const depthAt = (down: number) => lerp(0.5, 1.1, smoothstep(down, 0.05, 0.55));
  for (const edge of [creases[0], creases[folds]])
    fill(
      ribbon(edge, () => 3),
      INK,
    );
  billow({
    columns: folds * SQUARES_TO_A_FOLD,
    rows: 6,
    sunward: [-0.3, -0.3],
    place(across, down) {
      const [fold, share] = foldAt(across);
      const rounded = lerp(share, (1 - Math.cos(share * Math.PI)) / 2, depthAt(down) * 0.5);
      const [x, y] = between(onRun(creases[fold], down), onRun(creases[fold + 1], down), rounded);
      return [x, y + Math.sin(share * Math.PI) * lerp(4, 24, down)];
    },
    facing(across, down) {
      const [fold, share] = foldAt(across);
      const roundness = Math.cos((share - 0.2) * 3.4) * 0.62 - 0.2;
      const overshadowed = fold ? 1 - smoothstep(share, 0, 0.16) : 0;
      return (
        lerp(...sunlit, across) +
        (roundness - overshadowed) * depthAt(down) +
        lerp(0.34, -0.66, smoothstep(down, 0.15, 0.7))
      );
    },
  });
  for (const crease of creases.slice(1, -1))
    fill(
      ribbon(crease, (share) => Math.sin(share * 2.4) * 4.4),
      INK,
    );
  const ends = creases.map((crease) => crease[crease.length - 1]);
  layer(() => {
    for (const [i, end] of ends.slice(1).entries())
      lace(
        (share) => {
          const [x, y] = between(ends[i], end, share);
          return [x, y + Math.sin(share * Math.PI) * 24];
        },
        8,
        9,
      );
    atop(() =>
      wash(
        linear(-80, 0, 600, 0, alpha('#a04060', 0.3), alpha('#281458', 0.7), alpha('#281458', 0.8)),
      ),
    );
  });
}

/** The cloth is dragged into a dimple where the needle goes through. It is hidden on the side of +x. */
function pucker(): void {
  for (const turn of [-2.4, -0.8, 0.8, 2.4])
    at(0, 0, turn, 1, () => fill('M6 -2Q18 -4 30 3Q18 0 6 2Z', alpha(INK, 0.8)));
  fill(oval(-3, 0, 8, 13), INK);
}

/** It goes in at one side, under the hem, and comes out of the other. */
function pin(): void {
  const shaft = 'M-20 0C-20 -14 8 -12 30 -7L190 -5.4L256 0L190 5.4L30 7C8 12 -20 14 -20 0Z';
  const [entry, exit] = [72, 156];
  const holes = (draw: () => void) => {
    at(entry, 0, 0, 1, draw);
    at(exit, 0, 0, [-1, 1], draw);
  };
  at(...PIN_EYE, -0.14, 1.1, () => {
    holes(pucker);
    inside(box(-60, -40, entry + 60, 80) + box(exit, -40, 140, 80), () => {
      at(2, 9, 0, 1, () => fill(shaft, SHADOW));
      solid(shaft, GILT, 4, { light: [0, -1], ink: 4.4 });
      fill(oval(2, 0, 14, 3.4), INK);
    });
    holes(() => {
      fill(box(-7, -7, 7, 14), alpha(INK, 0.45));
      stroke('M-3 -14Q5 0 -3 14', INK, 6);
      stroke('M0 -14Q8 0 0 14', '#e88868', 2.6);
    });
  });
}

/** A shoulder shades whatever is behind it. */
function shoulder(creases: readonly Run[], sunlit: Spot): void {
  const outline = poly([
    ...creases.map(([top]) => top),
    ...edgeOf(creases[creases.length - 1], () => 0),
    ...edgeOf(creases[0], () => 0).reverse(),
  ]);
  atop(() => lit('#14042c', 26, () => fill(outline, INK)));
  side(creases, sunlit);
}

export function wrapMiddle(): void {
  side(MIDDLE, [0.3, -0.1]);
  collar(MIDDLE_COLLAR, 0.5);
}

export function wrapRight(): void {
  shoulder(FAR_SIDE, [0.5, -0.1]);
  collar(FAR_COLLAR, 0.5);
}

export function wrapLeft(): void {
  shoulder(NEAR_SIDE, [1, 0.15]);
  collar(NEAR_COLLAR, 0.28);
  atop(() => wash(linear(200, 430, 240, 660, alpha('#180c40', 0), alpha('#180c40', 0.42))));
  pin();
}
