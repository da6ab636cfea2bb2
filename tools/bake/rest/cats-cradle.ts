// The Seam's rest: in the curl of a patchwork cat, the one thing there that is not coming undone.
import { casting, relit, rounded, sliver } from '../events/modelling';
import {
  at,
  both,
  fill,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, fogged, INK, MINT } from '../kit/palette';
import { box, mirrored, oval, range, star, tube } from '../kit/paths';
import {
  BEECH,
  button,
  cord,
  dyeAt,
  JADE,
  LILAC,
  LINEN,
  looseThread,
  NICKEL,
  patchwork,
  pin,
  ROSE,
  spool,
  stitch,
  THREAD,
  thimble,
  VOID,
  WOAD,
  yarn,
} from '../map/seam/notions';
import { emptiness, tornSkies } from '../map/seam/skies';
import { quiltFloor } from '../offers/halls';
import { anvilLight, bedding } from './furniture';
import { firelight } from './ghost-fire';
import { type Haven, hearthSide } from './hearth-side';

const CALICO = { ...fogged(LINEN, WOAD.shade, 0.3), shade: '#3c2c80' };

function quilted(d: string, size: number): void {
  casting(10, () => {
    lit(LILAC, 12, () => stroke(d, INK, 7));
    patchwork(d, [200, 100, 1200, 560], size, 0.48);
    inside(d, () => {
      wash(linear(0, 150, 0, 500, alpha(LILAC, 0.25), alpha(VOID, 0.2), alpha(VOID, 0.7)));
      lit(VOID, 34, () => stroke(d, alpha(VOID, 0.9), 14));
      stroke(d, alpha(LILAC, 0.8), 4);
    });
  });
}

function catFace(): void {
  fill('M14 -100Q10 -10 60 20Q100 40 150 20V-160Z', fogged(THREAD, WOAD.shade, 0.25).base);
  stroke('M14 -100Q10 -10 60 20Q100 40 150 20', INK, 2.4, [8, 7]);
  both(() => {
    fill('M62 -84L104 -128L110 -54Z', ROSE.shade);
    sliver([28, -4, 44, 20, 74, 18, 92, -12], 5, INK);
    haze(84, 44, 36, ROSE.base, 0.5);
  });
  // The weave of her linen, and the shade that rounds her head.
  for (const i of range(54))
    stroke(
      `M${i * 6 - 160} -160q${i * 3 - 80} 150 0 280M-160 ${i * 6 - 160}q160 40 320 0`,
      alpha(WOAD.shade, 0.16),
      1.2,
    );
  both(() => haze(17, 56, 46, LINEN.rim, 0.7, 0.7));
  wash(radial(10, 50, 210, alpha(VOID, 0), alpha(VOID, 0.05), alpha(VOID, 0.4), alpha(VOID, 0.7)));
  fill('M-132 -20l40 -26l16 22l-42 28Z', fogged(JADE, VOID, 0.3).base);
  stroke('M-132 -20l40 -26l16 22l-42 28Z', THREAD.base, 2, [4, 5]);
  solid('M-14 30H14L0 46Z', ROSE, 3);
  stroke('M0 46V54M-26 56Q-12 72 0 54Q12 72 26 56', INK, 3.4);
}

function cat(): void {
  quilted('M400 500C380 300 520 150 740 150C960 150 1070 330 1040 500Z', 74);
  quilted('M800 500C770 380 830 290 920 296C1030 310 1060 420 1040 500Z', 52);
  quilted(
    tube([1020, 470, 1190, 470, 1190, 270, 1090, 240], (t) => 34 * Math.sqrt(1 - t ** 8) + 1),
    40,
  );
  for (const x of [400, 540])
    casting(6, () =>
      rounded(`M${x - 70} 502C${x - 80} 420 ${x + 80} 420 ${x + 70} 502Z`, CALICO, 7, {
        detail: () => stroke(`M${x - 24} 502v-26m46 26v-26`, INK, 3),
      }),
    );
  at(470, 290, -0.16, 1.2, () => {
    const head = mirrored(
      'M0 -88Q30 -90 46 -84Q80 -130 114 -150Q132 -90 122 -40C160 40 110 104 0 104',
    );
    cord('M-110 84Q0 150 116 76', ROSE, 20);
    casting(12, () => rounded(head, CALICO, 10, { light: [0.5, 0.8], detail: catFace }));
    both(() => {
      for (const i of range(3))
        looseThread(
          [70, 48 + i * 8, 110, 34 + i * 16, 150, 34 + i * 22, 186, 44 + i * 28],
          THREAD,
          1.8,
        );
    });
    for (const i of range(3)) stitch([-78 + i * 16, -62 + i * 3], [-70 + i * 16, -40 + i * 3], 3);
  });
}

function back(): void {
  emptiness(700, 230);
  tornSkies();
  quiltFloor(470, 0.62);
  relit(cat, () => haze(650, 470, 300, '#1fd5a0', 0.35));
  looseThread([90, 590, 200, 660, 500, 600, 420, 720], ROSE, 4);
  yarn(70, 550, 56, fogged(ROSE, VOID, 0.25));
  at(1220, 490, 0, 1, () => spool(56, 96, fogged(JADE, VOID, 0.3), fogged(BEECH, VOID, 0.3)));
  hearthSide();
}

/** The tray of a tin of pins, on four spools. */
function tinBed(): void {
  button(166, 400, 52, THREAD);
  for (const x of [180, 416]) at(x, 524, 0, 1, () => spool(30, 34, JADE));
  rounded(box(138, 456, 318, 70), WOAD, 6, {
    detail: () => stroke(box(148, 472, 298, 44), THREAD.base, 2, [8, 6]),
  });
  fill(star(200, 494, 14), THREAD.base);
  bedding(JADE);
}

/** A flat iron, turned on its back. */
function flatIron(): void {
  at(976, 566, 0, [1.5, 0.8], thimble);
  cord('M910 440C900 510 1050 510 1044 440', THREAD, 17);
  const sole = () => {
    fill('M820 400H1110V412H820Z', NICKEL.rim);
    for (const i of range(5)) fill(oval(930 + i * 34, 434, 7), '#ff8a3c');
  };
  rounded('M812 402H1104L1094 456H930Q850 450 812 402Z', fogged(NICKEL, WOAD.shade, 0.45), 8, {
    detail: sole,
    ink: 5,
  });
  casting(5, () => pin(880, 570, -0.32, 132, ROSE));
}

function kindling(): void {
  cord('M-62 12L36 -8M64 12L-34 -8', THREAD, 15);
  for (const [i, x] of [-82, 82, -50, 50, -16, 18].entries())
    button(x, 32 - (x * x) / 380, 19, dyeAt(i), 0.85);
}

export const CATS_CRADLE: Haven = {
  back,
  bed: () => relit(tinBed, firelight),
  anvil() {
    relit(flatIron, firelight);
    anvilLight();
  },
  hearth: () => relit(kindling, () => wash(radial(0, -24, 90, alpha(MINT, 0.7), alpha(MINT, 0)))),
};
