// The satin heart that lies under the stitches of her sampler. About its middle.
import { at, fill, inside, lit, radial, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { mirrored, range } from '../kit/paths';

const HEART = mirrored(
  'M0 -54L43 -97Q62 -120 86 -120Q110 -120 130 -97Q153 -76 152 -44Q153 -14 130 11L0 141',
);
const CRACK = 'M0 -150V-54L22 -32L0 -11L-22 11L0 32L22 54L0 76V160';

export function halfHeart(side: number): void {
  inside(`${CRACK}H${side * 200}V-150Z`, () => {
    lit('#ff2c8c', 16, () => fill(HEART, radial(0, -20, 170, '#38061f', '#5c0a34', '#84104c')));
    inside(HEART, () => {
      at(0, 0, side * 0.78, 1, () => {
        for (const row of range(70)) stroke(`M${row * 6 - 210} -220V220`, alpha('#14020e', 0.4), 2);
      });
      lit('#ffa030', 14, () => stroke(CRACK, '#ffc060', 5));
    });
    stroke(HEART, '#ff5cb0', 4);
  });
}
