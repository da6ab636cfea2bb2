import { both, linear, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';

/** Fades out only what lies beyond a 16:9 window, so that the picture is bright to its edges. */
export function fadeMargins(): void {
  const fade = [alpha(INK, 0), INK];
  both(() => wash(linear(650, 0, 836, 0, ...fade)));
  wash(linear(0, -10, 0, -118, ...fade));
  wash(linear(0, 700, 0, 776, ...fade));
}
