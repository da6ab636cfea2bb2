// The squares that the quilt is pieced from. Each world has its own dyes and its own emblems.
import { at, both, fill, inside, radial, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { box, diamond, lancet, oval, range, star } from '../kit/paths';

/** A square's side. Each is drawn about its middle. */
export const PATCH = 100;

export interface Dyes {
  readonly pale: string;
  readonly bright: string;
  readonly deep: string;
}

/** Spires, swords, shadows and road. */
export const DYES: readonly Dyes[] = [
  { pale: '#b8ffd8', bright: '#22d0a0', deep: '#089088' },
  { pale: '#c4ecff', bright: '#48a8ff', deep: '#3060e0' },
  { pale: '#ffd0d8', bright: '#ff5c84', deep: '#d02464' },
  { pale: '#fff2b0', bright: '#ffc030', deep: '#f07820' },
];

const SKULL = `M-13 26V14C-38 6 -30 -28 0 -28S38 6 13 14V26Z`;
const SWORD = 'M0 36L-7 24V-12H-20V-19H-4V-34H4V-19H20V-12H7V24Z';
const BOLT = 'M10 -34L-20 6H-3L-10 34L20 -8H3Z';
const MOON = 'M10 -28A29 29 0 1 0 28 12A23 23 0 0 1 10 -28Z';
const TREE = 'M-4 32V14H-28L-12 -2H-20L0 -32L20 -2H12L28 14H4V32Z';
const HEART = 'M0 28C-52 -6 -16 -42 0 -14C16 -42 52 -6 0 28Z';
const ARROW = 'M0 -32L26 -2H11V30H-11V-2H-26Z';

const EMBLEMS = [
  [SKULL, lancet(0, 30, 18, 62)],
  [SWORD, BOLT],
  [TREE, MOON],
  [ARROW, HEART],
];

function applique(d: string, { pale, bright, deep }: Dyes): void {
  at(0, 2.5, 0, 1, () => stroke(d, alpha(mix(deep, '#200840', 0.5), 0.6), 3));
  fill(d, mix(pale, bright, 0.3));
  stroke(d, deep, 1.2, [2.5, 3]);
  if (d === SKULL) both(() => fill(oval(11, -2, 7, 8) + diamond(0, 11, 3, 4), deep));
}

const grid = (count: number, shape: (x: number, y: number) => string) =>
  range(count * count)
    .map((i) => [i % count, Math.floor(i / count)].map((n) => ((n + 0.5) / count - 0.5) * PATCH))
    .map(([x, y]) => shape(x, y))
    .join('');

const PRINTS: readonly ((dyes: Dyes) => void)[] = [
  ({ pale }) => {
    for (const i of range(4))
      for (const band of [box(i * 25 - 44, -50, 12, 100), box(-50, i * 25 - 44, 100, 12)])
        fill(band, alpha(pale, 0.28));
  },
  ({ pale }) =>
    fill(
      grid(4, (x, y) => oval(x, y, 5)),
      alpha(pale, 0.55),
    ),
  ({ pale, deep }) => {
    fill(diamond(0, 0, 48, 48), alpha(pale, 0.45));
    fill(star(0, 0, 36), deep);
  },
];

/** Emblems and prints alternate, like the squares of a chessboard. */
export function patch(world: number, column: number, row: number): void {
  const dyes = DYES[world];
  const half = PATCH / 2;
  const square = box(-half, -half, PATCH, PATCH);
  const hollow = mix(dyes.deep, '#200860', 0.7);
  inside(square, () => {
    const hasEmblem = (column + row) % 2 === 0;
    wash(hasEmblem ? dyes.deep : dyes.bright);
    if (hasEmblem) applique(EMBLEMS[world][row % 2], dyes);
    else PRINTS[((column >> 1) + row) % PRINTS.length](dyes);
    wash(radial(0, -10, 84, alpha(dyes.bright, 0.4), alpha(dyes.bright, 0), alpha(hollow, 0.4)));
    fill('M-50 10Q-46 40 0 41T50 10V50H-50Z', alpha(hollow, 0.38));
    stroke('M-38 -45Q0 -48 38 -45', alpha('#ffffff', 0.55), 3);
    stroke(box(-42, -40, 84, 82), alpha(dyes.pale, 0.75), 1.2, [4, 4]);
    stroke(square, hollow, 4);
  });
}

/** The same four worlds, washed together until their dyes agree. */
const MELLOW: readonly Dyes[] = [
  { pale: '#fff0d8', bright: '#48b0c0', deep: '#287ca8' },
  { pale: '#ffe8d8', bright: '#a060b8', deep: '#783898' },
  { pale: '#ffe0d0', bright: '#e85068', deep: '#b82850' },
  { pale: '#fff4d0', bright: '#f8b858', deep: '#e07c38' },
];

/** The worlds are pieced in among each other. It is flat, and is lit afterwards. */
export function heirloomPatch(column: number, row: number): void {
  const hasEmblem = (column + row) % 2 === 0;
  const world = hasEmblem ? ((column >> 1) + row) % MELLOW.length : 2 + (row % 2);
  const dyes = MELLOW[world];
  const square = box(-PATCH / 2, -PATCH / 2, PATCH, PATCH);
  inside(square, () => {
    wash(hasEmblem ? dyes.deep : dyes.bright);
    if (hasEmblem) at(0, 0, 0, 0.86, () => applique(EMBLEMS[world][0], dyes));
    else PRINTS[((column >> 1) + row) % PRINTS.length](dyes);
    stroke(box(-41, -41, 82, 82), dyes.pale, 1.8, [5, 6]);
    stroke(square, '#000000', 6);
  });
}
