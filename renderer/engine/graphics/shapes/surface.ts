import { Color } from 'three';
import { ORIGIN, point, type Transform } from '../../../../game/body/transform';
import {
  add,
  cross,
  distance,
  dot,
  length,
  normalise,
  scale,
  subtract,
  type V3,
} from '../../../../game/body/vector';
import { clamp } from '../../../../game/core/maths';

export interface Finish {
  /** One colour, or one for each quad, so that trims keep a crisp edge. */
  readonly paint: number | ((column: number, row: number) => number);
  /** Baked occlusion: 1 is open. */
  readonly shade?: (u: number, v: number) => number;
  /** 0 is cloth and 1 polished metal. Above 1 it glows. */
  readonly shine?: number;
  /** How far the wind moves it, in metres. Only scenery sways. */
  readonly sway?: (u: number, v: number) => number;
  /** It is left out of the coarse mesh. */
  readonly isTrimming?: boolean;
  readonly frame?: Transform;
}

export interface Vertex {
  readonly at: V3;
  readonly normal: V3;
  readonly colour: V3;
  readonly shine: number;
  readonly sway: number;
}

/** Two sets of triangles over the same vertices. */
export interface Shape {
  readonly vertices: readonly Vertex[];
  readonly fine: readonly number[];
  readonly coarse: readonly number[];
}

const colour = new Color();

/** The grid lines that a mesh keeps: all, or every other one where there are enough. */
function linesOf(count: number, isThinned: boolean): number[] {
  const lines: number[] = [];
  for (let line = 0; line < count; line += isThinned ? 2 : 1) lines.push(line);
  lines.push(count);
  return lines;
}

function normalsOf(grid: readonly (readonly V3[])[]): V3[][] {
  const [rows, columns] = [grid.length - 1, grid[0].length - 1];
  const isClosed = grid.every((ring) => distance(ring[0], ring[columns]) < 1e-6);
  const at = (column: number, row: number) =>
    grid[clamp(row, 0, rows)][isClosed ? (column + columns) % columns : clamp(column, 0, columns)];
  const slope = (a: V3, b: V3, c: V3) => add(normalise(subtract(c, b)), normalise(subtract(b, a)));
  return grid.map((ring, row) =>
    ring.map((here, column) => {
      const normal = cross(
        slope(at(column - 1, row), here, at(column + 1, row)),
        slope(at(column, row - 1), here, at(column, row + 1)),
      );
      // A zero normal at a pole becomes a NaN pixel, which bloom spreads over the whole screen.
      return length(normal) > 1e-6 ? normalise(normal) : [0, 1, 0];
    }),
  );
}

/** −1 if the sheet must be turned over to face away from its own centre. */
function facingOf(points: readonly V3[], normals: readonly V3[]): 1 | -1 {
  const centre = scale(
    points.reduce((sum, each) => add(sum, each)),
    1 / points.length,
  );
  const bulge = points.reduce(
    (sum, each, index) => sum + dot(normals[index], subtract(each, centre)),
    0,
  );
  return bulge < -1e-6 ? -1 : 1;
}

/** Meshes a parametric sheet, with smooth normals. Every figure and building is made of these. */
export function surface(
  at: (u: number, v: number) => V3,
  columns: number,
  rows: number,
  finish: Finish,
): Shape {
  const { paint, shade, sway, shine = 0, frame = ORIGIN } = finish;
  const [allColumns, allRows] = [linesOf(columns, false), linesOf(rows, false)];
  const grid = allRows.map((row) =>
    allColumns.map((column) => point(frame, at(column / columns, row / rows))),
  );
  const normals = normalsOf(grid);
  const facing = facingOf(grid.flat(), normals.flat());
  const vertices: Vertex[] = [];
  // A grid point has one vertex for each colour that meets there.
  const made = new Map<number, number[]>();

  const vertex = (column: number, row: number, hex: number) => {
    const inColour = made.get(hex) ?? [];
    const place = row * (columns + 1) + column;
    if (inColour[place] !== undefined) return inColour[place];
    made.set(hex, inColour);
    const [u, v] = [column / columns, row / rows];
    const { r, g, b } = colour.set(hex).multiplyScalar(shade?.(u, v) ?? 1);
    inColour[place] = vertices.length;
    const normal = scale(normals[row][column], facing);
    return (
      vertices.push({
        at: grid[row][column],
        normal,
        colour: [r, g, b],
        shine,
        sway: sway?.(u, v) ?? 0,
      }) - 1
    );
  };
  const triangles = (across: number[], down: number[]) => {
    const corners: number[] = [];
    for (let row = 1; row < down.length; row++) {
      for (let column = 1; column < across.length; column++) {
        const hex = typeof paint === 'number' ? paint : paint(across[column - 1], down[row - 1]);
        const a = vertex(across[column - 1], down[row - 1], hex);
        const b = vertex(across[column], down[row - 1], hex);
        const c = vertex(across[column], down[row], hex);
        const d = vertex(across[column - 1], down[row], hex);
        if (facing > 0) corners.push(a, b, c, a, c, d);
        else corners.push(a, c, b, a, d, c);
      }
    }
    return corners;
  };
  const fine = triangles(allColumns, allRows);
  const coarse = finish.isTrimming
    ? []
    : triangles(linesOf(columns, columns >= 9), linesOf(rows, rows >= 6));
  return { vertices, fine, coarse };
}
