// The Seamstress's stool, and her needle. Both are about x = 0.
import { HEIR, handOf } from '../../../renderer/modes/run/descent/result/ending-places';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
} from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { diamond, mirrored, oval, polar, range, TAU } from '../kit/paths';
import { GILT, goldThread, sliver, VELVET, WALNUT } from '../seamstress/materials';

export const [FLAME, AMBER] = ['#fff4c8', '#f09838'];
/** How far its eye is from the fighter's fist, and its lean in radians. */
const NEEDLE = { eye: 252, lean: -0.197 };
export const STOOL_FOOT_Y = HEIR.y + 152;
export const NEEDLE_EYE = polar(...handOf(HEIR), NEEDLE.eye, NEEDLE.lean - TAU / 4);
const CARVED = { ...WALNUT, base: '#40182c', rim: AMBER };
const SCROLL = 'M0 0C10 -16 34 -16 36 0C37 11 22 14 20 4Q20 -2 26 -1';

function leg(): void {
  const shape =
    'M-26 0H22C52 18 40 52 22 76C12 92 14 104 30 112Q38 126 18 127H-8Q-16 120 -8 108C-14 80 6 58 -8 38Q-16 26 -34 22Z';
  haze(10, 126, 60, INK, 1, 0.22);
  solid(shape, CARVED, 7, { ink: 5, rim: 2.4 });
  for (const x of [-8, 4, 16])
    solid(sliver([x * 0.5, 6, x + 22, 20, x + 16, 44, 10 + x * 0.2, 76], 5), GILT, 2, { ink: 2 });
  for (const x of [-4, 24, 10]) solid(oval(x, 119, 8, 10), GILT, 3, { ink: 2.6 });
}

/** The needle is above and to the left, so the shadow falls toward us and to the right. */
function stoolShadow(): void {
  const shadow = alpha('#100430', 0.72);
  fill(oval(12, 140, 130, 28), shadow);
  haze(10, 138, 190, '#100430', 0.8, 0.26);
}

function cushion(): void {
  const side = 'M-122 2Q-130 22 -120 36Q0 88 120 36Q130 22 122 2Z';
  const top = oval(0, 2, 122, 31);
  for (const i of range(41)) {
    const x = -Math.cos((i / 40) * Math.PI) * 118;
    goldThread(`M${x} ${60 - (x / 118) ** 2 * 26}v15`, 2.6);
  }
  stroke(side + top, INK, 5);
  fill(side, linear(-122, 0, 122, 0, '#e84868', VELVET.base, '#781040', VELVET.shade));
  fill(top, radial(-50, 0, 190, '#ff9078', '#d83058', VELVET.base));
  inside(top, () => {
    for (const i of range(12)) {
      const [x, y] = polar(0, 0, 130, (i * TAU) / 12 + 0.2);
      fill(sliver([0, 2, x / 3, y / 12 - 3, x / 1.5, y / 6 - 3, x, y / 4 + 2], 1.8), VELVET.base);
    }
    fill(oval(8, 5, 58, 13), alpha(VELVET.shade, 0.8));
  });
  goldThread('M-122 4A122 30 0 0 0 122 4', 3);
  goldThread('M-120 36Q0 88 120 36', 4.4);
  for (const x of [-100, -66, -24, 24, 66, 100])
    solid(diamond(x, 47 - (x / 120) ** 2 * 25, 5, 7), GILT, 2, { ink: 2 });
}

export function stool(): void {
  at(HEIR.x, HEIR.y, 0, 1, () => {
    stoolShadow();
    both(() => at(44, 30, 0, [0.6, 0.74], leg));
    both(() => at(84, 40, 0, [0.8, (STOOL_FOOT_Y - HEIR.y - 40) / 127], leg));
    cushion();
  });
}

export function greatNeedle(): void {
  const { eye, lean } = NEEDLE;
  at(...handOf(HEIR), lean, 1, () => {
    at(0, -eye, 0, 1, () => {
      glow(0, 0, 130, AMBER, 0.5);
      both(() => {
        at(16, 62, -0.9, 1.15, () => goldThread(SCROLL, 4.4));
        at(12, 74, 0.9, [0.8, -0.8], () => goldThread(SCROLL, 4.4));
      });
      const shaft = mirrored(
        `M0 -68C34 -68 32 10 15 60L11 182L5.5 ${eye - 14}L4.5 ${eye + 56}L0 ${eye + 108}`,
      );
      lit(AMBER, 18, () => stroke(shaft, INK, 7));
      solid(shaft, GILT, 9, { light: [1, 0], ink: 7, rim: 2.4 });
      fill(sliver([5, 90, 5, 160, 2, 240, 1, eye + 70], 2), '#ffffff');
      for (const i of range(7)) stroke(`M-12 ${104 + i * 11}q12 -2 24 -10`, GILT.shade, 2);
      stroke(oval(0, -10, 18, 49), GILT.shade, 2.4, [0.1, 6]);
      stroke(oval(0, -10, 10, 39), INK, 6);
      fill(oval(0, -10, 10, 39), '#58246c');
      for (const y of [54, 86, 182]) solid(oval(0, y, y > 100 ? 16 : 20, 5), GILT, 2, { ink: 3.4 });
      solid(diamond(0, 70, 13, 16), VELVET, 4);
    });
  });
}
