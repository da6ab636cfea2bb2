// The near ground on the morning after: green baize, with buttons and pins for flowers. About x = 0.
import { lerp } from '../../../game/core/maths';
import { at, atop, fill, haze, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, mix, tone } from '../kit/palette';
import { line, oval, polar, random, range, TAU } from '../kit/paths';
import { CREAM, GOLD, SUN } from './dawn';
import { crestY } from './quilt';

// biome-ignore format: it is one line
const BROW = { crest: [[-900, 580], [-330, 540], [200, 566], [900, 548]] } as const;
const [TURF, NIGHTFALL] = ['#184050', '#0e0a2c'];

function tuft(x: number, y: number, height: number, colour: string): void {
  const blades = [-0.6, -0.15, 0.3, 0.7].map((lean, i) => {
    const [reach, rise] = [lean * height, height * (i % 2 ? 1 : 0.7)];
    const root = height / 9;
    return `M${x - root} ${y}q${root} ${-rise * 0.7} ${reach + root} ${-rise}Q${x + reach * 0.3} ${y - rise / 2} ${x + root} ${y}Z`;
  });
  fill(blades.join(''), colour);
}

export function meadow(): void {
  const roll = random(4);
  const skyline = line(range(181).map((i) => [i * 10 - 900, crestY(BROW, i * 10 - 900)]));
  layer(() => {
    fill(`${skyline}V800H-900Z`, linear(0, 540, 0, 730, '#487860', TURF, NIGHTFALL));
    for (const x of range(130).map((i) => i * 14 - 900 + roll(-6, 6)))
      tuft(x, crestY(BROW, x) + 3, roll(9, 22), '#487860');
    atop(() => {
      haze(SUN.x, 560, 620, '#d0b048', 1, 0.26);
      haze(SUN.x, 548, 400, '#ffe090', 1, 0.26);
      for (const i of range(23))
        stroke(`M${SUN.x + (i - 9) * 56} 556l${(i - 9) * 130} 170`, alpha(GOLD, 0.3), 1.6, [10, 9]);
      for (const _ of range(190)) {
        const near = roll();
        tuft(roll(-840, 840), lerp(566, 700, near), lerp(5, 16, near), alpha(TURF, 0.55));
      }
      wash(linear(0, 630, 0, 720, alpha(NIGHTFALL, 0), alpha(NIGHTFALL, 0.8)));
    });
  });
}

function buttonFlower(colour: string): void {
  const look = tone(mix(colour, NIGHTFALL, 0.5), NIGHTFALL, GOLD, NIGHTFALL);
  stroke('M0 0Q10 50 0 130', NIGHTFALL, 4);
  for (const i of range(7))
    at(0, 0, (i * TAU) / 7, 1, () => solid(oval(17, 0, 11, 7), look, 2, { ink: 2.4, rim: 1 }));
  solid(oval(0, 0, 11), tone('#c88838', '#704028', CREAM, '#704028'), 3, { ink: 2.4, rim: 1 });
  for (const i of range(4)) fill(oval(...polar(0, 0, 4, (i * TAU) / 4 + 0.6), 1.6), INK);
}

/** Between us and all of it, in the shade. */
export function verge(): void {
  const roll = random(8);
  for (const [x, y, size] of [
    [-614, 640, 0.75],
    [604, 622, 1.05],
    [548, 654, 0.7],
  ])
    at(x, y, roll(-0.3, 0.3), size, () => buttonFlower(size > 0.8 ? '#ff70a0' : '#b8a0ff'));
  for (const x of range(84).map((i) => i * 20 - 840))
    tuft(x, 740, roll(30, 56) + Math.min(1, (x / 620) ** 2) * 50, NIGHTFALL);
}
