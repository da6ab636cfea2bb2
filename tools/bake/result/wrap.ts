// The quilt, drawn up round three pairs of shoulders and pinned with her needle. About x = 0.
import { lerp, QUARTER_TURN, smoothstep } from '../../../game/core/maths';
import { at, atop, fill, layer, linear, lit, solid, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, between, line, oval, polar, poly, range, type Spot } from '../kit/paths';
import { type Glaze, sculpt } from '../minder/sculpt';
import { GILT, goldThread } from '../seamstress/materials';
import { billow } from './billow';
import { lace } from './tailoring';

/** A line that passes smoothly through its points. */
type Run = readonly Spot[];

const SQUARES_TO_A_FOLD = 2;
const STEPS = 90;
const SHADOW = alpha('#1c0838', 0.6);
export const PIN_EYE: Spot = [196, 474];

/** The creases of each side, from the left. Each runs from the collar to the ground. */
// biome-ignore format: a crease to a row reads as a table
const NEAR_SIDE: readonly Run[] = [
  [[10, 330], [-62, 356], [-106, 420], [-124, 510], [-230, 590]],
  [[14, 374], [-28, 410], [-46, 474], [-40, 550], [-120, 630]],
  [[90, 380], [86, 434], [62, 498], [66, 570], [14, 650]],
  [[164, 340], [168, 414], [156, 494], [172, 578], [140, 660]],
  [[232, 358], [240, 428], [258, 504], [266, 580], [290, 660]],
  [[276, 384], [326, 432], [346, 506], [384, 580], [470, 650]],
];
// biome-ignore format: a crease to a row reads as a table
const FAR_SIDE: readonly Run[] = [
  [[250, 380], [280, 430], [300, 500], [320, 580], [340, 660]],
  [[352, 334], [376, 410], [392, 490], [432, 574], [500, 660]],
  [[470, 376], [504, 420], [512, 484], [540, 560], [640, 640]],
  [[500, 330], [572, 362], [606, 430], [650, 520], [860, 590]],
];
// biome-ignore format: each is one line
const [NEAR_HEM, FAR_HEM]: readonly Run[] = [
  [[16, 290], [-8, 344], [42, 388], [116, 374], [172, 334], [226, 350], [284, 388], [330, 440], [348, 508], [386, 580], [470, 650]],
  [[240, 388], [296, 356], [346, 326], [396, 362], [462, 378], [512, 350], [506, 296]],
];

const LINING: Glaze = {
  colour: '#2878a0',
  shadows: ['#383068', '#7060a8', '#c0b8d8'],
  rim: '#ffd078',
  gleam: '#78c0c8',
};

function onRun(run: Run, share: number): ReturnType<typeof along> {
  const reach = share * (run.length - 1);
  const leg = Math.min(run.length - 2, Math.floor(reach));
  const [a, b, c, d] = [
    run[leg - 1] ?? run[leg],
    run[leg],
    run[leg + 1],
    run[leg + 2] ?? run[leg + 1],
  ];
  const handle = (from: Spot, back: Spot, on: Spot) =>
    from.map((n, axis) => n + (on[axis] - back[axis]) / 6);
  return along([...b, ...handle(b, a, c), ...handle(c, d, b), ...c], reach - leg);
}

function beside(run: Run, share: number, offset: number): Spot {
  const [x, y, heading] = onRun(run, share);
  return polar(x, y, offset, heading + QUARTER_TURN);
}

const edgeOf = (run: Run, offset: (share: number) => number) =>
  range(STEPS + 1).map((i) => beside(run, i / STEPS, offset(i / STEPS)));
const ribbon = (run: Run, radius: (share: number) => number) =>
  poly([...edgeOf(run, radius), ...edgeOf(run, (share) => -radius(share)).reverse()]);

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
    rows: 7,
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
      return lerp(...sunlit, across) + (roundness - overshadowed) * depthAt(down) - down * 0.6;
    },
  });
  for (const crease of creases.slice(1, -1))
    fill(
      ribbon(crease, (share) => Math.sin(share * 2.4) * 3.4),
      INK,
    );
}

function crossStitches(run: Run): string {
  const count = (run.length - 1) * 3;
  const stitch = (i: number, lean: number) =>
    line([beside(run, (i + 0.25) / count, lean), beside(run, (i + 0.75) / count, -lean)]);
  return range(count)
    .map((i) => stitch(i, 6) + stitch(i, -6))
    .join('');
}

/** The quilt's edge, turned back to show its lining and its lace. */
function hem(run: Run): void {
  const band = ribbon(run, (share) => 15 + Math.sin(share * run.length * 4) * 1.2);
  atop(() => at(5, 24, 0, 1, () => fill(band, SHADOW)));
  layer(() => {
    lace((share) => beside(run, share, 20), run.length * 4, 10.5);
    sculpt(band, LINING, 12);
    goldThread(crossStitches(run), 2);
    atop(() =>
      wash(
        linear(
          -20,
          300,
          460,
          560,
          alpha('#ffa040', 0.08),
          alpha('#603080', 0.1),
          alpha('#301860', 0.6),
        ),
      ),
    );
  });
}

/** It goes in under the hem, and its point comes out beyond. */
function pin(): void {
  const shaft = 'M-20 0C-20 -13 8 -11 30 -6L170 -4.4L236 0L170 4.4L30 6C8 11 -20 13 -20 0Z';
  at(...PIN_EYE, -0.14, 1.1, () => {
    atop(() => at(2, 8, 0, 1, () => fill(shaft, SHADOW)));
    lit('#ffb040', 10, () => fill(shaft, GILT.base));
    solid(shaft, GILT, 4, { light: [0, -1], ink: 4.4 });
    fill(oval(2, 0, 14, 3.4), INK);
  });
}

export function wrap(): void {
  side(FAR_SIDE, [0.4, -0.25]);
  hem(FAR_HEM);
  atop(() =>
    at(24, 4, 0, 1, () =>
      fill(
        ribbon(NEAR_HEM.slice(6), () => 20),
        SHADOW,
      ),
    ),
  );
  side(NEAR_SIDE, [1, 0.15]);
  pin();
  hem(NEAR_HEM);
}
