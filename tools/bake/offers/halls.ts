/** Where the lower acts' shrines stand. They are dim, since the page lights them in a relic's colour. */
import { dust, vignette } from '../kit/ossuary';
import { at, both, haze, linear, wash } from '../kit/paint';
import { alpha, fogged } from '../kit/palette';
import { bareTree, bigWheel, railings, sky, swing, terraces, yard } from '../map/playground/sunset';
import {
  balloon,
  block,
  bunting,
  fairyLights,
  LAMPLIGHT,
  NIGHT,
  paintAt,
} from '../map/playground/toys';
import { BEECH, dyeAt, NICKEL, patchwork, pin, spool, VOID } from '../map/seam/notions';
import { emptiness, tornSkies } from '../map/seam/skies';

const FLOOR_Y = 500;

export function schoolyard(): void {
  sky(640, FLOOR_Y);
  bigWheel(800, 270, 190, '#4c0c30');
  for (const x of [150, 470, 1130]) bareTree(x, FLOOR_Y, 84, '#3c0a28', x);
  terraces(FLOOR_Y - 6, 24, '#3c0a28', 8);
  yard(FLOOR_Y + 10, 640);
  railings(FLOOR_Y + 14, 62, '#220618');
  wash(alpha('#1a1020', 0.5));
  at(640, 0, 0, 1, () =>
    both((side) => {
      swing(560, 190, side * 0.06 + 0.04, 1.3, '#12040d');
      bunting([0, -10, 200, 90, 460, 150, 660, 90], 16, 30, 0.55);
      for (const i of [0, 1, 2])
        block(
          590 + Math.sin(i * 2) * 12,
          520 - i * 58,
          58,
          i + side + 1,
          Math.sin(i * 3) * 0.08,
          0.55,
        );
      balloon(516, 320, 21, fogged(paintAt(side + 1), NIGHT, 0.4), [530, 510]);
    }),
  );
  vignette(0.85);
  at(640, 0, 0, 1, () => both(() => fairyLights([380, 110, 460, 220, 580, 230, 660, 180], 7, 3.6)));
  dust(30, LAMPLIGHT, [0, 120, 1280, 520]);
}

/** A quilt that runs from the foot of the picture back to `horizon`. */
export function quiltFloor(horizon: number, fog: number): void {
  at(640, horizon + 150, 0, [1, 0.3], () =>
    at(0, 0, Math.PI / 4, 1, () =>
      patchwork(
        'M-1060 350L350 -1060L1000 -400L-400 1000L-1060 350M-400 1000L1000 -400L1000 1000Z',
        [-1080, -1080, 1080, 1080],
        120,
        fog,
      ),
    ),
  );
  haze(640, horizon, 900, VOID, 0.9, 0.1);
}

export function quiltedVoid(): void {
  emptiness(640, 330);
  tornSkies();
  quiltFloor(FLOOR_Y, 0.66);
  wash(linear(0, 0, 0, 720, alpha('#100c20', 0.4), alpha('#100c20', 0.55), alpha('#100c20', 0.3)));
  at(640, 0, 0, 1, () =>
    both((side) => {
      const dim = (look: typeof BEECH) => fogged(look, VOID, 0.5);
      at(590, 380, 0, 1, () => spool(78, 140, dim(dyeAt(side + 1)), dim(BEECH)));
      for (const i of [0, 1, 2])
        pin(566 + i * 20, 382, (i - 1.2) * 0.26, 130 + (i % 2) * 40, dim(dyeAt(i)), dim(NICKEL));
    }),
  );
  vignette(0.85);
}
