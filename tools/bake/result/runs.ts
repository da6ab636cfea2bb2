import { QUARTER_TURN } from '../../../game/core/maths';
import { along, polar, poly, range, type Spot } from '../kit/paths';

/** A line that passes smoothly through its points. */
export type Run = readonly Spot[];

const STEPS = 90;

export function onRun(run: Run, share: number): ReturnType<typeof along> {
  const reach = share * (run.length - 1);
  const leg = Math.min(run.length - 2, Math.floor(reach));
  const [a, b, c, d] = [
    run[leg - 1] ?? run[leg],
    run[leg],
    run[leg + 1],
    run[leg + 2] ?? run[leg + 1],
  ];
  const handle = (from: Spot, back: Spot, on: Spot) =>
    from.map((n, axis) => n + (on[axis] - back[axis]) / 6);
  return along([...b, ...handle(b, a, c), ...handle(c, d, b), ...c], reach - leg);
}

export function beside(run: Run, share: number, offset: number): Spot {
  const [x, y, heading] = onRun(run, share);
  return polar(x, y, offset, heading + QUARTER_TURN);
}

export const edgeOf = (run: Run, offset: (share: number) => number) =>
  range(STEPS + 1).map((i) => beside(run, i / STEPS, offset(i / STEPS)));
export const ribbon = (run: Run, radius: (share: number) => number) =>
  poly([...edgeOf(run, radius), ...edgeOf(run, (share) => -radius(share)).reverse()]);
