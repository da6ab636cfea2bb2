// Quilting seen from close by: every square is a cushion, and the light falls on it in hard bands.
import { lerp, smoothstep } from '../../../game/core/maths';
import { rgb } from '../../../renderer/engine/graphics/palette';
import { at, g, paintCanvas } from '../kit/paint';
import { range, type Spot } from '../kit/paths';
import type { Box } from '../kit/picture';
import { pixelsOf } from '../minder/relief';
import { hang } from './cloth';
import { heirloomPatch, PATCH } from './patches';

/** Both of a place's shares run from 0 to 1: across the flat cloth, and down it. */
export interface Billow {
  readonly columns: number;
  readonly rows: number;
  place(across: number, down: number): Spot;
  /** From -1, turned right away from the sun, to 1, full in it. */
  facing(across: number, down: number): number;
  /** How much more the right and the lower side of each square face the sun. */
  readonly sunward: Spot;
}

/** From the darkest: where a band starts, what it multiplies a dye by, and what it adds. */
const BANDS = (
  [
    [-9, '#1c1630', '#140a34'],
    [-0.55, '#302450', '#180a40'],
    [-0.08, '#884060', '#2c0c3c'],
    [0.3, '#f0b088', '#40140c'],
    [0.86, '#e0c890', '#804020'],
  ] as const
).map(([from, times, plus]) => ({ from, times: rgb(times), plus: rgb(plus) }));
const BAND_EDGE = 0.025;

/** The slope of a cushion, from -1 at one seam to 1 at the next. */
function cushion(squares: number): number {
  const offset = (squares % 1) * 2 - 1;
  return lerp(offset, offset ** 5, 0.6);
}

function shade({ data, width, height }: ImageData, { columns, rows, facing, sunward }: Billow) {
  for (let i = 0; i < width * height; i++) {
    const [across, down] = [(i % width) / width, Math.floor(i / width) / height];
    const [x, y] = [cushion(across * columns), cushion(down * rows)];
    const light = facing(across, down) + x * sunward[0] + y * sunward[1] - (x * x + y * y) * 0.22;
    const next = BANDS.filter(({ from }) => from - BAND_EDGE < light).length - 1;
    const [dark, pale] = [BANDS[Math.max(0, next - 1)], BANDS[next]];
    const share = smoothstep(light, pale.from - BAND_EDGE, pale.from + BAND_EDGE);
    for (let channel = 0; channel < 3; channel++)
      data[i * 4 + channel] =
        data[i * 4 + channel] * lerp(dark.times[channel], pale.times[channel], share) +
        lerp(dark.plus[channel], pale.plus[channel], share) * 255;
  }
}

export function billow(how: Billow): void {
  const flat: Box = [0, 0, how.columns * PATCH, how.rows * PATCH];
  const cloth = paintCanvas(flat, 1.8, () => {
    for (const row of range(how.rows))
      for (const column of range(how.columns))
        at((column + 0.5) * PATCH, (row + 0.5) * PATCH, 0, 1, () => heirloomPatch(column, row));
  });
  const image = pixelsOf(cloth);
  shade(image, how);
  cloth.getContext('2d')?.putImageData(image, 0, 0);
  hang(flat, () => g.drawImage(cloth, ...flat), {
    place: how.place,
    relief: () => 0,
    light: '#ffffff',
    shadow: '#000000',
  });
}
