// The satin heart that lies under the stitches of her sampler. About its middle.
import { at, inside, lit, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { mirrored, range } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { SATIN } from './glazes';
import { BLUSH, FURY, goldThread } from './materials';

const HEART = mirrored('M0 -32C14 -66 50 -76 70 -58C92 -38 84 -4 60 25L0 86');
const CRACK = 'M0 -100V-34L9 -18L-9 2L10 22L-7 44L0 62V110';

export function halfHeart(side: number): void {
  inside(`${CRACK}H${side * 200}V-100Z`, () => {
    sculpt(HEART, { ...SATIN, colour: '#dc1838', gleam: '#ff9090' }, 30, {
      paint: () =>
        at(0, 0, side * 0.78, 1, () => {
          for (const row of range(50))
            stroke(`M${row * 4 - 100} -120V120`, alpha('#14020e', 0.2), 1.2);
        }),
    });
    inside(HEART, () => {
      at(0, 4, 0, 0.76, () => goldThread(HEART, 1.8, [6, 7]));
      lit(FURY, 10, () => stroke(CRACK, BLUSH, 4));
    });
  });
}
