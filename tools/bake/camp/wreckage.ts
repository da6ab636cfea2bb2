// The organ in pieces, on each side of the tomb at x = 0.
import { skull } from '../kit/bones';
import { at, atop, both, fill, haze, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, INK, mix, tone } from '../kit/palette';
import { box, lancet, line, oval, poly, random, range, type Spot } from '../kit/paths';
import { LIGHTS } from './nave';

const GROUND_Y = 584;
const { dark, glass, air } = LIGHTS.dawn;
/** Round a pipe, from the side that faces the window to the side that faces the night. */
const GILDING = ['#fff6d0', '#ffcf5c', '#e08c28', '#8c4420', '#3c1c30', '#24203c', '#3c88a8'];
const TIN = ['#ffe9b8', '#b8c0d8', '#6478a8', '#34406c', '#181c3c', '#141c38', '#3c88a8'];
const IVORY = tone('#f4e4c4', '#9a86a0', '#ffffff', '#ffb36b');
const EBONY = tone('#1c1830', '#0b0820', '#8c88b8', '#1c1830');
const WALNUT = tone('#54281f', '#24101c', '#ffc070', '#3c1c30');
const RUBBLE = tone('#161a38', '#090b1e', '#a87448', '#1c3c58');
const KEY_WIDTH = 21;

type Pipe = readonly [x: number, lean: number, length: number, r: number, metal: string[]];

/** By side, from back to front. Each stands so far from the middle, and leans outward. */
const PIPES: Record<number, readonly Pipe[]> = {
  [-1]: [
    [452, 0.3, 290, 27, TIN],
    [300, 0.05, 330, 24, TIN],
    [362, 0.16, 410, 36, GILDING],
  ],
  1: [
    [286, 0.03, 380, 28, GILDING],
    [350, 1.16, 270, 31, GILDING],
  ],
};

function tear(r: number, top: number, seed: number): Spot[] {
  const roll = random(seed);
  return range(7).map((i) => [r * (i / 3 - 1), top + (i % 2 ? roll(20, 34) : roll(0, 14)) + i * 3]);
}

function mouth(y: number, r: number, metal: string[]): void {
  const lips = `${lancet(0, y, r * 0.6, r * 2)}M${-r * 0.6} ${y + 15}q${r * 0.6} ${r} ${r * 1.2} 0Z`;
  fill(lips, linear(-r, 0, r * 1.6, 0, ...metal.slice(0, 4)));
  stroke(lips, INK, 2.4);
  fill(box(-r * 0.62, y, r * 1.24, 15), INK);
  skull(0, y - r * 0.75, r * 0.36, BRASS);
}

function brokenPipe(length: number, r: number, metal: string[]): void {
  const round = linear(-r, 0, r, 0, ...metal);
  const hollow = poly([...tear(r, -length - 20, r), [r, 60 - length], [-r, 60 - length]]);
  stroke(hollow, INK, 6);
  fill(hollow, linear(r, -length - 24, 0, 14 - length, metal[2], metal[4], INK));
  const edge = tear(r, -length, length);
  const body = poly([...edge, [r, -80], [r * 0.4, 0], [-r * 0.4, 0], [-r, -80]]);
  stroke(body, INK, 6);
  fill(body, round);
  stroke(line(edge), glass, 1.8);
  stroke(`M${-r * 0.5} ${44 - length}V-90`, alpha('#ffffff', 0.7), 3, [70, 10, 14, 10]);
  stroke(`M${edge[3]}l-5 16l9 11l-6 15m6 -15l10 4`, INK, 2.2);
  for (const y of [-88, 92 - length]) {
    const band = `M${-r - 3} ${y}q${r + 3} 11 ${r * 2 + 6} 0v11q${-r - 3} 11 ${-r * 2 - 6} 0Z`;
    stroke(band, INK, 4.4);
    fill(band, linear(-r, 0, r * 1.3, 0, ...GILDING));
    for (const i of [-1, 0, 1]) fill(oval(i * r * 0.6, y + 11 - i * i * 2, 1.8), INK);
  }
  mouth(-length * 0.42, r, metal);
}

