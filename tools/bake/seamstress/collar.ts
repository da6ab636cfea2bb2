// The great collar that stands behind her. About the foot of her throat.
import { at, fill, inside, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { between, line, oval, polar, range, type Spot, TAU } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BULLION, IVORY, SATIN } from './glazes';
import { goldThread } from './materials';

const ROOT: Spot = [0, 0];
/** Each rib's bearing from straight up, in radians, and its length. */
const RIBS = [
  [0, 196],
  [0.3, 222],
  [0.56, 246],
  [0.81, 262],
  [1.05, 264],
  [1.28, 244],
  [1.5, 200],
];
const TRACERY = '#8060b8';

const tips = (share: number) =>
  RIBS.map(([turn, length]) => polar(...ROOT, length * share, turn - TAU / 4));

function scalloped(share: number): string {
  const [first, ...rest] = tips(share);
  const dips = rest.map(
    (tip, i) => `Q${between(ROOT, between(tips(share)[i], tip, 0.5), 0.88)} ${tip}`,
  );
  return `M-1 0L-1 ${first[1]}${dips.join('')}Z`;
}

function lace(): void {
  wash(radial(0, -20, 230, '#503070', '#b098e0', '#ffffff', '#f4ecff', '#c8b0f0'));
  for (const share of [0.62, 0.64, 0.84]) stroke(scalloped(share), TRACERY, 1.2);
  stroke(scalloped(0.81), TRACERY, 3, [0.1, 6]);
  for (const [i, tip] of tips(0.7).slice(1).entries()) {
    const [x, y] = between(tips(0.7)[i], tip, 0.5);
    at(x * 0.98, y * 0.98, Math.atan2(y, x), 1, () => {
      for (const petal of range(6))
        at(0, 0, (petal * TAU) / 6, 1, () => stroke(oval(8, 0, 6, 3), TRACERY, 1.2));
    });
  }
  for (const [i, tip] of tips(1).slice(1).entries())
    fill(`${line([ROOT, tips(1)[i], between(tips(1)[i], tip, 0.3)])}Z`, alpha('#6040a8', 0.24));
}

/** Its right half: lace that is lit from behind, edged with satin and boned with needles. */
export function collar(): void {
  sculpt(scalloped(1), { ...SATIN, glare: undefined }, 6, { ink: 5 });
  inside(scalloped(0.91), lace);
  goldThread(scalloped(0.91), 2);
  for (const [turn, length] of RIBS)
    at(...ROOT, turn - TAU / 4, 1, () => {
      sculpt(`M40 -2L${length - 14} -3.6L${length + 26} 0L${length - 14} 3.6L40 2Z`, BULLION, 3, {
        ink: 3,
      });
      sculpt(oval(length - 4, 0, 5.5), IVORY, 5, { ink: 2.6 });
    });
}
