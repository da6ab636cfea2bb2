// The rolled edge of the quilt, which the sleepers' chins sink into. About x = 0.
import { lerp, QUARTER_TURN } from '../../../game/core/maths';
import { at, atop, fill, layer, linear, lit, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { line, polar, poly, range } from '../kit/paths';
import type { Swelling } from '../minder/relief';
import { type Glaze, sculpt } from '../minder/sculpt';
import { goldThread } from '../seamstress/materials';
import { beside, onRun, type Run, ribbon } from './runs';
import { lace } from './tailoring';

export const SHADOW = alpha('#1c0838', 0.6);
const LINING: Glaze = {
  colour: '#3098b0',
  shadows: ['#382860', '#585098', '#a8a0c8'],
  rim: '#ffd078',
  gleam: '#a0e0d0',
};

function crossStitches(run: Run): string {
  const count = (run.length - 1) * 2;
  const stitch = (i: number, lean: number) =>
    line([beside(run, (i + 0.35) / count, lean), beside(run, (i + 0.65) / count, -lean)]);
  return range(count)
    .map((i) => stitch(i, 6) + stitch(i, -6))
    .join('');
}

/** The quilt's edge, rolled back to show its lining and its lace. It is fattest at `chin` of the way along. */
export function collar(run: Run, chin: number): void {
  const puffs = (run.length - 1) * 2;
  const girth = (share: number) =>
    (14 + 13 * Math.exp(-(((share - chin) * run.length * 0.5) ** 2))) *
    Math.min(1, Math.min(share, 1 - share) * 20) ** 0.5;
  const band = ribbon(
    run,
    (share) => girth(share) + Math.abs(Math.sin(share * puffs * Math.PI)) * 3,
  );
  const gathers = range(puffs - 1).map((i) => {
    const [x, y, heading] = onRun(run, (i + 1) / puffs);
    return poly(
      [32, 1.6, 32, 1.6].map((reach, corner) =>
        polar(x, y, reach, heading + (corner + 1) * QUARTER_TURN),
      ),
    );
  });
  atop(() => {
    at(5, 30, 0, 1, () => fill(band, SHADOW));
    lit('#280838', 16, () => at(2, -7, 0, 1, () => fill(band, SHADOW)));
  });
  layer(() => {
    lace(
      (share) => beside(run, lerp(0.04, 0.98, share), girth(lerp(0.04, 0.98, share)) + 5),
      run.length * 4,
      9.5,
    );
    sculpt(band, LINING, 18, {
      swellings: [
        [ribbon(run, (share) => girth(share) * 0.6), 6, 30],
        ...gathers.map((gather): Swelling => [gather, 3, -11]),
      ],
      paint: () => fill(gathers.join(''), '#184878'),
    });
    goldThread(crossStitches(run), 2);
    atop(() =>
      wash(
        linear(
          -20,
          300,
          460,
          560,
          alpha('#ffa040', 0.08),
          alpha('#603080', 0.1),
          alpha('#301860', 0.6),
        ),
      ),
    );
  });
}
