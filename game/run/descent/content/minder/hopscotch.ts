import { clamp, type Point } from '../../../../core/maths';
import { BAR, HALF_HEIGHT, HALF_WIDTH, spaced, UP } from '../../../content/pattern-kit';
import type { Shot } from '../../../pattern';
import { type Movement, type Performer, run } from '../../boss';
import { FAN, LID, tosses } from './hands';

/** The squares run from −2 to 2 across, and from −1 to 1 up. Sizes are in units. */
export const SQUARES = {
  lastColumn: 2,
  lastRow: 1,
  width: (HALF_WIDTH * 2) / 5,
  height: (HALF_HEIGHT * 2) / 3,
} as const;

const TALLY = { strokes: 4, radius: 0.16, slant: 0.09, life: 0.2 };
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

export function squareAt({ x, y }: Point): Point {
  const { width, height, lastColumn, lastRow } = SQUARES;
  return {
    x: clamp(Math.round(x / width), -lastColumn, lastColumn),
    y: clamp(Math.round(y / height), -lastRow, lastRow),
  };
}

function tally(square: Point): Shot[] {
  const { strokes, radius, slant, life } = TALLY;
  return spaced(strokes, SQUARES.width / strokes).map((offset) => ({
    x: square.x * SQUARES.width + offset,
    y: square.y * SQUARES.height,
    shape: BAR,
    facing: UP - slant,
    spine: SQUARES.height / 2 - radius - 0.04,
    radius,
    life,
  }));
}

/** She strikes out the soul's square, and all those round it but the one that it must hop to. */
function strikeOut(minder: Performer, beats: number): void {
  const { soul, random } = minder.wave;
  const here = squareAt(soul);
  const near = AROUND.map(({ x, y }) => ({ x: here.x + x, y: here.y + y })).filter(
    ({ x, y }) => Math.abs(x) <= SQUARES.lastColumn && Math.abs(y) <= SQUARES.lastRow,
  );
  // A curse may have taken most of the outermost squares.
  const hops = near.filter(
    ({ x, y }) => Math.abs(x - here.x) + Math.abs(y - here.y) === 1 && Math.abs(x) <= 1,
  );
  const spared = random.pick(hops);
  const strokes = near.filter((square) => square !== spared).flatMap(tally);
  minder.perform('chalk', { x: here.x * SQUARES.width, y: LID }, beats, strokes);
}

export const hopscotch: Movement = {
  id: 'minder-hopscotch',
  name: 'Hopscotch',
  line: 'Step on a line, *break your spine.*',
  rule: 'Hop to the square that she leaves clear.',
  volleys: [],
  beats: 24,
  score: [
    ...run(0, 7, 3, (minder) => strikeOut(minder, 2.5)),
    ...tosses(2, 7, 3, FAN),
    [21, (minder) => strikeOut(minder, 2.5)],
  ],
};
