// What Jack's arms are made of: half turns of steel, and the collars in which they are seated.
import { COIL_SPAN } from '../../../renderer/modes/run/descent/jack/parts';
import { rivet, upright } from '../foes/materials';
import { CRIMSON } from '../foes/natives/jack';
import { at, fill, linear, stroke, using } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { oval } from '../kit/paths';
import { GILT } from './jack-box';

/** Each half is skewed by the spring's pitch, so that the two meet without a kink. */
const half = (skew: number) => `M0 0C${skew} 33 ${COIL_SPAN + skew} 33 ${COIL_SPAN} 0`;
const [NEAR, FAR] = [half(5), half(-5)];
const MOUTH = { across: 38, down: 13 };

const shades = (...colours: string[]) => linear(0, 0, COIL_SPAN, 0, ...colours);

/** Its first end is on the outside of the arm. Its ends have no ink, and so run on into the far side. */
export function nearCoil(): void {
  using({ lineCap: 'butt' }, () => stroke(NEAR, INK, 17));
  stroke(NEAR, shades('#387080', '#2c6878', '#1c5060', '#1c4858', '#20505c'), 11.5);
  at(0, -1.6, 0, 1, () => {
    stroke(NEAR, shades('#387080', '#ffe0c0', '#c0e8e0', '#70b8b8', '#489098', '#20505c'), 6.6);
    stroke(NEAR, '#ffffff', 3, [0, 24, 22, 7, 3, 200]);
  });
}

export function farCoil(): void {
  stroke(FAR, INK, 16);
  stroke(FAR, shades('#20505c', '#143444', '#142c40', '#1c4050', '#387080'), 11);
  at(0, 2, 0, 1, () => stroke(FAR, shades('#20505c', '#285868', '#b85850', '#387080'), 2.6));
}

/** What the horn's fire adds to a near coil. */
export function coilSheen(): void {
  const glint = shades(...[0, 0.1, 0.7, 1, 0.7].map((each) => alpha('#ffffff', each)));
  at(0, 2.6, 0, 1, () => stroke(NEAR, glint, 5.4));
}

/** The mouth of a collar, which lies behind the coils that go into it. */
export function socket(): void {
  const d = oval(0, 0, MOUTH.across, MOUTH.down);
  stroke(d, INK, 12);
  fill(d, INK);
  stroke(d, GILT.base, 6);
}

/** A collar's near wall, which hangs from that mouth. */
export function collar(): void {
  const ring = (y: number, height: number, r: number) =>
    `M${-r} ${y}a${r} ${MOUTH.down} 0 0 0 ${r * 2} 0v${height}a${r} ${MOUTH.down} 0 0 1 ${-r * 2} 0Z`;
  const r = MOUTH.across;
  upright(ring(0, 22, r - 1), { ...CRIMSON, rim: '#ff7060' }, r);
  upright(ring(-1, 6, r + 3), GILT, r + 3);
  upright(ring(20, 4, r), GILT, r);
  for (const x of [-26, -9, 9, 26]) rivet(x, 26 - (x * x) / 190, GILT, 2.8);
}
