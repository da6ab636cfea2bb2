import { dust } from '../kit/ossuary';
import { at, haze, linear, wash } from '../kit/paint';
import { alpha, MINT } from '../kit/palette';
import { deadKing } from '../map/dead-king';
import { skyline } from '../map/scenery';

/** The main menu's strip, 400 by 80. Its words go on the left. */
export function banner(): void {
  wash(linear(0, 0, 400, 0, '#2a1668', '#5a2a90', '#b0447c', '#16a0a0'));
  haze(350, 50, 130, MINT, 0.6);
  at(0, 0, 0, 0.32, () => {
    skyline(alpha('#241a5c', 0.7), () => 110, 13, 2);
    skyline('#0c0c28', () => 200, 17, 7);
  });
  at(348, 109, 0.06, 0.185, deadKing);
  dust(16, MINT, [180, 0, 400, 80]);
  wash(linear(0, 0, 280, 0, alpha('#0c0c28', 0.45), alpha('#0c0c28', 0)));
}
