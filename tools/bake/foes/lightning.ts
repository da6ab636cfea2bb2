import { lit, stroke } from '../kit/paint';
import { between, line, random, range, type Spot } from '../kit/paths';

const STEP = 13;

/** An arc of lightning, with a fainter one twined round it. */
export function bolt(from: Spot, to: Spot, colour: string, width: number): void {
  const roll = random(Math.abs(from[0] + to[1]));
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP);
  for (const [share, stray] of [
    [0.4, 15],
    [1, 9],
  ]) {
    const d = line(
      range(steps + 1).map((i) =>
        between(from, to, i / steps).map((each) => each + (i % steps ? roll(-stray, stray) : 0)),
      ),
    );
    lit(colour, 9, () => stroke(d, colour, width * share * 2.2));
    stroke(d, '#ffffff', width * share);
  }
}
