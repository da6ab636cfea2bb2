// Her arms. Each piece points to the right from the joint that it hangs on.
import { LENGTHS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, erased, fill, haze, solid, stroke } from '../kit/paint';
import { alpha, fogged, type Tone } from '../kit/palette';
import {
  along,
  between,
  type Curve,
  cubic,
  lerp,
  oval,
  polar,
  range,
  star,
  TAU,
  tube,
} from '../kit/paths';
import { edgeLight } from '../stage/shading';
import {
  BROCADE,
  GILT,
  goldThread,
  LINEN,
  OUTLINE,
  sliver,
  sutures,
  VELVET,
  weave,
} from './materials';

const SHADED = fogged(LINEN, '#6c54a8', 0.3);
const PALM = tube([-6, 0, 18, 0, 36, -6, 60, -8], (t) => 12 + Math.sin(t * 2.2) * 9);

const digit = (curve: Curve, radius: number) =>
  tube(
    curve,
    (t) => lerp(radius, 4.4, t) * Math.sqrt(1 - Math.max(0, (t - 0.9) / 0.1) ** 2 * 0.98),
  );

function limb(d: string, tone: Tone, depth: number, more = () => {}): void {
  const detail = () => {
    weave(170, '#5a4494', 0.1);
    edgeLight(d, alpha('#54389c', 0.4), 0, -6, 4);
    more();
  };
  solid(d, tone, depth, { light: [0, -1], rim: 1.2, ink: 5, detail });
}

function joints(finger: Curve): void {
  stroke(sutures(finger, 3, 7, TAU / 4), alpha('#4c3488', 0.7), 1);
  const [x, y, heading] = along(finger, 0.93);
  at(x, y, heading, 1, () => fill(oval(0, 0, 7, 3.4), VELVET.base));
}

function thimble(finger: Curve): void {
  const [x, y, heading] = along(finger, 0.8);
  const dimples = () => {
    for (const i of range(12)) fill(oval(7 + (i >> 2) * 4.5, (i % 4) * 3.4 - 5, 0.9), GILT.shade);
    stroke('M3 -8V8', GILT.shade, 1.4);
  };
  at(x, y, heading, 1, () =>
    solid('M0 -8L18 -6Q25 0 18 6L0 8Z', GILT, 2, { ink: 3, detail: dimples }),
  );
}

/** The fingers run from the furthest to the nearest, which is of one piece with the palm and thumb. */
function hand(fingers: readonly Curve[], thumb: Curve): void {
  const index = fingers[3];
  for (const [place, finger] of fingers.slice(0, 3).entries())
    limb(digit(finger, 7 + place * 0.6), place < 2 ? SHADED : LINEN, 4, () => joints(finger));
  thimble(fingers[2]);
  limb(PALM + digit(index, 9.5) + digit(thumb, 12.5), LINEN, 5, () => {
    joints(index);
    joints(thumb);
    haze(52, -14, 22, '#f0609c', 0.25);
    goldThread('M8 -2Q30 -4 52 -14', 1.3, [4, 5]);
  });
  solid('M-9 -16Q-2 -18 6 -16Q10 0 6 16Q-2 18 -9 16Q-5 0 -9 -16Z', GILT, 3, {
    light: [0, -1],
    ink: 3,
  });
  solid(oval(1, 0, 4, 6), VELVET, 2, { ink: 2, rim: 1 });
}

export const pinching = () =>
  hand(
    [
      [36, -14, 52, -44, 66, -68, 98, -78],
      [44, -14, 74, -52, 100, -60, 130, -52],
      [48, -12, 88, -42, 116, -38, 136, -12],
      [50, -10, 88, -26, 106, -14, 117, 18],
    ],
    [14, 3, 44, 30, 76, 36, 113, 22],
  );

export const open = () =>
  hand(
    [
      [38, -16, 70, -38, 92, -52, 120, -54],
      [46, -14, 84, -30, 114, -38, 142, -30],
      [50, -10, 92, -16, 122, -14, 146, 2],
      [50, -2, 90, 2, 114, 10, 134, 32],
    ],
    [14, 4, 36, 26, 56, 40, 88, 56],
  );

