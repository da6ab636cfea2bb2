// The four worlds, sewn into one cover as wide as a country. It is drawn a swell at a time, about x = 0.
import { at, atop, layer, radial, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { lerp, line, range, type Spot } from '../kit/paths';
import { softly } from '../minder/materials';
import { goldThread } from '../seamstress/materials';
import { hang } from './cloth';
import { PATCH, patch } from './patches';

const REACH = 880;
/** How much wider a swell is at its foot, for each unit that it comes down the picture. */
const PERSPECTIVE = 0.0034;

export interface Swell {
  /** Its skyline passes smoothly through these, from the left. */
  readonly crest: readonly Spot[];
  /** From its crest to its foot. */
  readonly depth: number;
  /** A square's width at the crest. */
  readonly square: number;
  readonly rows: number;
  /** Where each world gives way to the next. */
  readonly seams: readonly number[];
  /** From 0 to 1, how much air is in front of it. */
  readonly far: number;
  /** The x and the scale of each landmark that stands behind its crest. */
  readonly landmarks?: readonly Spot[];
}

export interface Air {
  readonly source: Spot;
  readonly light: string;
  readonly shadow: string;
  readonly fog: string;
}

export function crestY({ crest }: Pick<Swell, 'crest'>, x: number): number {
  const next = crest.findIndex(([knot]) => knot > x);
  if (next < 1) return crest[next ? crest.length - 1 : 0][1];
  const [[x0, y0], [x1, y1]] = [crest[next - 1], crest[next]];
  return lerp(y0, y1, (1 - Math.cos(((x - x0) / (x1 - x0)) * Math.PI)) / 2);
}

const columnsOf = ({ square }: Swell) => Math.ceil(REACH / square) * 2;
const slopeOf = (swell: Swell, x: number) => (crestY(swell, x + 50) - crestY(swell, x - 50)) / 100;

/** A point on a swell, so many squares right of the middle and a share of the way down. */
function spotOn(swell: Swell, squares: number, down: number): Spot {
  const { square, depth } = swell;
  const x = squares * square;
  const drop = depth * lerp(down, down * down, 0.62);
  const puff = Math.abs(Math.sin(squares * Math.PI)) * square * lerp(0.07, -0.07, down);
  return [
    x * (1 + drop * PERSPECTIVE) + slopeOf(swell, x) * depth * Math.sin(down * 2) * 0.3,
    crestY(swell, x) + drop - puff,
  ];
}

function pieced(swell: Swell): void {
  const { square, rows, seams } = swell;
  const columns = columnsOf(swell);
  for (const row of range(rows))
    for (const column of range(columns)) {
      const world = seams.filter((x) => x < (column + 0.5 - columns / 2) * square).length;
      at((column + 0.5) * PATCH, (row + 0.5) * PATCH, 0, 1, () => patch(world, column, row));
    }
}

/** The cross stitches that hold one world to the next. */
function seamsOf(swell: Swell): string {
  const { square, rows, seams } = swell;
  const count = rows * 2;
  const cross = (squares: number, i: number) =>
    [-0.12, 0.12].map((side) =>
      line([
        spotOn(swell, squares - side, (i + 0.22) / count),
        spotOn(swell, squares + side, (i + 0.82) / count),
      ]),
    );
  return seams
    .flatMap((x) => range(count).flatMap((i) => cross(Math.round(x / square), i)))
    .join('');
}

export function quiltSwell(swell: Swell, { source, light, shadow, fog }: Air): void {
  const { square, rows, far, depth } = swell;
  const columns = columnsOf(swell);
  const squaresAt = (across: number) => (across - 0.5) * columns;
  const skyline = line(range(601).map((i) => spotOn(swell, squaresAt(i / 600), 0)));
  const size = (square * 1.3) / PATCH;
  const shine = (strength: number) =>
    radial(...source, 900, ...[1, 0.8, 0.35].map((share) => alpha(light, share * strength)));
  stroke(skyline, mix(shadow, fog, far), 2 + square / 36);
  layer(() => {
    hang(
      [0, 0, columns * PATCH * size, rows * PATCH * size],
      () => at(0, 0, 0, size, () => pieced(swell)),
      {
        place: (across, down) => spotOn(swell, squaresAt(across), down),
        relief(across, down) {
          const x = squaresAt(across) * square;
          const facing = slopeOf(swell, x) * Math.tanh((source[0] - x) / 200);
          return 0.26 + facing * 0.6 - down * 0.9;
        },
        light,
        shadow,
      },
    );
    atop(() => {
      goldThread(seamsOf(swell), square * 0.05);
      wash(alpha(fog, far));
      softly(depth / 18, () => stroke(skyline, shine(0.55), depth / 6));
      stroke(skyline, shine(1), 2 + square / 30);
    });
  });
}
