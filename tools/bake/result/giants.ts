// The three who could not stop, sitting down together with the sun at their backs. About x = 0.
import { at, both, fill, haze, lit, solid, stroke } from '../kit/paint';
import { BONE, MINT } from '../kit/palette';
import { box, mirrored, oval, range } from '../kit/paths';
import { rod } from '../minder/materials';
import { keyBow } from '../minder/toys';
import { GILT, goldThread } from '../seamstress/materials';
import { mane } from '../stage/mane';
import { cranium, jaw } from '../stage/skull';
import { minderAtPeace, seamstressFace } from './bosses';
import {
  cloth,
  creases,
  damask,
  GOWN,
  HAIR,
  hand,
  type Joint,
  LACE,
  LEATHER,
  lace,
  limb,
  puff,
  shape,
  shoe,
  TAILCOAT,
  tress,
} from './tailoring';

const BREECHES = cloth('#34246c', '#1c1048');
const FROCK = cloth('#24788c', '#14405c');
const KNUCKLES = cloth(BONE.base, '#9880a0');

/** Her other arms are round her friends. */
export function seatedSeamstress(): void {
  fill(box(-120, 250, 240, 120), HAIR.base);
  both(() => {
    tress([40, 90, 110, 120, 60, 200, 130, 270], 26);
    tress([30, 110, 70, 170, 30, 220, 90, 300], 28);
    limb(GOWN, [
      [56, 236, 20],
      [140, 268, 16],
      [204, 280, 13],
    ]);
  });
  const skirt = mirrored('M0 310L36 310C90 326 150 350 168 400Q176 440 210 470L0 470');
  shape(skirt, GOWN, () => {
    damask([0, 400], 20);
    shape(mirrored('M0 316L14 316Q56 380 70 480L0 480'), TAILCOAT);
    both(() => {
      goldThread('M14 316Q56 380 70 480', 3);
      creases('M40 330Q96 380 108 470M70 336Q136 380 150 470');
    });
  });
  shape(mirrored('M0 210L30 210L66 226Q56 280 34 318L0 338'), GOWN, () => {
    shape(mirrored('M0 240L30 240L12 322L0 340'), TAILCOAT);
    for (const i of range(5)) goldThread(`M${i * 3 - 22} ${262 + i * 13}l${41 - i * 6} 11`, 1.6);
    both(() => goldThread('M30 240L12 322', 2.4));
  });
  lace((t) => [(t - 0.5) * 96, 226 + Math.sin(t * Math.PI) * 26], 9, 8);
  shape(mirrored('M0 170L19 170Q16 212 48 222Q30 248 0 250'), LACE, () => {
    fill('M-30 180H30V206Q4 226 -30 204Z', LACE.shade);
    haze(0, 214, 70, '#8c54a8', 0.6);
    goldThread('M-22 212Q0 240 22 212', 3.4);
    solid(oval(0, 230, 5), GOWN, 2, { ink: 2 });
  });
  both((side) => {
    limb(GOWN, [
      [62, 246, 15],
      [80, 312, 14],
      [44, 338 + side * 4, 10],
    ]);
    hand([36, 344 + side * 4], 2.6, [0.9, -0.9]);
    at(64, 240, -0.24, 0.9, () => puff(TAILCOAT, GOWN));
  });
  at(5, 138, 0.14, 0.7, () => {
    shape(oval(0, -8, 92, 92), HAIR);
    seamstressFace('resting');
  });
}