/** It comes out of a belled cuff, which turns with it about the elbow. */
export function forearm(): void {
  const { forearm: length } = LENGTHS;
  limb(`M30 -20C60 -22 100 -13 ${length} -11V11C100 13 60 22 30 20Z`, LINEN, 9, () => {
    const seam = [70, -4, 90, -5, 120, 0, length, -2];
    stroke(cubic(seam), '#6c54a8', 1.2);
    goldThread(sutures(seam, 7, 4), 1.2);
    haze(66, 0, 50, '#34206c', 0.9);
  });
  for (const place of [-3, 3, -2, 2, -1, 1, 0]) {
    const x = 74 - place * place;
    solid(oval(x, place * 11.5, 14, 8), LINEN, 3, { ink: 3, rim: 1 });
    fill(oval(x + 6, place * 11.5, 3, 2.2), '#34206c');
  }
  const cuff = 'M0 -29Q34 -24 56 -40Q76 0 56 40Q34 24 0 29A29 29 0 0 1 0 -29Z';
  const detail = () => {
    at(-44, 0, 0, 1, () => damask(88, 44));
    edgeLight(cuff, alpha(OUTLINE, 0.6), 0, -12, 6);
    solid('M30 -50Q52 0 30 50H90V-50Z', VELVET, 8, { light: [0, -1] });
    goldThread('M30 -40Q48 0 30 40M54 -40Q73 0 54 40', 3);
  };
  solid(cuff, BROCADE, 8, { light: [0, -1], ink: 5, rim: 2.4, detail });
}

function damask(width: number, height: number): void {
  for (const i of range(width / 22))
    for (const j of range(height / 11)) {
      const [x, y] = [i * 22 + (j % 2) * 22 * 0.5, j * 22 - height];
      fill(star(x, y, 4, 6), alpha(GILT.base, 0.8));
    }
}

export function sleeve(): void {
  const { sleeve: length } = LENGTHS;
  const shape = `M0 -26C50 -46 110 -36 160 -26Q220 -22 ${length} -28Q286 0 ${length} 28Q210 24 160 30C110 42 40 44 0 26Z`;
  const detail = () => {
    damask(286, 55);
    goldThread('M0 -14C50 -34 110 -24 160 -15T270 -16', 1.6, [7, 5]);
    for (const y of [-18, 0, 18])
      fill(sliver([70, y * 1.5, 110, y * 1.6, 150, y, 220, y * 0.7], 3), alpha(BROCADE.shade, 0.8));
    edgeLight(shape, alpha(OUTLINE, 0.6), 0, -12, 6);
  };
  solid(shape, BROCADE, 12, { light: [0, -1], ink: 5, rim: 2.4, detail });
}

/** It hangs from an elbow: a crimson lining, and a fall of lace. */
export function flounce(): void {
  const edge = [-42, 70, -26, 124, 14, 112, 42, 52];
  const scallops = range(8).map((i) => along(edge, i / 7));
  for (const [x, y] of scallops) solid(oval(x * 0.94, y, 9), SHADED, 2, { ink: 2.6, rim: 1 });
  solid('M-22 -12Q-36 30 -42 70C-26 124 14 112 42 52Q30 20 22 -12Z', SHADED, 5, { ink: 0 });
  erased(() => {
    for (const [x, y] of scallops)
      fill(oval(x * 0.94, y + 1, 3) + oval(x * 0.8, y - 12, 2, 4), OUTLINE);
  });
  const lining = 'M-24 -14Q-36 24 -40 54C-24 100 12 88 38 36Q30 12 24 -14Z';
  const folds = () => {
    for (const x of [-24, -4, 18])
      fill(sliver([x * 0.5, -10, x * 0.7, 20, x, 50, x * 1.1, 90], 4), VELVET.shade);
    goldThread('M-40 48C-24 94 12 82 38 30', 2.4);
  };
  solid(lining, VELVET, 7, { detail: folds });
}

/** Its right half, about the foot of her throat: a puffed shoulder, and a standing collar of lace. */
export function mantle(): void {
  for (const rib of range(7)) {
    const [x, y] = polar(30, 20, 122 + rib * 6, -1.05 + rib * 0.13);
    solid(oval(x, y, 12), LINEN, 4, { ink: 2.6 });
    solid(
      tube(
        [30, 20, 50, 0, ...between([30, 20], [x, y], 0.7), ...between([30, 20], [x, y], 0.93)],
        (t) => 3 + t * 7,
      ),
      LINEN,
      4,
      {
        ink: 2.6,
      },
    );
    fill(oval(x, y, 4), '#34206c');
    goldThread(`M30 20L${lerp(30, x, 0.86)} ${lerp(20, y, 0.86)}`, 1.2, [4, 4]);
  }
  const shoulder = 'M0 -24Q70 -16 120 -34C170 -60 224 -40 222 20H0Z';
  const detail = () => {
    damask(242, 66);
    for (const x of [146, 172, 198])
      solid(sliver([x - 14, -44, x + 4, -30, x + 10, -10, x + 6, 20], 6), VELVET, 3, { ink: 2 });
    goldThread('M116 -36Q134 -10 126 20', 4);
  };
  solid(shoulder, BROCADE, 8, { light: [0, -1], detail });
  solid('M-4 -70H28Q26 -30 60 -20Q40 20 -4 20Z', SHADED, 8);
}
