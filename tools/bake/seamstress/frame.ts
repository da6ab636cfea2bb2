// The embroidery frame that the arena is laced into. Only its right half is drawn.
import { fill, linear, solid, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { box, line, oval, range, star } from '../kit/paths';
import { GILT, goldThread, NIGHT, OUTLINE, VELVET, WALNUT } from './materials';

const TOP_LIT = { light: [0, -1] };

/** The finished work is wound on it. */
export function roller(): void {
  solid(box(-8, -9, 336, 18), WALNUT, 5, TOP_LIT);
  const embroidery = () => {
    for (const i of range(13)) {
      fill(star(i * 24, 0, 8), GILT.shade);
      stroke(`M${i * 24 + 9} -3l6 6m-6 0l6 -6`, GILT.shade, 1.4);
    }
    goldThread('M0 -12H300M0 12H300', 1.4, [5, 4]);
    fill(
      box(-8, -18, 320, 36),
      linear(
        0,
        -18,
        0,
        18,
        alpha(NIGHT, 0.3),
        alpha(NIGHT, 0),
        alpha(NIGHT, 0.25),
        alpha(NIGHT, 0.75),
      ),
    );
  };
  solid('M-8 -17H300Q307 0 300 17H-8Z', { ...VELVET, base: '#400c34' }, 3, {
    ...TOP_LIT,
    detail: embroidery,
  });
  solid('M308 -24H338Q343 0 338 24H308Q304 0 308 -24Z', WALNUT, 6, TOP_LIT);
  solid(oval(323, 0, 9), GILT, 3);
  stroke('M318 -3L328 3', GILT.shade, 2);
}

/** About the middle of the bar, which is 23 pixels outside the arena's wall. */
export function upright(): void {
  solid(box(-7, -220, 18, 432), WALNUT, 6, { light: [-1, 0] });
  const holes = range(15).map((i) => -196 + i * 28);
  for (const y of holes) fill(oval(2, y, 3), OUTLINE);
  goldThread(
    line(
      holes.flatMap((y) => [
        [-22, y - 14],
        [2, y],
      ]),
    ),
    1.6,
  );
  solid('M-11 206H15L18 222H-14Z', GILT, 4);
}
