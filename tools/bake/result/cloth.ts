// How a flat drawing is made to hang.
import { atop, fill, g, paintCanvas, using } from '../kit/paint';
import { alpha } from '../kit/palette';
import { box, range, type Spot } from '../kit/paths';
import type { Box } from '../kit/picture';

/** Both of a place's shares run from 0 to 1: across the flat cloth, and down it. */
export interface Hang {
  place(across: number, down: number): Spot;
  /** From -1 in the depth of a fold to 1 on its ridge. */
  relief(across: number, down: number): number;
  readonly light: string;
  readonly shadow: string;
}

const CELLS = { across: 200, down: 90 };
/** Each cell is laid over its neighbours, so that no crack shows between them. */
const OVERLAP = 1.8;
const FLAT_DENSITY = 1.8;

function eachCell(visit: (across: number, down: number) => void): void {
  for (const row of range(CELLS.down))
    for (const column of range(CELLS.across)) visit(column / CELLS.across, row / CELLS.down);
}

function shading({ relief, light, shadow }: Hang): HTMLCanvasElement {
  return paintCanvas([0, 0, CELLS.across, CELLS.down], 1, () =>
    eachCell((across, down) => {
      const height = relief(across, down);
      fill(
        box(across * CELLS.across, down * CELLS.down, 1, 1),
        height > 0 ? alpha(light, height * 0.5) : alpha(shadow, -height),
      );
    }),
  );
}

/** Paints `draw` flat, within `flat`, and then hangs it. */
export function hang(flat: Box, draw: () => void, how: Hang): void {
  const cloth = paintCanvas(flat, FLAT_DENSITY, () => {
    draw();
    atop(() => g.drawImage(shading(how), ...flat));
  });
  const [step, drop] = [1 / CELLS.across, 1 / CELLS.down];
  eachCell((across, down) => {
    const [x, y] = how.place(across, down);
    const [right, below] = [how.place(across + step, down), how.place(across, down + drop)];
    const { width, height } = cloth;
    const cell: Box = [
      across * width,
      down * height,
      step * width * OVERLAP,
      drop * height * OVERLAP,
    ];
    using({ imageSmoothingQuality: 'low' }, () => {
      g.transform(right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y);
      g.drawImage(cloth, ...cell, 0, 0, OVERLAP, OVERLAP);
    });
  });
}
