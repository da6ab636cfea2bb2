// The enamelled feathers of her two storks, and their wings. As on the right, about the middle of the arena.
import { at, atop, fill, haze, linear, lit, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, lerp, oval, range, star } from '../kit/paths';
import { type Glaze, sculpt } from '../kit/sculpt';
import { BULLION, IVORY, ROUGE } from './glazes';
import { FURY, GILT, NIGHT, OUTLINE } from './materials';

export interface Plumage {
  readonly coat: Glaze;
  /** Each row of the wing, longest first: its enamel from root to tip. */
  readonly rows: readonly (readonly string[])[];
}

export const SWAN_WHITE: Plumage = {
  coat: IVORY,
  rows: [
    ['#301848', '#9878b0', '#fff2e2', '#fff8f0'],
    ['#401028', '#b86828', '#ffd060'],
    ['#502860', '#e0c8d0', '#fff8f0'],
    ['#300828', '#901038', '#e02850'],
  ],
};
export const PEACOCK: Plumage = {
  coat: {
    ...IVORY,
    colour: '#30d8c8',
    shadows: ['#141450', '#305098', '#88b8d8'],
    rim: '#c8fff0',
  },
  rows: [
    ['#101040', '#14509c', '#18b8b8', '#90f8d8'],
    ['#401028', '#b86828', '#ffd060'],
    ['#101848', '#1088a0', '#50e8d0'],
    ['#180c40', '#302898', '#5858e0'],
  ],
};

const WING_BONE: Curve = [560, 150, 580, -20, 420, -130, 474, -250];
const EDGE_FEATHERS = 22;
/** Longest first. `reach` is a share of a flight feather's length. */
const ROWS = [
  { count: 17, reach: 1, width: 20 },
  { count: 18, reach: 0.68, width: 16 },
  { count: 20, reach: 0.46, width: 14 },
  { count: 24, reach: 0.26, width: 11 },
];

/** It points to the right from its root. Enamel lies in a cell of gold. */
export function feather(length: number, width: number, enamel: readonly string[]): void {
  const vane =
    `M0 ${-width * 0.4}C${length * 0.4} ${-width} ${length * 0.8} ${-width * 1.4} ${length} ${-width * 0.3}` +
    `C${length * 0.84} ${width * 1.1} ${length * 0.4} ${width} 0 ${width * 0.4}Z`;
  const barbs = range(Math.floor(length / 11)).map(
    (i) => `M${i * 11 + 16} ${-width}l-16 ${width}l16 ${width}`,
  );
  lit(OUTLINE, 7, () => fill(vane, OUTLINE));
  sculpt(vane, { ...IVORY, rim: '#ffe9a8', glare: undefined }, width * 0.3, {
    ink: 3.6,
    paint() {
      wash(linear(length * 0.25, 0, length * 0.92, 0, ...enamel));
      stroke(barbs.join(''), alpha(OUTLINE, 0.22), 0.9);
      fill(`M0 0H${length}V${width}H0Z`, alpha('#301060', 0.2));
      stroke(vane, GILT.base, 4.4);
    },
  });
  stroke(`M0 0Q${length * 0.6} 1 ${length * 0.9} ${-width * 0.2}`, alpha(OUTLINE, 0.7), 1.3);
}

export function jewel(x: number, y: number, radius: number): void {
  sculpt(oval(x, y, radius * 1.4), BULLION, radius * 0.6, { ink: 3 });
  sculpt(oval(x, y, radius), ROUGE, radius * 0.8, { ink: 2 });
}

export function wing({ rows }: Plumage): void {
  for (const [row, { count, reach, width }] of ROWS.entries())
    for (const i of range(count)) {
      const share = i / (count - 1);
      const [x, y] = along(WING_BONE, 1 - (1 - share) ** 1.6);
      const length = lerp(130, 208, Math.min(1, share * 1.5)) * reach;
      at(x, y, lerp(0.6, -1.82, share ** 1.25), 1, () => {
        feather(length, width, rows[row]);
        if (row === 0) jewel(length * 0.82, -2, 4.6);
      });
    }
  for (const i of range(EDGE_FEATHERS)) {
    const [x, y, heading] = along(WING_BONE, (i + 1) / EDGE_FEATHERS);
    at(x, y, heading + Math.PI - 0.2, 1, () => feather(48, 11, rows[1]));
  }
  jewel(474, -250, 10);
  // Its neck needs a dark ground.
  atop(() => {
    haze(550, 30, 230, NIGHT, 1);
    haze(540, -110, 190, NIGHT, 1);
  });
  lit('#ffffff', 5, () => fill(star(466, -262, 18), '#ffffff'));
}

/** Its breast, and the finger rings of the scissors that it is. */
export function storkBody({ coat, rows }: Plumage): void {
  for (const [x, y] of [
    [402, 176],
    [470, 214],
  ]) {
    sculpt(`M${x + 20} ${y - 22}L500 110L516 130L${x + 30} ${y - 10}Z`, BULLION, 5);
    const ring = `M${x - 40} ${y}a40 34 0 0 1 80 0a40 34 0 0 1 -80 0ZM${x - 27} ${y}a27 22 0 0 0 54 0a27 22 0 0 0 -54 0Z`;
    sculpt(ring, BULLION, 6);
  }
  const breast = 'M478 60C424 90 432 170 510 188C580 204 650 180 690 130C640 80 580 60 478 60Z';
  const scales = range(48).map((i) => {
    const row = Math.floor(i / 6);
    return `M${420 + (i % 6) * 20 + (row % 2) * 10} ${72 + row * 14}q10 22 20 0`;
  });
  const paint = () => {
    stroke(scales.join(''), OUTLINE, 3.6);
    stroke(scales.join(''), GILT.base, 2);
  };
  sculpt(breast, coat, 34, { ink: 5, paint, glareFrom: [-0.95, 0.2, 0.05] });
  for (const [row, x] of [566, 538, 512].entries())
    for (const i of range(5))
      at(x + Math.abs(i - 2) * 7, 160 - i * 19, 0.3 - i * 0.14, 1, () =>
        feather(110 - row * 24, 13, rows[row]),
      );
  jewel(514, 122, 12);
  atop(() => {
    haze(400, 100, 130, FURY, 0.4);
    wash(linear(0, 130, 0, 225, alpha(NIGHT, 0), alpha(NIGHT, 0.92)));
  });
}
