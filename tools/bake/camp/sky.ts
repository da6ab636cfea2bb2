import { at, fill, glow, haze, linear, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { oval, random, range, star, tube } from '../kit/paths';

export const NIGHT = '#06101f';
export const MIST = '#1c5470';
export const HORIZON = 440;
const MOON = [640, 176, 216] as const;

/** The moon is straight behind the king, as his halo. */
export function sky(): void {
  const roll = random(31);
  const [x, y, r] = MOON;
  wash(linear(0, 0, 0, HORIZON, '#030814', '#07152c', '#0f3048'));
  for (const _ of range(150)) {
    fill(oval(roll(0, 1280), roll(0, 330), roll(0.4, 1.1)), alpha('#c8ecff', roll(0.1, 0.7)));
  }
  for (const _ of range(6)) fill(star(roll(0, 1280), roll(110, 260), roll(3, 5)), '#a8d8f0');
  glow(x, y, 560, '#2480a8', 0.7);
  fill(oval(x, y, r), linear(0, y - r, 0, y + r, '#b4ecec', '#5cb0c4', '#1e5c7c'));
  for (const _ of range(40)) {
    const [angle, out] = [roll(0, 7), roll(120, r - 24)];
    const crater = oval(x + Math.cos(angle) * out, y + Math.sin(angle) * out, roll(4, 20));
    fill(crater, alpha('#2c7898', 0.16));
  }
  for (const [cx, cy, half] of [
    [420, 214, 190],
    [860, 128, 150],
    [900, 268, 200],
  ]) {
    const wisp = tube(
      [cx - half, cy, cx, cy - 14, cx, cy + 8, cx + half, cy - 4],
      (t) => Math.sin(t * Math.PI) ** 2 * 10,
    );
    at(0, -1.5, 0, 1, () => fill(wisp, alpha('#7cc8d8', 0.5)));
    fill(wisp, '#16405c');
  }
  haze(x, HORIZON - 40, 760, MIST, 0.9, 0.22);
}
