// The Ossuary's small parts.
import { at, both, fill, glow, type Look, solid, stroke } from './paint';
import { BONE, EMBER, FLAME, fogged, type Tone } from './palette';
import { mirrored, oval, random, range } from './paths';

const SKULL = mirrored('M0 -20C12 -20 19 -12 19 -2C19 3 17 5 18 9Q17 13 11 14L9 22L0 23');
const HEAP_ROWS = 14;

/** A long bone from `a` to `b`, or a claw. */
export function bone(
  a: readonly number[],
  b: readonly number[],
  r: number,
  tone = BONE,
  { claw = false, ...look }: Look & { readonly claw?: boolean } = {},
): void {
  const l = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const head = `M0 ${-r * 0.3}C${r} ${-r * 0.6} ${r * 1.3} ${r * 0.2} ${r * 0.9} ${r * 0.9}`;
  const end = claw
    ? `C${r * 0.7} ${l * 0.4} ${r * 0.8} ${l * 0.6} 0 ${l}`
    : `C${r * 0.42} ${l * 0.3} ${r * 0.42} ${l * 0.7} ${r * 0.9} ${l - r * 0.9}` +
      `C${r * 1.35} ${l} ${r * 0.5} ${l + r * 0.55} 0 ${l + r * 0.1}`;
  const angle = Math.atan2(b[1] - a[1], b[0] - a[0]) - Math.PI / 2;
  at(a[0], a[1], angle, 1, () =>
    solid(mirrored(head + end), tone, r * 0.7, { rim: Math.min(1.5, r * 0.2), ...look }),
  );
}

export function skull(x: number, y: number, size: number, tone: Tone, angle = 0, eyes?: string) {
  at(x, y, angle, size / 20, () => {
    solid(SKULL, tone, 5, { light: [0.5, -0.7], ink: 2.6, rim: 1.2 });
    both(() => fill('M3 3Q8 -3 14 -2Q16 7 9 8Q4 8 3 3Z', tone.ink));
    fill('M0 8L3 14H-3Z', tone.ink);
    stroke('M-4.5 18V22M0 18V23M4.5 18V22', tone.ink, 1.1);
    if (!eyes) return;
    both(() => {
      fill(oval(9, 3, 2), eyes);
      glow(9, 3, 12, eyes, 0.7);
    });
  });
}

export function flame(x: number, y: number, size: number, colour = EMBER, core = FLAME): void {
  glow(x, y - size, size * 6, colour, 0.4);
  at(x, y, 0, size / 10, () => {
    fill('M0 0C-8 -2 -6 -11 -2 -15Q1 -19 1 -25C7 -16 9 -2 0 0Z', colour);
    fill('M0 0C-5 -2 -3 -9 0 -14C4 -9 5 -2 0 0Z', core);
  });
}

export function wax(x: number, y: number, height: number, r = 4): void {
  const stick = `M${x - r * 1.3} ${y}L${x - r} ${y - height}q${r} ${r * 0.6} ${r * 2} 0L${x + r * 1.3} ${y}Z`;
  const look = { light: [1, 0], ink: r * 0.5, rim: r * 0.25 };
  solid(stick, fogged(BONE, '#27334e', 0.35), r * 0.6, look);
}

export function candle(x: number, y: number, height: number, r = 4, colour = EMBER, core = FLAME) {
  wax(x, y, height, r);
  flame(x, y - height, r * 1.7, colour, core);
}

/** A bank of skulls whose crest follows `top(x)`. */
export function heap(
  from: number,
  to: number,
  top: (x: number) => number,
  floor: number,
  size: number,
  toneAt: (row: number) => Tone,
  seed = 1,
): void {
  const roll = random(seed);
  for (const row of range(HEAP_ROWS)) {
    for (let x = from + (row % 2) * size; x < to; x += size * roll(1.55, 1.9)) {
      const y = top(x) + row * size * 1.3 + roll(-0.3, 0.3) * size;
      if (y < floor) skull(x, y, size * roll(0.85, 1.15), toneAt(row), roll(-0.6, 0.6));
    }
  }
}
