// The quilt by night, a piece at a time, so that it stays sharp however near it comes. About x = 0.
import { clamp } from '../../../game/core/maths';
import { fill, inside, stroke } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { between, lerp, line, polar, poly, range, type Spot, TAU } from '../kit/paths';

/** Spires, swords, shadows and road: a ground, a figure and a shadow for each. */
const DYES = [
  ['#109888', '#78e8c0', '#081c44'],
  ['#3060d8', '#90c8ff', '#100c4c'],
  ['#c02860', '#ff90a8', '#280844'],
  ['#ffb020', '#fff0a0', '#48084c'],
];
const [NIGHT, LAMP] = ['#120a3c', '#ffd890'];

export interface Spread {
  readonly columns: number;
  readonly rows: number;
  /** Where a point is seen, so many squares across and down. */
  place(across: number, down: number): Spot;
  world(column: number): number;
  /** Whose cloth a square is cut from, where the worlds are pieced in among each other. */
  scrap?(column: number, row: number): number;
  /** From 0 in the dark to 1 under the needle. */
  light(spot: Spot, down: number): number;
}

const points = (count: number, radius: (i: number) => number) =>
  range(count).map((i) => polar(0.5, 0.5, radius(i), (i * TAU) / count));
const square = (inset: number): Spot[] => [
  [inset, inset],
  [1 - inset, inset],
  [1 - inset, 1 - inset],
  [inset, 1 - inset],
];
const BLOCKS = [points(16, (i) => (i % 2 ? 0.17 : 0.36)), points(4, () => 0.2)];

function piece({ place, world, scrap, light }: Spread, column: number, row: number): void {
  const seen = (corners: readonly Spot[], drop = 0) =>
    poly(
      corners
        .flatMap((from, i) =>
          range(6).map((step) => between(from, corners[(i + 1) % corners.length], step / 6)),
        )
        .map(([x, y]) => place(column + x, row + y + drop)),
    );
  const middle = place(column + 0.5, row + 0.5);
  const width = place(column + 1, row + 0.5)[0] - place(column, row + 0.5)[0];
  const brightness = clamp(light(middle, row), 0, 1);
  const tint = (dye: string, shade = 0) =>
    mix(mix(dye, LAMP, brightness ** 3 * 0.3), shadow, lerp(0.9 - brightness * 0.9, 1, shade));
  const [ground, figure, shadow] = DYES[scrap?.(column, row) ?? world(column)];
  const parity = (column + row) % 2;
  const base = parity ? mix(ground, figure, 0.3) : ground;
  const padding = points(24, (i) => lerp(0.47, 0.58, Math.abs(Math.sin((i * TAU) / 12)) ** 2));
  inside(seen(square(0)), () => {
    fill(seen(square(0)), tint(base, 0.42));
    fill(seen(padding, -0.07), tint(mix(figure, LAMP, 0.4), 0.1));
    fill(seen(padding, -0.01), tint(base));
  });
  fill(seen(BLOCKS[parity], 0.03), tint(ground, 0.5));
  fill(seen(BLOCKS[parity]), tint(figure, 0.08));
  stroke(seen(square(0.12)), alpha(tint(figure), 0.8), width / 90, [width / 22, width / 22]);
  stroke(seen(square(0)), tint(ground, 0.8), 0.6 + width / 70);
}

export function counterpane(spread: Spread): void {
  const { columns, rows, place, world } = spread;
  for (const row of range(rows)) for (const column of range(columns)) piece(spread, column, row);
  for (const column of range(columns).filter((i) => i > 0 && world(i) !== world(i - 1)))
    for (const down of range(rows * 2).map((i) => i / 2))
      for (const side of [-0.1, 0.1]) {
        const ends = [place(column - side, down + 0.1), place(column + side, down + 0.4)];
        const width = (place(column + 1, down)[0] - place(column, down)[0]) / 44;
        stroke(line(ends), NIGHT, width + 2);
        stroke(line(ends), mix('#a06830', '#ffe8a0', spread.light(ends[0], down) + 0.2), width);
      }
}
