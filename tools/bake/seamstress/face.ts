// Her face, about the bridge of her nose. Its eyes are holes, so that the irises can move behind them.
import { EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, erased, fill, inside, radial, solid, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { type Curve, cubic, line, oval, polar, range, TAU, tube } from '../kit/paths';
import { softly } from '../minder/materials';
import { bust } from './features';
import { crown, fringe } from './hair';
import { FURY, GILT, goldThread, OUTLINE, sliver, sutures, type Wear } from './materials';

export { mouth } from './mouth';

const OPENING = 'M12 11C19 -4 42 -10 58 -7C55 13 32 20 12 11Z';
const LASH_LINE = [10, 13, 18, -5, 42, -9, 65, -10];
const TEAR_TRACK = [40, 20, 44, 32, 44, 42, 41, 54];
const IRIS_RADIUS = 10.5;

function lashes(edge: readonly number[], way: number): void {
  fill(
    tube(edge, (t) => 0.8 + Math.sin(t ** 1.5 * Math.PI) * 2),
    OUTLINE,
  );
  for (const i of range(4)) {
    const [x, y] = [44 + i * 5, way < 0 ? -7 - i : 12 - i * i * 0.7];
    fill(
      tube([x, y, x + 4, y + way, x + 7, y + way * 3, x + 9, y + way * 7], (t) => 1.5 * (1 - t)),
      OUTLINE,
    );
  }
}

/** Her brows knit as she comes undone. */
const BROWS = [
  [9, -15, 24, -22, 44, -40, 65, -26],
  [7, -9, 24, -16, 44, -40, 66, -30],
  [6, -4, 22, -12, 44, -39, 66, -31],
];

function eyeSurround(brow: readonly number[]): void {
  stroke(OPENING, OUTLINE, 3);
  erased(() => fill(OPENING, OUTLINE));
  inside(OPENING, () => softly(1.2, () => stroke(cubic(LASH_LINE), alpha(OUTLINE, 0.5), 8)));
  lashes(LASH_LINE, -1);
  fill(
    tube(brow, (t) => Math.sin((t * 0.86 + 0.14) * Math.PI) * 3.2),
    OUTLINE,
  );
}

function tears(side: number): void {
  const track = side < 0 ? TEAR_TRACK : TEAR_TRACK.map((each, i) => (i % 2 ? 9 + each / 2 : each));
  goldThread(cubic(track), 2, [5, 5]);
  const drop = 'M0 -7C3 -1 5 2 5 5A5 5 0 0 1 -5 5C-5 2 -3 -1 0 -7Z';
  at(track[6], track[7] + 6, 0, 0.85, () => solid(drop, GILT, 2, { ink: 2, rim: 1 }));
}

/** A seam has opened under its gold stitches, and the light that she is stuffed with shows. */
function openSeam(seam: Curve, width: number, stitches: number): void {
  softly(2, () => fill(sliver(seam, width + 2.6), alpha('#702858', 0.6)));
  fill(sliver(seam, width + 1), '#38082c');
  fill(sliver(seam, width * 0.5), FURY);
  goldThread(sutures(seam, stitches, width + 2.6), 1.3);
}

export function face(wear: Wear): void {
  bust(true);
  both((side) => {
    eyeSurround(BROWS[wear]);
    if (side < 0) tears(side);
  });
  if (wear > 0) openSeam([6, -66, 14, -52, 2, -42, 8, -22], 1 + wear * 0.7, 4);
  if (wear === 2) openSeam([50, 16, 56, 38, 42, 56, 43, 82], 2.4, 6);
  fringe(wear);
  crown(wear);
}

export const sockets = () =>
  both(() =>
    fill(oval(36, 3, 29, 19), radial(EYE.x, EYE.y + 4, 27, '#ffffff', '#fff0ec', '#b080b0')),
  );

export function iris(): void {
  const round = oval(0, 0, IRIS_RADIUS);
  fill(round, radial(0, 4, 14, '#fff0a0', '#ffb030', '#e02860', '#600c40'));
  for (const i of range(18))
    stroke(line([5, 10].map((r) => polar(0, 0, r, (i * TAU) / 18))), alpha('#801030', 0.35), 0.6);
  stroke(round, '#28041c', 1.6);
  fill(oval(0, 0, 3.6, 4.6), OUTLINE);
  fill(oval(-3.6, -2.4, 2.1), '#ffffff');
}
