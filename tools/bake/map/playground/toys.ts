// What the Red Playground is furnished with. Each thing stands on the origin unless it says not.
import { at, both, fill, glow, inside, solid, stroke } from '../../kit/paint';
import { alpha, fogged, INK, type Tone, tone } from '../../kit/palette';
import { along, box, type Curve, cubic, oval, polar, poly, range, TAU } from '../../kit/paths';

export const [NIGHT, DUSK, SUNSET, CHALK] = ['#16050f', '#6e1230', '#ff6b57', '#f4cfc4'];
export const LAMPLIGHT = '#ffd58a';
const RIM = '#ffc09a';

export const CREAM = tone('#f8e2cc', '#b8707c', '#fff6e8', '#ffab8a');
export const CHERRY = tone('#e8384a', '#85153c', RIM, '#ff6b57');
export const TEAL = tone('#2f9498', '#1a4056', RIM, '#4a6a78');
export const MUSTARD = tone('#f4b63c', '#b05a30', '#fff0c0', '#ff9a4c');
export const NAVY = tone('#3c4c9c', '#241c54', RIM, '#6a3c7c');
export const PINE = tone('#c88454', '#6e3038', RIM, '#e0744c');
export const PLUSH = tone('#b8703c', '#642a30', RIM, '#d8603c');
const PAINTS = [CHERRY, MUSTARD, TEAL, CREAM, NAVY];

export const paintAt = (index: number) => PAINTS[index % PAINTS.length];

/** Letters as strokes in a square of 20, since no font is loaded here. */
const LETTERS = [
  'M-7 9L0 -9L7 9M-4 3H4',
  'M-5 9V-9H1Q7 -9 6 -4Q5 0 -1 0Q8 0 7 5Q6 9 1 9Z',
  'M6 -6Q0 -12 -6 -5Q-9 0 -6 6Q0 12 6 6',
  'M-7 9V-9L0 3L7 -9V9',
  'M6 -9H-5V9H6M-5 0H3',
];

export function rod(d: string, look: Tone, width: number): void {
  stroke(d, look.ink, width + 2.6);
  stroke(d, look.shade, width);
  at(width * 0.16, -width * 0.12, 0, 1, () => stroke(d, look.base, width * 0.6));
}

/** An alphabet block about its middle, with its top and one side showing. */
export function block(x: number, y: number, size: number, index: number, angle = 0, fog = 0) {
  const [look, face] = [paintAt(index), index % 5 === 3 ? CHERRY : CREAM].map((each) =>
    fogged(each, NIGHT, fog),
  );
  at(x, y, angle, size / 40, () => {
    solid('M-20 -20L-12 -27H27V12L20 20H-20Z', { ...look, base: look.shade }, 1, { ink: 3 });
    fill('M-20 -20L-12 -27H27L20 -20Z', look.rim);
    solid(box(-20, -20, 40, 40), look, 3, { ink: 1.6 });
    stroke(box(-15, -15, 30, 30), face.base, 1.6);
    stroke(LETTERS[(index * 3) % LETTERS.length], face.base, 3.6);
  });
}

export function ball(x: number, y: number, r: number, look: Tone, stripe = CREAM): void {
  at(x, y, 0.5, r / 20, () => {
    const detail = () => stroke('M-22 -3Q0 12 22 -3', stripe.base, 9);
    solid(oval(0, 0, 20), look, 6, { detail, ink: 50 / r + 1 });
  });
}

export function balloon(x: number, y: number, r: number, look: Tone, tie: readonly number[]) {
  stroke(
    cubic([x, y + r, x - r * 0.4, y + r * 3, tie[0] + r * 0.3, tie[1] - r, ...tie]),
    alpha(CHALK, 0.7),
    0.9,
  );
  fill(`M${x} ${y + r}l${r * 0.2} ${r * 0.42}h${-r * 0.4}Z`, look.shade);
  solid(oval(x, y, r, r * 1.18), look, r * 0.35, { ink: 2.2, light: [0.7, -0.5] });
  fill(oval(x + r * 0.38, y - r * 0.5, r * 0.16, r * 0.26), alpha('#ffffff', 0.7));
}

export function bunting(curve: Curve, count: number, size: number, fog = 0): void {
  stroke(cubic(curve), NIGHT, size * 0.09 + 0.6);
  for (const i of range(count)) {
    const [x, y, heading] = along(curve, (i + 0.5) / count);
    at(x, y, heading + Math.sin(i * 2.3) * 0.1, size / 20, () =>
      solid('M-9 0H9L0 23Z', fogged(paintAt(i), NIGHT, fog), 4, { ink: 1.8, rim: 1 }),
    );
  }
}