/** What is left standing, as a shadow against the nave. */
function rank(side: number): void {
  for (const i of range(7)) {
    const top = 330 - i * 22 + ((i * 3 + side + 4) % 4) * 20;
    at(392 + i * 40, 0, 0, 1, () => {
      const body = poly([...tear(16, top, i + side + 2), [16, GROUND_Y], [-16, GROUND_Y]]);
      fill(body, linear(-16, 0, 16, 0, mix('#20284c', air, 0.2 - i * 0.03), '#0e1430', dark));
      fill(lancet(0, top + 130, 8, 34), INK);
    });
  }
}

/** Half of a keyboard, from its snapped end outward. */
function manual(keys: number): void {
  const width = keys * KEY_WIDTH;
  const frame = `M-22 -88H${width + 14}V12H-30l28 -12l-24 -12l22 -14l-14 -18l18 -12l-26 -12l24 -8Z`;
  solid(frame, WALNUT, 5, { ink: 6 });
  stroke(`M0 6H${width + 8}`, BRASS.base, 2.6);
  for (const i of range(keys - 1))
    solid(oval(18 + i * KEY_WIDTH, -79, 4.6), BRASS, 2, { ink: 2.4 });
  for (const i of range(keys)) {
    const sprung = Math.max(0, 3 - i);
    at(i * KEY_WIDTH, -68, sprung * 0.17, 1, () => {
      if (i !== keys - 4) solid(box(0, sprung * -3, KEY_WIDTH - 2, 66), IVORY, 3, { ink: 3 });
      else fill(box(0, 0, KEY_WIDTH - 2, 66), INK);
      if (i % 7 !== 0 && i % 7 !== 3) solid(box(-7, -2, 12, 40), EBONY, 2, { ink: 2, rim: 1 });
    });
  }
}

/** Fallen masonry, which the keyboards are half sunk in. */
function rubble(side: number): void {
  const roll = random(9 + side);
  for (const i of range(16)) {
    const [x, size] = [345 + ((i * 113) % 310), roll(0.7, 1.4)];
    at(x, GROUND_Y - 4 + i * 2.6, roll(-0.7, 0.7), size, () => {
      solid('M-24 -8L-10 -18L20 -14L26 8L8 16L-20 12Z', RUBBLE, 9, { light: [-side, -1], ink: 3 });
      stroke('M-10 -18L-6 -2L24 2M-6 -2L-20 12', alpha(INK, 0.6), 1.4);
    });
  }
}

export function wreckage(): void {
  both((side) => {
    rank(side);
    haze(460, GROUND_Y - 10, 300, INK, 1, 0.2);
    layer(() => {
      for (const [x, lean, length, r, metal] of PIPES[side]) {
        at(x, GROUND_Y - 10, lean, 1, () => brokenPipe(length, r, metal));
      }
      atop(() =>
        wash(linear(260, 200, 600, 520, alpha(air, 0.12), alpha(dark, 0.26), alpha(dark, 0.6))),
      );
    });
    haze(440, GROUND_Y - 20, 210, dark, 0.9, 0.5);
    haze(480, GROUND_Y + 30, 200, INK, 1, 0.14);
    layer(() => {
      if (side < 0) at(352, GROUND_Y - 56, 0.36, 1, () => manual(11));
      else at(380, GROUND_Y - 14, 0.26, 0.9, () => manual(9));
      rubble(side);
      atop(() => {
        wash(linear(330, 0, 640, 0, alpha(air, 0.12), alpha(dark, 0.16), alpha(dark, 0.7)));
        wash(linear(0, GROUND_Y - 10, 0, GROUND_Y + 60, alpha(dark, 0), alpha(dark, 0.85)));
      });
    });
  });
}
