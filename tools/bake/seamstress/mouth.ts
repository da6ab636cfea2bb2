// Her mouth, about the bridge of her nose.
import { both, fill, inside, linear, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { mirrored, oval } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { softly } from '../minder/materials';
import { ROUGE } from './glazes';
import { FURY, sliver } from './materials';

const DARK = '#28041c';
const HOLLOW = '#68305c';
/** Her teeth show once her lips are so many pixels apart. */
const AGAPE = 6;
/** From the back of her mouth to the front: each tooth's near edge, its width and its length. */
const TEETH = [
  [21, 6, 4],
  [13.5, 7, 10.5],
  [7.4, 6.4, 6],
  [0, 7.6, 7],
] as const;

function teeth(y: number, way: number): void {
  both(() => {
    for (const [x, width, length] of TEETH) {
      const shoulder = y + way * Math.min(length - 0.6, 6);
      const tooth = `M${x} ${y - way * 8}V${shoulder}L${x + width / 2} ${y + way * length}L${x + width} ${shoulder}V${y - way * 8}Z`;
      stroke(tooth, '#682848', 1.2);
      fill(tooth, linear(0, 0, 30, 0, '#fffaf0', '#f4e0dc', '#885880'));
    }
  });
}

/** Her lips part by `gap` pixels, and their corners fall by `droop`. */
export function mouth(gap: number, droop: number): void {
  const [corner, bow, foot] = [64 + droop, 64 - gap * 0.18, 64.5 + gap * 0.82];
  const reach = 24 + Math.min(gap, 14) * 0.5;
  const top = `C${reach * 0.7} ${bow - gap * 0.1 + 1} 8 ${bow - 2} 0 ${bow + 0.5}`;
  const jaw = (depth: number) =>
    `M0 ${foot + depth}C16 ${foot + depth} ${reach * 0.8} ${(corner + foot + depth) / 2 + 2} ${reach} ${corner}`;
  const opening = mirrored(`${jaw(0)}${top}`);
  const lips = mirrored(
    `${jaw(11 - gap * 0.14)}C${reach * 0.7} ${bow - 2 - gap * 0.2} 12 ${bow - 7} 6 ${bow - 8.5}Q3 ${bow - 8} 0 ${bow - 5.5}`,
  );
  softly(2, () => {
    fill(oval(2, foot + 12 - gap * 0.14, 14, 3.6), alpha(HOLLOW, 0.6));
    both(() => fill(oval(reach + 1, corner, 4, 5), alpha(HOLLOW, 0.5)));
  });
  if (gap > AGAPE)
    both(() =>
      fill(sliver([15, 38, 24, 44, reach + 6, 50, reach + 5, corner + 7], 1), alpha(HOLLOW, 0.6)),
    );
  sculpt(lips, ROUGE, 5, { ink: 0.8, swellings: [[opening, 2, -5]] });
  fill(opening, DARK);
  if (gap > AGAPE)
    inside(opening, () => {
      wash(radial(0, foot - 2, gap, FURY, '#700c48', DARK));
      teeth(foot + 0.5, -0.55);
      teeth(bow - 0.5, 1);
      softly(1, () => stroke(opening, alpha(DARK, 0.7), 2.4));
    });
  stroke(opening, DARK, 1.5);
  fill(sliver([-10, foot + 3, -6, foot + 4.6, -1, foot + 4.8, 3, foot + 4], 1), '#ffd0d4');
}
