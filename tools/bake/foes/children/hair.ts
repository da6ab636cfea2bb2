import { at, fill, inside, linear, stroke, wash } from '../../kit/paint';
import { alpha, INK, mix, type Tone } from '../../kit/palette';
import { along, type Curve, oval, tube } from '../../kit/paths';
import { edgeLight } from '../../stage/shading';

/** A cubic from root to tip, and then its greatest radius. */
export type Lock = readonly number[];

const FACE = oval(0, 0, 84, 90);

const outline = (lock: Lock, share = 1) =>
  tube(lock, (t) => lock[8] * share * Math.sin((0.06 + t * 0.94) ** 0.8 * Math.PI) ** 0.85 || 0);

const reflected = (lock: Lock): Lock => lock.map((n, i) => (i < 8 && i % 2 === 0 ? -n : n));
export const paired = (locks: readonly Lock[]) => locks.flatMap((lock) => [lock, reflected(lock)]);

function gloss(curve: Curve, width: number, colour: string): void {
  for (const [shift, from, to] of [
    [-0.42, 0.3, 0.46],
    [0, 0.25, 0.5],
    [0.42, 0.32, 0.44],
  ]) {
    const across = along(curve, 0.4)[2] + Math.PI / 2;
    const streak = (t: number) => Math.sin(((t - from) / (to - from)) * Math.PI) * width * 0.17;
    at(Math.cos(across) * shift * width, Math.sin(across) * shift * width, 0, 1, () =>
      fill(tube(curve, streak, from, to), colour),
    );
  }
}

/** Locks that are one mass at their roots, and part toward their tips. */
export function hair(locks: readonly Lock[], { base, shade, rim, under }: Tone): void {
  for (const lock of locks) stroke(outline(lock), INK, 5.4);
  for (const lock of locks) {
    const d = outline(lock);
    const rootToTip = (...colours: string[]) =>
      linear(lock[0], lock[1], lock[6], lock[7], ...colours);
    stroke(d, rootToTip(alpha(shade, 0), shade, INK), 3);
    inside(d, () => {
      wash(rootToTip(mix(base, shade, 0.55), base, base, mix(base, under, 0.6)));
      edgeLight(d, alpha(shade, 0.6), lock[8] * 0.36, -lock[8] * 0.3);
      stroke(
        outline(lock, 0.4),
        rootToTip(alpha(shade, 0), alpha(shade, 0), alpha(shade, 0.7)),
        1.2,
      );
      gloss(lock, lock[8], alpha(rim, 0.85));
      edgeLight(d, alpha(rim, 0.6), -0.6, 1.8);
    });
  }
}

/** The same, with the shadow that it throws on the face. */
export function fringe(locks: readonly Lock[], colour: Tone): void {
  inside(FACE, () =>
    at(-2, 8, 0, 1, () => fill(locks.map((lock) => outline(lock)).join(''), alpha('#4c1448', 0.4))),
  );
  hair(locks, colour);
}
