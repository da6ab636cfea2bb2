import { shift, type Transform, turn } from '../../../../game/body/transform';
import { add, type V3 } from '../../../../game/body/vector';
import type { Random } from '../../../../game/core/random';
import { type Platform, STEP } from '../../../../game/storm/arena';
import type { Shape } from '../../../engine/graphics/shapes/surface';
import { block, site, vary } from '../../../engine/world/blocks';

/** Courses of uneven stones that face +z, and lean back as they rise. */
export function stonework(
  frame: Transform,
  width: number,
  courses: number,
  size: number,
  random: Random,
): Shape[] {
  const stones = block(shift(frame, [0, 0, -size]), [width, courses * size, size], 0x34323a);
  for (let row = 0; row < courses; row++) {
    for (let x = -width / 2; x < width / 2; ) {
      const long = size * random.between(1.2, 2.4);
      const face = turn(
        shift(frame, [x + long / 2, (row + 0.5) * size, (-size * 0.5 * row) / courses]),
        [0, 86, 0],
      );
      stones.push(
        ...block(
          face,
          [long - 0.02, size * random.between(0.14, 0.26), size - 0.02],
          vary(0x85828a, random, 0.3),
          { batter: size * 0.1, isFlagstone: true },
        ),
      );
      x += long;
    }
  }
  return stones;
}

export interface Paving {
  /** The least and most of each, in metres. */
  readonly widths: readonly [number, number];
  readonly depths: readonly [number, number];
  paintAt(x: number, z: number): number;
}

/** Rows of flagstones or planks, whose tops are at a platform's height. */
export function pave(
  { x: middleX, z: middleZ, halfWidth, halfDepth, steps }: Platform,
  { widths, depths, paintAt }: Paving,
  random: Random,
): Shape[] {
  const stones: Shape[] = [];
  for (let z = -halfDepth; z < halfDepth - 0.05; ) {
    const depth = Math.min(random.between(...depths), halfDepth - z);
    for (let x = -halfWidth; x < halfWidth - 0.05; ) {
      const width = Math.min(random.between(...widths), halfWidth - x);
      const [atX, atZ] = [middleX + x + width / 2, middleZ + z + depth / 2];
      const frame = site(atX, steps * STEP.rise - 0.02, atZ, random.spread(0.5 / width));
      const size: V3 = [width - 0.008, random.between(0.023, 0.03), depth - 0.008];
      stones.push(
        ...block(frame, size, vary(paintAt(atX, atZ), random, 0.2), {
          batter: 0.013,
          isFlagstone: true,
        }),
      );
      x += width;
    }
    z += depth;
  }
  return stones;
}

/** The steps of a platform, where the rules have them. `paintOf` is given each from the lowest. */
export function terrace(
  { x, z, halfWidth, halfDepth, steps }: Platform,
  paintOf: (step: number) => number,
): Shape[] {
  return Array.from({ length: steps }, (_, step) => {
    const out = (steps - step - 0.5) * STEP.tread;
    const size: V3 = [(halfWidth + out) * 2, STEP.rise, (halfDepth + out) * 2];
    const paint = paintOf(step);
    // A dark riser under a nosing, so that steps still read in flat light.
    return [
      ...block(site(x, step * STEP.rise, z), add(size, [-0.06, -0.04, -0.06]), paint, {
        shade: (_u, v) => 0.7 - 0.45 * v,
      }),
      ...block(site(x, (step + 1) * STEP.rise - 0.045, z), [size[0], 0.045, size[2]], paint, {
        batter: 0.01,
        shade: () => 1.1,
      }),
    ];
  }).flat();
}
