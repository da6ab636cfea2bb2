// A clown's horn, which faces left from the arena's wall, and the wire that it throws.
import { NECK_X } from '../../../renderer/modes/run/descent/jack/parts';
import { hoop, turned } from '../foes/materials';
import { CRIMSON } from '../foes/natives/jack';
import { fill, haze, linear, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { type Curve, oval, tube } from '../kit/paths';
import { aperture, SHERBET } from '../rigs/fire';
import { edgeLight } from '../stage/shading';
import { GILT } from './jack-box';

const [MOSS, LIME, ZEST, WHITE_HOT] = SHERBET;
const LIP_RADIUS = 74;

export function horn(isLit: boolean): void {
  const r = LIP_RADIUS;
  const bell = `M20 ${-r}C40 -34 62 -18 ${NECK_X} -13V13C62 18 40 34 20 ${r}Z`;
  turned(bell, GILT, -52, 52, () => {
    for (const way of [-1, 1]) {
      const flute = (out: number): Curve => [
        22,
        way * r * out,
        42,
        way * 34 * out,
        62,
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
  hoop(76, 6, 21, GILT);
  hoop(NECK_X - 8, 12, 19, GILT);
  turned(oval(20, 0, 23, r + 4), isLit ? { ...GILT, base: '#ecec70', under: ZEST } : GILT, -r, r);
  aperture(SHERBET, oval(17, 0, 16, r - 6), [14, 0, r * 0.9], false);
  if (isLit) haze(16, 0, 17, LIME, 0.9, 3.8);
}

/** A length of a thrown spring, which runs along x. */
export function wire(): void {
  for (const [colour, girth] of [
    [INK, 19],
    [MOSS, 15],
    ['#c6f03c', 11],
    [WHITE_HOT, 3.4],
  ] as const)
    stroke('M-20 0H20', colour, girth);
}
