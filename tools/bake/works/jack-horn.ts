// A clown's horn, which faces left from the arena's wall, and the string of beads that it throws.
import { BEAD_RADIUS, NECK_X } from '../../../renderer/modes/run/descent/jack/parts';
import { turned } from '../foes/materials';
import { CRIMSON } from '../foes/natives/jack';
import { fill, haze, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { type Curve, oval, polar, poly, range, TAU, tube } from '../kit/paths';
import { aperture, SHERBET } from '../rigs/fire';
import { edgeLight } from '../stage/shading';
import { GILT } from './jack-box';

const [MOSS, LIME, ZEST, WHITE_HOT] = SHERBET;
const LIP_RADIUS = 74;

export function horn(isLit: boolean): void {
  const r = LIP_RADIUS;
  const bell = `M20 ${-r}C36 -34 50 -17 ${NECK_X} -12V12C50 17 36 34 20 ${r}Z`;
  turned(bell, GILT, -52, 52, () => {
    for (const way of [-1, 1]) {
      const flute = (out: number): Curve => [
        22,
        way * r * out,
        38,
        way * 34 * out,
        50,
        way * 19 * out,
        NECK_X,
        way * 14 * out,
      ];
      fill(
        tube(flute(0.72), (t) => 5 * (1 - t * 0.8)),
        way < 0 ? '#fff8dc' : GILT.shade,
      );
      fill(
        tube(flute(0.26), (t) => 7 * (1 - t * 0.7)),
        alpha(CRIMSON.base, 0.9),
      );
    }
    edgeLight(bell, isLit ? ZEST : GILT.under, 0, -3);
    if (isLit) wash(linear(20, 0, 80, 0, alpha(LIME, 0.55), alpha(LIME, 0)));
  });
  turned(oval(NECK_X - 6, 0, 13, 17), GILT, -17, 17);
  turned(oval(20, 0, 23, r + 4), isLit ? { ...GILT, base: '#ecec70', under: ZEST } : GILT, -r, r);
  aperture(SHERBET, oval(17, 0, 16, r - 6), [14, 0, r * 0.9], false);
  if (isLit) haze(16, 0, 17, LIME, 0.9, 3.8);
}

/** A length of the thread that the beads are strung on, which runs along x. */
export const wire = () => stroke('M-20 0H20', '#6c9c34', 1.8);

/** Glass, with a fire in it. */
function glass(d: string, r: number, [heart, body, edge]: readonly string[]): void {
  haze(0, 0, r + 9, LIME, 1);
  stroke(d, INK, 2.6);
  fill(d, radial(1, 2, r * 1.15, heart, body, edge));
  edgeLight(d, alpha(heart, 0.9), -0.6, -1.2);
  fill(oval(-2.6, -3.2, 2.6, 2), '#ffffff');
}

const BALL = oval(0, 0, BEAD_RADIUS);
const STAR = poly(range(10).map((i) => polar(0, 0, i % 2 ? BEAD_RADIUS : 15, (i * TAU) / 10)));

export const BEADS = {
  coolBead: () => glass(BALL, BEAD_RADIUS, ['#c6f03c', '#48b030', '#10583c']),
  hotBead: () => glass(BALL, BEAD_RADIUS, [WHITE_HOT, '#d8f848', MOSS]),
  gumball: () => glass(BALL, BEAD_RADIUS, ['#ffffff', '#e8ff70', '#88d020']),
  star: () => glass(STAR, 15, ['#ffffff', '#ffffe0', '#e8ff70']),
};
