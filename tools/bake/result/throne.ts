// The Seamstress's stool, and her needle. Both are about x = 0.
import { HEIR, handOf } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, both, fill, glow, haze, lit, solid, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { diamond, mirrored, oval, polar, range, TAU } from '../kit/paths';
import { JADE } from '../map/seam/notions';
import { GILT, goldThread, sliver, VELVET, WALNUT } from '../seamstress/materials';

export const [FLAME, AMBER] = ['#fff4c8', '#f09838'];
/** How far its eye is from the fighter's fist, and its lean in radians. */
const NEEDLE = { eye: 250, lean: 0.12 };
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

export function stool(): void {
  at(HEIR.x, HEIR.y, 0, [0.74, 0.9], () => {
    haze(0, 130, 250, INK, 1, 0.42);
    both(() => at(104, 48, 0, [1, 0.9], leg));
    const apron = mirrored('M0 30L140 24L138 62Q112 62 96 80Q70 72 50 92Q22 92 0 116');
    stroke(apron, INK, 11);
    solid(apron, CARVED, 5);
    goldThread(apron, 4);
    both(() => {
      at(22, 80, -0.2, 0.9, () => goldThread(SCROLL, 3.6));
      at(62, 67, -0.1, 0.7, () => goldThread(SCROLL, 3.6));
    });
    solid(diamond(0, 82, 20, 26), GILT, 4);
    solid(diamond(0, 82, 11, 16), JADE, 4);
    const cushion = mirrored('M0 -22C70 -22 150 -18 154 12Q156 30 140 34Q70 52 0 52');
    solid(cushion, VELVET, 12, {
      ink: 5,
      light: [0, -1],
      detail() {
        glow(0, -8, 170, AMBER, 0.8, 0.22);
        both(() => {
          for (const x of [22, 66, 108]) {
            const y = 28 - x * x * 0.001;
            stroke(`M${x - 22} ${y - 14}l44 30m0 -32l-44 34`, alpha(VELVET.shade, 0.7), 2);
            solid(oval(x, y, 4), GILT, 1.5, { ink: 2 });
          }
        });
        haze(0, 6, 90, INK, 0.7, 0.2);
      },
    });
    goldThread('M-146 32Q0 72 146 32', 7, [0.1, 9]);
  });
}

export function greatNeedle(): void {
  const { eye, lean } = NEEDLE;
  at(...handOf(HEIR), lean, 1, () => {
    at(0, -eye, 0, 1, () => {
      glow(0, 0, 150, AMBER, 0.7);
      both(() => {
        at(16, 62, -0.9, 1.15, () => goldThread(SCROLL, 4.4));
        at(12, 74, 0.9, [0.8, -0.8], () => goldThread(SCROLL, 4.4));
      });
      const shaft = mirrored(`M0 -68C34 -68 32 10 15 60L13 170L8 ${eye}L0 ${eye + 112}`);
      lit(AMBER, 18, () => stroke(shaft, INK, 7));
      solid(shaft, GILT, 9, { light: [1, 0], ink: 7, rim: 2.4 });
      fill(sliver([5, 90, 5, 160, 4, 240, 1, eye + 70], 2.4), '#ffffff');
      for (const i of range(7)) stroke(`M-12 ${104 + i * 11}q12 -2 24 -10`, GILT.shade, 2);
      stroke(oval(0, -10, 18, 49), GILT.shade, 2.4, [0.1, 6]);
      stroke(oval(0, -10, 10, 39), INK, 6);
      fill(oval(0, -10, 10, 39), FLAME);
      for (const y of [54, 86, 182]) solid(oval(0, y, y > 100 ? 16 : 20, 5), GILT, 2, { ink: 3.4 });
      solid(diamond(0, 70, 13, 16), VELVET, 4);
    });
  });
}
