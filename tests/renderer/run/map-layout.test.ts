import { describe, expect, it } from 'vitest';
import { lerp, type Point } from '../../../game/core/maths';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { FLOORS } from '../../../game/run/descent/act';
import type { Descent } from '../../../game/run/descent/descent';
import { openNodes } from '../../../game/run/descent/progress/map';
import { createDescent, plainRecipe } from '../../../game/run/descent/progress/travel';
import { spineBetween } from '../../../renderer/modes/run/descent/map/flight';
import { type Board, layOut } from '../../../renderer/modes/run/descent/map/layout';

type Line = [Point, Point];
type Area = [left: number, top: number, right: number, bottom: number];

const DESKTOP = { width: 1280, height: 720, isUpright: false };
const PHONE = { width: 375, height: 530, isUpright: true };
const SEEDS = 40;
/** In units, about a landing. */
const FIGURE: Area = [-24, -56, 24, 14];
const LOFT: Area = [-158, -500, 158, -200];

/** A run at each of its visits to the map. */
function visitsOf(seed: number): Descent[] {
  const visits = [createDescent(ROSTER[0], plainRecipe(seed))];
  for (let floor = 0; floor < FLOORS; floor++) {
    const [last, open] = [visits[floor], openNodes(visits[floor])];
    visits.push({ ...last, path: [...last.path, open[(seed + floor) % open.length].id] });
  }
  return visits;
}

const VISITS = Array.from({ length: SEEDS }, (_, seed) => visitsOf(seed)).flat();

function chartsOn(board: Board) {
  return VISITS.map((descent) => {
    const layout = layOut(board, descent);
    const stairs = layout.ways.map((way) => ({ ...way, spine: spineBetween(way.start, way.end) }));
    return { ...layout, stairs, door: layout.placeOf(descent.map[descent.map.length - 1]) };
  });
}

function crosses(one: Line, other: Line): boolean {
  const straddles = ([a, b]: Line, line: Line) => {
    const sides = line.map(({ x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
    return sides[0] * sides[1] < 0;
  };
  return straddles(one, other) && straddles(other, one);
}

function enters([a, b]: Line, [left, top, right, bottom]: Area, at: Point): boolean {
  return Array.from({ length: 21 }, (_, i) => i / 20).some((share) => {
    const [x, y] = [lerp(a.x, b.x, share) - at.x, lerp(a.y, b.y, share) - at.y];
    return x > left && x < right && y > top && y < bottom;
  });
}

describe.each([
  ['wide', DESKTOP],
  ['upright', PHONE],
])('the %s map', (_, board) => {
  const charts = chartsOn(board);

  it('has no stairs that cross', () => {
    for (const { stairs } of charts)
      expect(stairs.filter((a) => stairs.some((b) => crosses(a.spine, b.spine)))).toEqual([]);
  });

  it('keeps each stair off the landings that it does not join', () => {
    for (const { stairs } of charts) {
      const strays = stairs.filter(({ from, to, spine }) =>
        stairs.some((way) => way.to !== from && way.to !== to && enters(spine, FIGURE, way.end)),
      );
      expect(strays).toEqual([]);
    }
  });

  it('leads down from the gate to the boss', () => {
    for (const { stairs, gate, door } of charts) {
      const lastFloor = stairs.filter(({ to }) => to.kind === 'boss').map(({ start }) => start.y);
      expect(Math.max(...lastFloor)).toBeGreaterThan(lerp(gate.y, door.y, 0.4));
    }
  });
});

it("keeps a wide map's stairs off the Organist", () => {
  for (const { stairs, door } of chartsOn(DESKTOP))
    expect(stairs.filter(({ spine }) => enters(spine, LOFT, door))).toEqual([]);
});
