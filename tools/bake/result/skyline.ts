import { lerp, type Spot } from '../kit/paths';

/** The height of a skyline that passes smoothly through `crest`, from the left. */
export function crestY(crest: readonly Spot[], x: number): number {
  const next = crest.findIndex(([knot]) => knot > x);
  if (next < 1) return crest[next ? crest.length - 1 : 0][1];
  const [[x0, y0], [x1, y1]] = [crest[next - 1], crest[next]];
  return lerp(y0, y1, (1 - Math.cos(((x - x0) / (x1 - x0)) * Math.PI)) / 2);
}