/** He has one knee up, and his hand hangs off it with nothing to play. */
export function loungingOrganist(): void {
  const shin = (knee: Joint, ankle: Joint) => limb(LACE, [knee, ankle]);
  shape('M-200 330Q-120 390 -84 452L-150 436L-170 460L-250 420Z', GOWN);
  shin([-318, 318, 13], [-352, 406, 8]);
  shoe([-354, 408], 0, [-1, 1]);
  limb(BREECHES, [
    [-214, 396, 30],
    [-314, 312, 20],
    [-324, 338, 16],
  ]);
  shin([-340, 414, 14], [-436, 410, 8]);
  shoe([-438, 410], 1.25, [-1, 1]);
  limb(BREECHES, [
    [-200, 410, 30],
    [-330, 412, 19],
    [-356, 413, 16],
  ]);
  at(-160, 262, 0.3, 1, () => {
    both(() =>
      shape('M0 10V-30Q50 -24 80 -56Q64 -14 70 22Z', GOWN, () =>
        goldThread('M0 -24Q50 -18 72 -42Q60 -10 64 22', 1.6),
      ),
    );
    shape(mirrored('M0 -6L34 -4Q66 2 72 24Q60 70 40 112Q60 136 66 172L0 160'), TAILCOAT, () => {
      damask([0, 80], 16);
      shape(mirrored('M0 0L30 0L20 110L30 156L0 146'), LEATHER);
      both(() => {
        for (const i of range(5))
          stroke(`M0 ${38 + i * 13}q${18 - i} -6 ${26 - i * 3} 12`, BONE.base, 5);
        stroke('M0 10V130', BONE.base, 7, [5, 8]);
        shape('M30 0L52 30L38 42L44 54L20 112Z', GOWN);
        goldThread('M30 0L52 30L38 42L44 54L20 112L30 160', 2);
      });
    });
  });
  limb(
    TAILCOAT,
    [
      [-218, 266, 18],
      [-272, 284, 15],
      [-326, 282, 12],
    ],
    () => damask([-260, 280], 16),
  );
  hand([-338, 285], 2.6, [1.15, -1.15], KNUCKLES);
  limb(
    TAILCOAT,
    [
      [-110, 304, 17],
      [-112, 366, 15],
      [-166, 388, 12],
    ],
    () => damask([-130, 350], 16),
  );
  for (const [x, y, tilt] of [
    [-218, 256, -0.1],
    [-104, 294, 0.6],
  ])
    at(x, y, tilt, 1, () => {
      for (const i of range(7)) goldThread(`M${i * 6 - 18} 0l${i - 3} 17`, 3);
      solid(oval(0, -1, 23, 9), GILT, 4);
    });
  hand([-180, 392], 2.9, [1.1, -1.1], KNUCKLES);
  at(-134, 200, 0.36, 0.55, () => {
    mane('calm');
    at(0, -14, 0, 1, jaw);
    cranium('calm');
    both(() => lit(MINT, 8, () => stroke('M24 10Q37 -6 51 10', '#eafff6', 6)));
  });
}

/** She has run down, with her legs straight out as a doll's go. */
export function dozingMinder(): void {
  shape(rod([220, 310], [276, 276], 6), GILT);
  at(290, 268, 1.02, 0.46, keyBow);
  for (const [x, y] of [
    [392, 392],
    [424, 420],
  ]) {
    limb(
      LACE,
      [
        [280, y - 4, 22],
        [x, y, 12],
      ],
      () => {
        for (const i of range(7)) stroke(`M${306 + i * 19} 360q10 40 0 90`, GOWN.base, 8);
      },
    );
    shoe([x + 2, y], -1.3, [0.9, 1.2]);
  }
  lace((t) => [300 + Math.sin(t * 2.6) * 26, 366 + t * 80], 7, 11);
  shape('M150 336L222 322Q268 336 300 360Q334 400 308 450H112Q108 380 150 336Z', FROCK, () => {
    damask([220, 400], 18);
    lace((t) => [186 + t * 100, 416 - t * t * 22 + Math.sin(t * Math.PI) * 4], 10, 7);
    shape('M168 336L214 326Q272 350 286 394Q240 430 186 416Q166 380 168 336Z', LACE);
    creases('M190 346Q200 380 216 412M208 342Q236 366 254 402M146 360Q134 400 140 446');
  });
  at(168, 272, -0.26, 1, () => {
    shape(mirrored('M0 -10L50 0Q46 44 36 70L0 74'), FROCK, () => {
      shape(mirrored('M0 16L26 14L22 70L0 74'), LACE);
      fill(oval(0, 40, 3) + oval(0, 54, 3), GOWN.base);
    });
    shape('M-38 60Q0 70 38 60L38 74Q0 84 -38 74Z', GOWN);
    lace((t) => [(t - 0.5) * 76, 6 + Math.sin(t * Math.PI) * 14], 7, 9);
  });
  limb(FROCK, [
    [124, 304, 13],
    [128, 356, 12],
    [168, 376, 10],
  ]);
  hand([180, 381], 0.3, [0.85, 0.85]);
  limb(FROCK, [
    [224, 276, 13],
    [256, 318, 12],
    [246, 350, 10],
  ]);
  hand([242, 362], 1.95, [0.85, 0.85]);
  at(122, 298, 0, 1, () => puff(FROCK, FROCK));
  at(222, 272, -0.6, 1, () => puff(FROCK, FROCK));
  at(144, 214, -0.4, 0.49, minderAtPeace);
}
