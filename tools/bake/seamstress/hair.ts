// Her hair, which is the thread, and the crown of needles that she wears in it. About the bridge of her nose.
import { at, both, fill, inside, linear, solid, stroke } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import {
  along,
  type Curve,
  line,
  mirrored,
  oval,
  polar,
  random,
  range,
  TAU,
  tube,
} from '../kit/paths';
import { GILT, GLEAM, goldThread, LINEN, OUTLINE, VELVET, type Wear } from './materials';

const dyed = (base: string, rim: string): Tone => ({
  base,
  shade: '#100830',
  rim,
  under: base,
  ink: OUTLINE,
});
const SHADES = [dyed('#180c44', '#9880f8'), dyed('#1c0a3c', '#e08ce8'), dyed('#160a2c', '#ffc070')];

/** Back to front: the height of a lock's root and its end, how far it reaches, and its radius. */
const LOCKS = [
  [-44, -70, 420, 25],
  [-24, -30, 390, 26],
  [-4, 12, 440, 26],
  [12, 52, 380, 25],
  [24, 84, 290, 24],
] as const;
const STRANDS = 7;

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

/** Its right half streams out sideways, and each lock ends in a curl of bare thread. */
export function halfHair(wear: Wear): void {
  const tone = SHADES[wear];
  const roll = random(3 + wear);
  fill(oval(20, 16, 96, 100), tone.shade);
  for (const [index, [root, end, reach, radius]] of LOCKS.entries()) {
    const swell = 56 + wear * 22 * roll(0.3, 1.2);
    const [tipX, tipY] = [reach - 26, end + 10 - wear * 4];
    const curve = [
      40,
      root,
      reach * 0.42,
      root + swell * 1.7 - 20,
      reach * 0.55,
      tipY - swell * 1.05,
      tipX,
      tipY,
    ];
    for (const wisp of range(1 + wear)) {
      const [x, y, heading] = along(curve, 0.98 - wisp * 0.09);
      const curl = `M0 0C20 0 40 -4 38 -20C36 -32 20 -30 22 -20`;
      const size = roll(0.7, 1.1);
      at(x, y, heading - 0.3, [size, wisp % 2 ? -size : size], () =>
        wisp % 3 === 0 ? goldThread(curl, 1.3) : stroke(curl, tone.rim, 1.2),
      );
    }
    hank(curve, (t) => (radius - wear * 2.5) * (1 - t ** 2.2) + 0.6, tone, index + 1);
  }
  hank([50, -50, 130, 0, 60, 60, 150, 112], (t) => 24 * (1 - t ** 3), tone, 9);
  hank([52, -20, 96, 30, 40, 80, 84, 118], (t) => 19 * (1 - t ** 3), tone, 11);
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

export function crown(wear: Wear): void {
  const roll = random(2);
  for (const aside of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
    const length = 53 + aside * aside * 3.2;
    const turn = -TAU / 4 + aside * 0.27 + roll(-0.02, 0.02) * wear;
    const spike = `M10 -5L${length * 0.6} -7.5L${length} 0L${length * 0.6} 7.5L10 5Z`;
    at(aside * 6, -58, turn, 1, () => {
      solid(spike, { ...GILT, base: '#ffd060', shade: '#8c3c1c' }, 6, {
        light: [0, 1],
        ink: 6,
        rim: 1,
      });
      fill(oval(length * 0.62, 0, 8, 2), OUTLINE);
    });
  }
  at(0, -65, 0, [0.92, 0.62], () => {
    const cushion = mirrored('M0 -30C22 -38 50 -28 48 -10Q46 2 34 4L0 4');
    solid(cushion, VELVET, 6, { light: [0, -0.6] });
    inside(cushion, () =>
      both(() => goldThread('M0 -32V4M4 -32Q28 -22 22 4M10 -33Q46 -26 40 2', 1)),
    );
    const band = mirrored('M0 -16L9 -5L20 -10L27 0L42 -4L42 12Q20 4 0 8');
    solid(band, { ...GILT, base: '#f4c458' }, 3, { light: [0, -1], ink: 3 });
    fill(band, linear(-42, 0, 42, 0, '#a85a2488', alpha(GLEAM, 0), '#a85a2488'));
    solid('M0 -8L6 1L0 10L-6 1Z', { ...LINEN, base: '#ff3d9e', shade: '#a01468' }, 2, {
      ink: 2,
      rim: 1,
    });
  });
}
