// The satin heart that lies under the stitches of her sampler. About its middle.
import { at, fill, inside, lit, radial, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { mirrored, range } from '../kit/paths';
import { BLUSH, FURY } from './materials';

const HEART = mirrored('M0 -32C14 -66 50 -76 70 -58C92 -38 84 -4 60 25L0 86');
const CRACK = 'M0 -100V-34L9 -18L-9 2L10 22L-7 44L0 62V110';

export function halfHeart(side: number): void {
  inside(`${CRACK}H${side * 200}V-100Z`, () => {
    lit(FURY, 14, () => fill(HEART, radial(0, 0, 90, '#e82080', '#981050', '#500830')));
    inside(HEART, () => {
      at(0, 0, side * 0.78, 1, () => {
        for (const row of range(40))
          stroke(`M${row * 5 - 100} -120V120`, alpha('#14020e', 0.3), 1.6);
      });
      lit(FURY, 10, () => stroke(CRACK, BLUSH, 5));
    });
  });
}
