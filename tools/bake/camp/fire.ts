// The camp's fire, which stands on the origin, and the knot that burns in it.
import { at, fill, glow, linear, lit, solid, stroke } from '../kit/paint';
import { alpha, EMBER, FLAME, GOLD, tone } from '../kit/palette';
import { line, oval, polar, random, range, TAU, tube } from '../kit/paths';

const HEARTHSTONE = tone('#2c1620', '#5c2820', '#ffc060', '#1a0c18');
const CHARRED = tone('#3a1410', '#8c2c14', '#ffd08a', '#ff6a24');
const STONES = 15;

/** From the outside in: a coat's size, and its colours at the foot and at the tip. */
const COATS = [
  [1, '#ff5a1c', '#d8281c'],
  [0.84, '#ff9a28', '#ff6a1c'],
  [0.64, '#ffd860', '#ffb030'],
  [0.42, '#fffbe8', '#fff0a8'],
] as const;
/** Where each tongue's tip is, and how far it sways on the way. */
const TONGUES = [
  [-66, -92, -20],
  [68, -104, 22],
  [-38, -152, -30],
  [40, -140, 28],
  [4, -208, -38],
];

export function bonfire(): void {
  for (const [i, [size, foot, tip]] of COATS.entries()) {
    at(0, 0, 0, [(i % 2 ? -1 : 1) * size, size], () =>
      lit(alpha(EMBER, 0.8), i ? 0 : 12, () => {
        for (const [x, y, sway] of TONGUES) {
          const spine = [x * 0.3, 4, x + sway, y * 0.35, x - sway, y * 0.68, x + sway * 0.2, y];
          const girth = (t: number) =>
            (22 - y * 0.1) * Math.sin((0.2 + t * 0.8) * Math.PI) * (1 - t * 0.55);
          fill(tube(spine, girth), linear(0, 0, 0, -200, foot, tip));
        }
      }),
    );
  }
}

/** A length of the Seamstress's thread. */
export function thread(path: string, width: number): void {
  lit('#ff9a28', 10, () => stroke(path, GOLD, width));
  stroke(path, '#fffbe0', width * 0.35);
}

function knot(): void {
  const trefoil = (t: number) => [
    (Math.sin(t) + 2 * Math.sin(2 * t)) * 9,
    (Math.cos(t) - 2 * Math.cos(2 * t)) * 9,
  ];
  const strand = (from: number, length: number) =>
    line(range(61).map((i) => trefoil(from + (i * length) / 60)));
  const cord = (from: number, length: number) => {
    stroke(strand(from, length), '#b8400c', 7);
    stroke(strand(from - 0.1, length + 0.2), GOLD, 3.6);
  };
  cord(0, TAU);
  // It passes over itself at every other crossing.
  for (const i of range(3)) cord((i * TAU) / 3 + 0.08, 0.4);
}

/** What is in front of the flames. */
export function hearth(): void {
  const roll = random(3);
  at(0, -56, 0, 1, knot);
  for (const [x, y, toX] of [
    [-72, 8, -24],
    [72, 8, 24],
    [-34, 20, -8],
    [38, 20, 10],
  ]) {
    const log = tube([x, y, x, y, toX, -18, toX, -18], (t) => 11 - t * 5);
    solid(log, CHARRED, 4, { ink: 0, rim: 2, light: [0, 1] });
    stroke(`M${x} ${y}L${toX} -16`, EMBER, 1.4, [7, 9, 2, 6]);
    solid(oval(x, y, 10), CHARRED, 3, { ink: 0 });
  }
  glow(0, 6, 70, FLAME, 0.4, 0.4);
  const angles = range(STONES).map((i) => ((i + 0.25) * TAU) / STONES);
  for (const angle of angles.sort((a, b) => Math.sin(a) - Math.sin(b))) {
    const [x, y] = polar(0, 0, 94, angle);
    if (y < -40) continue;
    solid(oval(x, 6 + y * 0.28, roll(17, 22), roll(11, 14)), HEARTHSTONE, 6, {
      light: [x / 94, 0.9],
      rim: 2.4,
    });
  }
}

/** One tongue of the campfire, standing on the origin. */
export function blaze(): void {
  const tongue =
    'M0 0C-44 0 -50 -34 -36 -62Q-32 -46 -24 -44C-30 -80 -4 -96 -6 -132C18 -110 22 -88 18 -68' +
    'Q30 -74 32 -92C56 -50 50 0 0 0Z';
  for (const [i, colour] of ['#e0302c', EMBER, '#ffb03c', '#fff3c4'].entries()) {
    at(0, -i, 0, [(1 - i * 0.2) * (i % 2 ? -1 : 1), 1 - i * 0.2], () => fill(tongue, colour));
  }
}
