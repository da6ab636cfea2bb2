// What Moth is made of.
import { at, fill, linear, stroke } from '../../kit/paint';
import { alpha, INK, mix, type Tone, tone } from '../../kit/palette';
import { along, type Curve, lerp, random, range, tube } from '../../kit/paths';
import type { Glaze } from '../../kit/sculpt';
import { edgeLight } from '../../stage/shading';

export const IVORY = tone('#fff3dc', '#9a7cb8', '#ffffff', '#ff8cc0');
export const DOWN = tone('#d4c4f0', '#54409c', '#f4f0ff', '#f070b8');
export const VELVET = tone('#20144a', '#0a0624', '#8890e8', '#a02c88');
export const CLARET = tone('#701c68', '#240830', '#ffb8a0', '#e04898');
export const AMBER = tone('#e8a848', '#7c3830', '#fff0b8', '#ff8c70');
/** Its mask and the plates of its arms, which the moon rims and its lanterns light from below. */
export const CHITIN: Glaze = {
  colour: '#fff0d8',
  shadows: ['#4c3480', '#9c84c4', '#e4d0dc'],
  rim: '#c8fff4',
  gleam: '#ffffff',
  glare: '#ff78b8',
};

/** A lock of fur, which lies along x from its root. It bends by `curl` of its length. */
export function lock(length: number, width: number, curl: number, fur: Tone): void {
  const bend = length * curl;
  const spine = [0, 0, length * 0.35, -bend * 0.5, length * 0.7, -bend * 0.1, length, bend];
  const girth = (t: number) => width * Math.sin((0.22 + t * 0.78) * Math.PI) ** 1.15;
  const d = tube(spine, (t) => girth(Math.min(t, 0.999)));
  const shades = [fur.shade, mix(fur.shade, fur.base, 0.75), fur.base, fur.base];
  stroke(d, linear(0, 0, length * 0.5, 0, alpha(INK, 0), INK), 3.6);
  fill(d, linear(0, 0, length, 0, ...shades));
  edgeLight(d, alpha(fur.shade, 0.7), 0, -width * 0.62);
  fill(
    tube(spine, (t) => Math.sin(t * Math.PI) * 0.9, 0.2, 0.8),
    alpha(fur.shade, 0.7),
  );
  edgeLight(d, alpha(fur.rim, 0.9), -1, 1.8);
}

interface Coat {
  readonly count: number;
  /** The way that the first lock lies, and the last. */
  readonly angles: readonly [first: number, last: number];
  readonly length: number;
  readonly width: number;
  readonly curl: number;
}

/** A row of locks, rooted along a curve. Each overlaps the one before. */
export function locks(roots: Curve, { count, angles, length, width, curl }: Coat, fur: Tone): void {
  const roll = random(count + length);
  for (const i of range(count)) {
    const t = i / (count - 1);
    const [x, y] = along(roots, t);
    at(x, y, lerp(...angles, t) + roll(-0.1, 0.1), 1, () =>
      lock(length * roll(0.8, 1.15), width * roll(0.85, 1.15), curl * roll(0.5, 1.4), fur),
    );
  }
}

/** The right half of its cape of fur, from the middle of the arena's top edge. */
export function ruff(): void {
  const cape = { count: 8, angles: [0.5, -0.6], length: 88, width: 15, curl: 0.16 } as const;
  fill('M-4 -90H110Q170 -70 170 10H-4Z', VELVET.shade);
  locks([136, -10, 152, -34, 136, -60, 104, -74], cape, CLARET);
  locks([104, -6, 124, -30, 110, -50, 84, -62], { ...cape, length: 84 }, VELVET);
  locks([56, 0, 76, -20, 74, -40, 56, -56], { ...cape, count: 6, length: 80 }, VELVET);
}
