// Cloth that hangs in folds.
import { sliver } from '../../events/modelling';
import { fill, inside, lit, stroke } from '../../kit/paint';
import { alpha, type Tone } from '../../kit/palette';
import { along, type Curve, cubic, lerp, random, range } from '../../kit/paths';

const backwards = (curve: Curve) => [3, 2, 1, 0].flatMap((i) => curve.slice(i * 2, i * 2 + 2));

/** Fills the space between two edges with folds, from `far` to `near`. Each shades the one before. */
export function drape(far: Curve, near: Curve, count: number, look: Tone, hem = 14): void {
  const roll = random(count + Math.round(Math.abs(far[0])));
  const edgeAt = (share: number) => far.map((value, i) => lerp(value, near[i], share));
  const shares = range(count + 1).map((i) => (i + (i % count ? roll(-0.3, 0.3) : 0)) / count);
  for (const i of range(count)) {
    const within = (share: number) => edgeAt(lerp(shares[i], shares[i + 1], share));
    const [from, to] = [within(0), backwards(within(1.15))];
    const [x, y, heading] = along(within(0.5), 1);
    const droop = [x + Math.cos(heading) * hem, y + Math.sin(heading) * hem];
    const fold = `${cubic(from)}Q${droop} ${to.slice(0, 2)}C${to.slice(2)}Z`;
    const [[x0, y0], [x1, y1]] = [along(from, 0.65), along(within(1), 0.65)];
    const width = Math.hypot(x1 - x0, y1 - y0);
    lit(alpha(look.ink, 0.6), width * 0.5, () => fill(fold, look.base));
    inside(fold, () => {
      lit(look.shade, width * 0.4, () => sliver(within(0.95), width * 0.42, look.shade));
      sliver(within(0.24), width * 0.11, alpha(look.rim, 0.55));
    });
    stroke(fold, alpha(look.ink, 0.7), 1.3);
  }
}
