// Her hair, which is the thread, and the crown of needles that she wears in it. About the bridge of her nose.
import { at, both, fill, solid, stroke } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import {
  along,
  type Curve,
  diamond,
  line,
  mirrored,
  oval,
  polar,
  random,
  range,
  TAU,
  tube,
} from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BULLION, ROUGE } from './glazes';
import { GILT, goldThread, LINEN, OUTLINE, type Wear } from './materials';

const dyed = (base: string, rim: string): Tone => ({
  base,
  shade: '#0a041c',
  rim,
  under: base,
  ink: OUTLINE,
});
const SHADES = [dyed('#180c30', '#a890e0'), dyed('#180a2c', '#b898e0'), dyed('#140824', '#c0a8e8')];

const STRANDS = 7;
const CURL = 'M0 0C20 0 40 -4 38 -20C36 -32 20 -30 22 -20';

/** A hank of thread: each strand catches the light at its own place, and a few are gold. */
function hank(
  curve: Curve,
  radius: (t: number) => number,
  tone: Tone,
  seed: number,
  outline = tube(curve, radius),
): void {
  const roll = random(seed);
  const detail = () => {
    for (const strand of range(STRANDS)) {
      const aside = (strand / (STRANDS - 1) - 0.5) * 1.6;
      const course = (from: number, to: number) =>
        line(
          range(21).map((i) => {
            const t = from + ((to - from) * i) / 20;
            const [x, y, heading] = along(curve, t);
            return polar(x, y, radius(t) * aside, heading + TAU / 4);
          }),
        );
      stroke(course(0, 1), alpha(strand % 2 ? OUTLINE : tone.rim, strand % 2 ? 0.6 : 0.1), 1);
      for (const middle of [0.28, 0.72])
        stroke(
          course(middle - roll(0.02, 0.11), middle + roll(0.02, 0.11)),
          alpha(tone.rim, roll(0.15, 0.5)),
          1.6,
        );
      if (strand === seed % STRANDS) stroke(course(0.1, 1), GILT.base, 1.2);
    }
  };
  solid(outline, tone, 7, { light: [0, -1], ink: 3, rim: 1.3, detail });
}

/** Parted in the middle, and looped back over each ear. */
export function fringe(wear: Wear): void {
  const tone = SHADES[wear];
  both((side) => {
    const swag = (t: number) => 3 + Math.sin(t ** 0.7 * Math.PI) * 15;
    hank([0, -92, 60, -112, 100, -50, 80, 36], swag, tone, 3 + side);
    hank([0, -80, 44, -90, 84, -44, 74, 48], swag, tone, 6 + side);
    hank([0, -68, 24, -62, 72, -50, 70, 24], (t) => swag(t) * 0.66, tone, 12);
    goldThread('M73 40V70', 1.2);
    solid(oval(73, 46, 4), GILT, 2, { ink: 2, rim: 1 });
    solid('M73 58C79 68 81 73 81 77A8 8 0 0 1 65 77C65 73 67 68 73 58Z', LINEN, 3, {
      ink: 2.4,
      rim: 1,
    });
  });
}

/** Back to front: each lock of her mane, and its radius. */
const MANE = [
  [[50, 60, 110, 120, 160, 60, 216, 84], 24],
  [[40, -56, 110, -84, 112, -6, 168, -52], 24],
  [[50, 10, 110, 96, 160, 26, 226, 40], 26],
  [[50, -36, 126, -26, 124, 50, 198, -8], 27],
  [[56, 0, 116, 30, 90, 100, 160, 100], 26],
  [[52, 10, 96, 50, 50, 90, 104, 124], 22],
] as const;

/** The right half of it, as it floats about her while she fights. */
export function mane(): void {
  fill(oval(0, 12, 100, 104), SHADES[0].shade);
  for (const [index, [curve, radius]] of MANE.entries()) {
    const [x, y, heading] = along(curve, 0.97);
    at(x, y, heading, 0.7, () => stroke(CURL, OUTLINE, 3.4));
    hank(curve, (t) => radius * (1 - t ** 1.9) + 0.8, SHADES[2], index + 1);
  }
}

/** Needles, eye outward, which fan from a band on her brow. */
export function crown(wear: Wear): void {
  const roll = random(2);
  for (const aside of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
    const length = (aside % 2 ? 27 : 37) + aside * aside * 0.7;
    const turn = -TAU / 4 + aside * 0.235 + roll(-0.015, 0.015) * wear;
    const spike = `M0 -4L${length * 0.55} -6.5L${length} 0L${length * 0.55} 6.5L0 4Z`;
    at(...polar(0, 10, 86, turn), turn, 1, () => {
      sculpt(spike, BULLION, 5, { ink: 4 });
      fill(oval(length * 0.55, 0, 6.5, 1.8), OUTLINE);
    });
  }
  const band = mirrored('M0 -88Q44 -86 72 -50L68 -42Q42 -72 10 -72L0 -62');
  sculpt(band, BULLION, 6, { ink: 4 });
  sculpt(diamond(0, -79, 8, 13), ROUGE, 6, { ink: 3 });
}
