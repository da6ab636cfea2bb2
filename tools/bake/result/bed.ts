// The head of the Seamstress's bed, with or without her. About x = 0.
import { at, fill, haze, layer, lit, solid, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, oval, range } from '../kit/paths';
import { spool, THREAD } from '../map/seam/notions';
import { crown } from '../seamstress/hair';
import { goldThread, OUTLINE, sliver } from '../seamstress/materials';
import { edgeLight } from '../stage/shading';
import { seamstressFace } from './bosses';
import {
  cloth,
  damask,
  GOWN,
  HAIR,
  hand,
  LACE,
  lace,
  puff,
  shape,
  TAILCOAT,
  tress,
} from './tailoring';

const HEAD = { x: 392, y: 318, tilt: 0.98, scale: 1.4 };
const PILLOW =
  'M236 186C330 176 470 100 626 128C606 220 720 330 716 500C620 590 380 570 230 560C270 440 200 300 236 186Z';
/** Where the covers end, from her shoulder down. */
export const SHEET_EDGE = [74, 276, 70, 330, 30, 430, 60, 540];
const TICKING = cloth('#f4ecff', '#a090dc');
const VELVET = cloth('#981c50', '#480c3c');

const frill = (edge: Curve, count: number, radius: number) =>
  lace((t) => [along(edge, t)[0], along(edge, t)[1]], count, radius);

export function pillow(): void {
  frill([232, 182, 330, 170, 470, 94, 630, 122], 19, 15);
  frill([632, 126, 612, 220, 726, 330, 722, 500], 18, 15);
  frill([230, 186, 194, 300, 264, 440, 224, 560], 17, 15);
  solid(PILLOW, TICKING, 22, {
    light: [-0.6, -1],
    ink: 5,
    detail() {
      for (const i of range(14)) {
        const stripe = `M${240 + i * 32} ${170 - i * 6}q${i * 9 - 20} 200 ${i * 6} 480`;
        stroke(stripe, alpha('#7c68c8', 0.22), 8);
      }
      edgeLight(PILLOW, alpha('#402c90', 0.55), -60, -40, 24);
      edgeLight(PILLOW, alpha('#6c54b8', 0.5), 14, 24, 10);
      haze(430, 390, 230, '#38208c', 0.9, 0.8);
      for (const fold of [
        [622, 132, 596, 170, 570, 200, 520, 236],
        [616, 132, 570, 156, 520, 166, 480, 190],
        [240, 190, 270, 210, 290, 230, 310, 270],
        [712, 496, 670, 470, 620, 460, 560, 420],
      ])
        fill(sliver(fold, 5), alpha('#402c90', 0.5));
    },
  });
  goldThread(PILLOW, 3);
}

/** She lies on her side, facing us, and her hair runs off the pillow. */
export function sleeper(): void {
  const { x, y, tilt, scale } = HEAD;
  tress([420, 250, 320, 200, 280, 330, 170, 350], 50);
  tress([380, 270, 300, 280, 270, 370, 190, 400], 44);
  tress([470, 360, 600, 380, 530, 490, 690, 500], 34);
  tress([460, 370, 580, 430, 500, 520, 660, 560], 36);
  tress([440, 380, 540, 460, 450, 530, 580, 580], 38);
  tress([400, 390, 440, 470, 330, 480, 250, 520], 46);
  tress([370, 380, 320, 400, 310, 450, 220, 490], 48);
  at(x, y, tilt, scale, () => shape(oval(0, -4, 94, 96), HAIR));
  const throat =
    'M340 310C290 356 232 366 200 318Q176 276 110 290L60 560H260C226 470 256 430 350 400Z';
  shape(throat, LACE, () => {
    haze(300, 390, 110, '#6c48a8', 1);
    fill(sliver([222, 392, 204, 380, 196, 356, 180, 340], 2.4), LACE.shade);
    goldThread('M250 346Q226 400 272 436', 9);
    solid(oval(243, 396, 9), GOWN, 3, { ink: 3 });
  });
  frill([184, 326, 190, 390, 210, 440, 262, 462], 11, 12);
  shape('M170 294Q140 272 70 290V560H270L262 470C200 450 176 380 170 294Z', VELVET, () =>
    damask([120, 420], 26),
  );
  at(x, y, tilt, scale, () => seamstressFace('resting'));
}

/** The sheet is turned down over the edge of the quilt. */
export function turnedSheet(): void {
  frill([44, 306, 40, 380, -10, 440, 10, 540], 15, 10);
  const fold = 'M44 300Q66 266 116 272C92 330 84 440 150 540H14C-6 440 44 380 44 300Z';
  shape(fold, TICKING, () => {
    stroke('M56 290C56 380 8 440 28 540', GOWN.base, 2.6, [8, 8]);
    for (const crease of [
      [92, 280, 70, 350, 50, 430, 66, 520],
      [86, 360, 76, 420, 84, 470, 106, 520],
    ])
      fill(sliver(crease, 6), TICKING.shade);
  });
}

/** Her arm is outside the covers, and her hand has come to rest under her cheek. */
export function sleepersArm(): void {
  const sleeve =
    'M108 356C104 410 126 480 150 520Q166 548 202 540C240 534 280 522 318 504L302 464C266 470 236 468 212 476C202 440 196 390 182 340Z';
  shape(sleeve, GOWN, () => {
    damask([200, 460], 26);
    edgeLight(sleeve, alpha(VELVET.shade, 0.75), 22, -20, 3);
    edgeLight(sleeve, alpha('#ffb070', 0.6), -5, 6);
    for (const fold of [
      [213, 476, 198, 480, 184, 490, 174, 510],
      [212, 474, 194, 466, 176, 468, 158, 478],
      [216, 476, 218, 488, 216, 498, 210, 512],
      [150, 380, 152, 400, 158, 424, 168, 446],
      [300, 486, 280, 494, 260, 498, 238, 500],
    ])
      fill(sliver(fold, 2.4), VELVET.shade);
  });
  hand([330, 478], -0.3, [2.05, 2.05]);
  at(138, 322, -0.22, 2.1, () => puff(TAILCOAT, GOWN));
}

/** All that she left: the last of her thread, and her crown propped against it. */
export function keepsakes(): void {
  haze(450, 400, 240, OUTLINE, 0.8);
  at(430, 150, 0.08, 1, () => spool(100, 330, THREAD));
  at(404, 520, -0.14, 1.35, () => lit(OUTLINE, 16, () => layer(() => crown(0))));
}
