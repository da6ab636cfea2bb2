import type { Point } from '../../../../../game/core/maths';
import type { MapNode } from '../../../../../game/run/descent/descent';

export interface Board {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The floors run downward, and not to the right. */
  readonly isUpright: boolean;
}

/** Places are the middles of landings, in the units that the pictures were drawn in. */
export interface Layout {
  readonly pixelsPerUnit: number;
  readonly isUpright: boolean;
  readonly gate: Point;
  placeOf(node: MapNode): Point;
}

const WIDE = { width: 1280, height: 720, laneGap: 171, sinkPerFloor: 19 };
const UPRIGHT = { width: 620, height: 950 };

/** From −1 to 1, and the same each time, so that the landings do not stand in ranks. */
const wobble = ({ id }: MapNode, salt: number) => Math.sin(id * 12.9 + salt);

function across({ width, height }: Board, floors: number): Layout {
  const pixelsPerUnit = Math.min(width / WIDE.width, height / WIDE.height);
  const [right, stretch] = [width / pixelsPerUnit, height / pixelsPerUnit / WIDE.height];
  const [first, last] = [232, right - 392];
  return {
    pixelsPerUnit,
    isUpright: false,
    gate: { x: 86, y: 346 * stretch },
    placeOf(node) {
      if (node.kind === 'boss') return { x: right - 174, y: 606 * stretch };
      const x = first + ((last - first) * node.floor) / (floors - 1) - (node.lane - 1) * 8;
      const y = 178 + node.lane * WIDE.laneGap + node.floor * WIDE.sinkPerFloor;
      return { x: x + wobble(node, 0) * 3, y: (y + wobble(node, 2) * 6) * stretch };
    },
  };
}

function downward({ width, height }: Board, floors: number): Layout {
  const pixelsPerUnit = Math.min(width / UPRIGHT.width, height / UPRIGHT.height);
  const [right, bottom] = [width / pixelsPerUnit, height / pixelsPerUnit];
  const [first, last] = [226, bottom - 216];
  const laneGap = Math.min(right * 0.29, 260);
  return {
    pixelsPerUnit,
    isUpright: true,
    gate: { x: right / 2 + laneGap / 4, y: 124 },
    placeOf({ kind, floor, lane }) {
      if (kind === 'boss') return { x: right / 2, y: bottom - 60 };
      // Floors are laid like bricks, so that no landing hides the stair that leads to it.
      const shift = floor % 2 ? 0.25 : -0.25;
      const y = first + ((last - first) * floor) / (floors - 1);
      return { x: right / 2 + (lane - 1 + shift) * laneGap, y };
    },
  };
}

export function layOut(board: Board, map: readonly MapNode[]): Layout {
  const floors = Math.max(...map.map(({ floor }) => floor));
  return (board.isUpright ? downward : across)(board, floors);
}
