// Cross-stitch figures. Each is sewn row by row, and then comes apart without losing its shape.

import { atan2, magnitude, type Point } from '../../../../core/maths';
import type { Shot } from '../../../pattern';
import { type Note, run } from '../../boss';
import { BEAD, SEMIQUAVER, STITCH } from './workbox';

/** A chart's rows, from the top: `x` is a stitch, and `o` a bead. */
type Chart = readonly string[];

interface Figure {
  readonly chart: Chart;
  /** How fast a stitch at this place on the cloth leaves it, in units a second. */
  drift(place: Point): Point;
}

/** Between neighbouring stitches, in units. */
const PITCH = 0.36;
const ROWS_AT_ONCE = 2;
/** The finished figure is shown for so long before it can hurt. */
const DISPLAY_BEATS = 1;

/** The soul, whole. */
export const DIAMOND: Figure = {
  chart: [
    '.....o.....',
    '....x.x....',
    '...x...x...',
    '...........',
    '.x...o...x.',
    'x...o.o...x',
    'o..o...o..o',
    'x...o.o...x',
    '.x...o...x.',
    '...........',
    '...x...x...',
    '....x.x....',
    '.....o.....',
  ],
  drift({ x, y }) {
    // Even its innermost beads are gone before the heart breaks.
    const rate = 0.5 + 1.8 / magnitude(x, y);
    return { x: x * rate, y: y * rate };
  },
};

/** A blossom, a setting sun, a signpost and a neon box, which part for the four corners. */
export const FOUR_WORLDS: Figure = {
  chart: [
    '..x.........x..',
    '.x.x......x...x',
    'x.o.x......ooo.',
    '.x.x......o...o',
    '..x.......xxxxx',
    '...............',
    '...............',
    '...............',
    '..x.......xxxxx',
    'ooooo.....x...x',
    '..x.......x.o.x',
    '..x.......x...x',
    '.xxx......xxxxx',
  ],
  drift: ({ x, y }) => ({ x: x * 0.75, y: y * 0.55 }),
};

function rowOf({ chart, drift }: Figure, row: number): Shot[] {
  const y = ((chart.length - 1) / 2 - row) * PITCH;
  return [...chart[row]].flatMap((mark, column, { length }) => {
    if (mark === '.') return [];
    const place = { x: (column - (length - 1) / 2) * PITCH, y };
    const way = drift(place);
    const thread = mark === 'o' ? BEAD : STITCH;
    return { ...place, ...thread, heading: atan2(way.y, way.x), speed: magnitude(way.x, way.y) };
  });
}

/** All of it leaves together, after its last row. */
export function embroider(from: number, figure: Figure): Note[] {
  const rows = figure.chart.map((_, row) => rowOf(figure, row));
  const passes = Math.ceil(rows.length / ROWS_AT_ONCE);
  return run(from, passes, SEMIQUAVER, (hands, pass) => {
    const shots = rows.slice(pass * ROWS_AT_ONCE, (pass + 1) * ROWS_AT_ONCE).flat();
    const beats = (passes - pass) * SEMIQUAVER + DISPLAY_BEATS;
    const last = shots.at(pass % 2 === 0 ? 0 : -1);
    if (last) hands.perform('stitch', last, beats, shots);
  });
}