export function fairyLights(curve: Curve, count: number, size: number): void {
  stroke(cubic(curve), NIGHT, size * 0.4);
  for (const i of range(count)) {
    const [x, y] = along(curve, (i + 0.5) / count);
    const colour = [LAMPLIGHT, '#ff8a7a', '#8df0dc'][i % 3];
    glow(x, y + size, size * 7, colour, 0.45);
    fill(oval(x, y + size, size * 0.8, size * 1.15), colour);
    fill(oval(x, y + size, size * 0.4, size * 0.6), '#ffffff');
  }
}

/** A disc's wedges, in turn of each colour. */
export function wedges(r: number, count: number, colours: readonly string[]): void {
  for (const i of range(count)) {
    const rim = [0, 0.5, 1].map((share) => polar(0, 0, r, ((i + share) * TAU) / count));
    fill(poly([[0, 0], ...rim]), colours[i % colours.length]);
  }
}

/** A striped, scalloped roof whose eaves lie along y = 0. */
export function awning(half: number, height: number, count: number, ridge: number, look = CHERRY) {
  const w = (half * 2) / count;
  const outsideIn = range(count).sort(
    (a, b) => Math.abs(b * 2 + 1 - count) - Math.abs(a * 2 + 1 - count),
  );
  for (const i of outsideIn) {
    const x = -half + i * w;
    const stripe =
      `M${x * ridge} ${-height}Q${x * 0.8} ${-height * 0.5} ${x} 0q${w / 2} ${w * 0.9} ${w} 0` +
      `Q${(x + w) * 0.8} ${-height * 0.5} ${(x + w) * ridge} ${-height}Z`;
    solid(stripe, i % 2 ? CREAM : look, w * 0.18, { ink: 1.6 + w * 0.04, rim: 0.8 });
  }
}

/** A seated bear, 100 high, with one eye left. */
export function teddy(look = PLUSH, muzzle = CREAM): void {
  both(() => solid('M16 -54Q40 -50 40 -26Q32 -18 22 -30Z', look, 5));
  solid(oval(0, -28, 26, 28), look, 7);
  both(() => {
    solid(oval(25, -11, 14, 13), look, 4);
    fill(oval(26, -11, 7, 7.5), muzzle.shade);
    solid(oval(21, -91, 10), look, 3);
    fill(oval(21, -91, 5), muzzle.shade);
  });
  solid(oval(0, -72, 27, 23), look, 6);
  solid(oval(0, -64, 11, 8), muzzle, 2, { ink: 1.6 });
  fill(oval(0, -67, 4, 2.8) + oval(-11, -77, 3.2), INK);
  stroke('M8 -80l6 6m0 -6l-6 6M0 -66v5', INK, 1.8);
}

/** The clock that is held at five to six, about its middle and 100 in radius. */
export function clockFace(ink: string): void {
  stroke(oval(0, 0, 97), ink, 3);
  stroke(oval(0, 0, 90) + oval(0, 0, 68), ink, 0.9);
  for (const i of range(60)) at(0, 0, (i * TAU) / 60, 1, () => stroke('M0 -90V-96', ink, 0.9));
  const numerals = ['XII', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];
  const marks = {
    I: ['v14', 3.4],
    V: ['l3 14l3 -14', 8.6],
    X: ['l6 14m0 -14l-6 14', 8.6],
  } as const;
  for (const [hour, numeral] of numerals.entries()) {
    const letters = [...numeral].map((letter) => marks[letter as keyof typeof marks]);
    let x = 1.3 - letters.reduce((sum, [, width]) => sum + width, 0) / 2;
    at(0, 0, (hour * TAU) / 12, 1, () => {
      for (const [d, width] of letters) {
        stroke(`M${x} -86${d}`, ink, 1.9);
        x += width;
      }
    });
  }
  for (const [turn, length] of [
    [11 / 12, 84],
    [5.92 / 12, 54],
  ]) {
    const hand = `M-2 12L-1.4 ${20 - length}L-6 ${15 - length}L0 ${-length}L6 ${15 - length}L1.4 ${20 - length}L2 12Z`;
    at(0, 0, turn * TAU, 1, () => fill(hand + oval(0, 0, 5), ink));
  }
}

/** Bands across a shape, as on a stick of rock. */
export function stripes(d: string, colour: string, width: number, slant: number): void {
  inside(d, () => {
    for (const i of range(60))
      stroke(
        `M-700 ${(i - 30) * width * 2 - slant * 700}l1400 ${slant * 1400}`,
        colour,
        width / Math.hypot(1, slant),
      );
  });
}
