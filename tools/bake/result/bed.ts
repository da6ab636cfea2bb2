// The head of the Seamstress's bed, with or without her. About x = 0.
import { at, fill, haze, solid, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, cubic, oval, range, tube } from '../kit/paths';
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
export const SHEET_EDGE = [74, 276, 110, 330, 20, 430, 96, 540];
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
      edgeLight(PILLOW, alpha('#402c90', 0.55), -30, -40, 24);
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
  tress([400, 390, 440, 470, 330, 480, 250, 520], 40);
  at(x, y, tilt, scale, () => shape(oval(0, -4, 94, 96), HAIR));
  const throat =
    'M340 310C290 356 232 366 200 318Q176 276 110 290L60 560H260C226 470 256 430 350 400Z';
  shape(throat, LACE, () => {
    haze(300, 390, 110, '#6c48a8', 1);
    fill(sliver([222, 392, 204, 380, 196, 356, 180, 340], 2.4), LACE.shade);
    goldThread('M250 346Q226 400 272 436', 9);
    solid(oval(243, 396, 9), GOWN, 3, { ink: 3 });
  });
  frill([182, 300, 150, 380, 170, 460, 246, 490], 12, 13);
  shape('M178 294Q140 272 40 290V560H250L240 496C160 470 140 380 178 294Z', VELVET, () =>
    damask([120, 420], 26),
  );
  at(x, y, tilt, scale, () => seamstressFace('resting'));
}

/** The sheet is turned down over the edge of the quilt. */
export function turnedSheet(): void {
  frill(
    SHEET_EDGE.map((n, i) => n + (i % 2 ? 10 : -12)),
    18,
    11,
  );
  const roll = tube(SHEET_EDGE, (t) => 10 + Math.sin(t * 2.4) * 12);
  shape(roll, TICKING, () => stroke(cubic(SHEET_EDGE), GOWN.base, 2.6, [8, 8]));
}

/** Her arm is outside the covers, and her hand has come to rest under her cheek. */
export function sleepersArm(): void {
  haze(260, 524, 220, OUTLINE, 0.8, 0.2);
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

/** All that she left: her crown in the dent that her head made, and the last of her thread. */
export function emptyCrown(): void {
  tress([470, 370, 600, 420, 520, 520, 680, 560], 30);
  tress([420, 370, 520, 450, 330, 460, 250, 520], 32);
  haze(430, 384, 190, OUTLINE, 0.8, 0.3);
  at(410, 470, 0.14, 1.6, () => crown(0));
}
