import { MASK_EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { LID_Y } from '../camp/hall';
import { at, both, haze, inside } from '../kit/paint';
import { INK } from '../kit/palette';
import { box } from '../kit/paths';
import * as doll from '../minder/body';
import { minderHead } from '../minder/minder-still';
import * as sleeves from '../minder/sleeves';
import { arm, shoulder } from '../seamstress/mannequin';
import { brows, grin, mask, pupil } from '../seamstress/mask';
import { wildMane } from '../seamstress/tresses';

/** Whoever is drawn rises from behind the lid, about x = 0. */
function overLid(draw: () => void): void {
  haze(0, LID_Y - 8, 320, INK, 0.9, 0.06);
  inside(box(-500, -100, 1000, LID_Y + 88), draw);
}

export function minderTriumphant(): void {
  overLid(() => {
    both(() => {
      at(0, LID_Y - 24, 0, 1.05, doll.bodice);
      at(214, LID_Y - 70, 0.6, 1, sleeves.puff);
    });
    at(278, LID_Y - 196, 3, 0.95, () => doll.hand(doll.HANDS.pointing));
    at(286, LID_Y - 30, -1.62, 0.86, sleeves.forearm);
    at(278, LID_Y - 198, 0, 0.86, sleeves.wrist);
  });
  at(0, 256, -0.12, 1.16, minderHead);
  at(-238, LID_Y - 104, 0.1, [-0.9, 0.9], () => doll.hand(doll.HANDS.splayed));
}

export function seamstressTriumphant(): void {
  const head = (draw: () => void) => at(0, 290, 0.05, 1.24, draw);
  overLid(() => {
    both(() => at(0, LID_Y + 142, 0, 0.72, shoulder));
    head(() => both(wildMane));
  });
  both(() => at(256, LID_Y - 104, -0.1, 0.68, arm));
  head(() => {
    mask(1);
    both(() => at(MASK_EYE.x, MASK_EYE.y, 0, 1, pupil));
    brows(false);
    grin(0);
  });
}
