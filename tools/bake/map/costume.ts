// Cloth for the bosses who lean over the lower maps.
import { sliver } from '../events/modelling';
import { at, solid } from '../kit/paint';
import { alpha, mix, type Tone } from '../kit/palette';
import type { Curve, Spot } from '../kit/paths';
import { edgeLight } from '../stage/shading';

export type Arm = readonly [shoulder: Spot, elbow: Spot, wrist: Spot];

export const headingOf = (from: Spot, to: Spot) => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const wristHeading = ([, elbow, wrist]: Arm) => headingOf(elbow, wrist);

/** Lit from above and behind. Each fold is a hollow with a ridge beside it. */
export function cloth(d: string, look: Tone, folds: readonly Curve[], print = () => {}): void {
  const sheen = mix(look.base, look.under, 0.75);
  const detail = () => {
    edgeLight(d, sheen, 5, 17);
    print();
    for (const fold of folds) {
      at(-2, -5, 0, 1, () => sliver(fold, 3.4, sheen));
      sliver(fold, 4.4, look.shade);
      sliver(fold, 1, look.ink);
    }
    edgeLight(d, alpha(look.shade, 0.85), -6, -20);
    edgeLight(d, alpha(look.rim, 0.3), 3, 8, 5);
    edgeLight(d, look.rim, 1.5, 3);
    edgeLight(d, alpha(look.rim, 0.7), 1, -2);
  };
  solid(d, look, 1, { ink: 5, rim: 0, detail });
}
