// The needle, planted where the sewing stopped, with her crown on it and a nursery bow. Its point is the origin.
import { at, fill, inside, linear, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, cubic, oval, range, tube } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BLAZE, backlit, cord, DUSK, inked, VOID, WINE } from './rent-light';
import { crown, OLD_GOLD } from './shears';

const SHAFT =
  'M0 -500C26 -500 25 -440 15 -390Q11 -370 12 -300Q12 -120 0 20Q-12 -120 -12 -300Q-11 -370 -15 -390C-25 -440 -26 -500 0 -500Z';
const EYE = 'M0 -484C-11 -484 -8 -436 0 -416C8 -436 11 -484 0 -484Z';
const FLAGS = ['#22c0a0', '#ff5c74', '#4890f0', '#ffb830'];
const SCARLET = '#e83850';
const LOOP = 'M4 -4C24 -44 84 -62 88 -24C92 16 40 20 4 6Z';

function bow(): void {
  for (const curve of [
    [0, 0, 50, 70, 90, 20, 170, 84],
    [0, 0, -10, 60, 50, 80, 60, 150],
  ]) {
    const tail = tube(curve, (t) => (4 + 10 * Math.abs(Math.sin(t * 5))) * (1 - t ** 6));
    inked(tail, linear(0, 0, 130, 120, WINE, SCARLET, WINE, SCARLET, WINE), 3.6);
    inside(tail, () => stroke(cubic(curve), BLAZE, 1.2, [6, 5]));
  }
  for (const side of [-0.86, 1])
    at(0, 0, 0.1, [side, Math.abs(side)], () => {
      inked(LOOP, linear(0, 0, 90, -30, WINE, SCARLET, '#ff7060', SCARLET), 4);
      fill('M8 2C36 -16 74 -16 80 -6C68 10 34 12 8 2Z', alpha(VOID, 0.7));
      stroke('M18 -14C36 -40 76 -50 80 -24', BLAZE, 1.3, [6, 5]);
      stroke('M8 -3Q26 -20 46 -24', WINE, 2);
    });
  sculpt(oval(0, 0, 14, 15), { ...OLD_GOLD, colour: SCARLET }, 8, { ink: 4 });
}

/** What was left of the thread flies from the eye, with a flag for each world. */
function bunting(): void {
  const curve = [0, -436, 80, -430, 200, -470, 380, -660];
  for (const i of range(8)) {
    const [x, y, heading] = along(curve, 0.24 + i * 0.1);
    at(x, y, heading, 0.8 + i * 0.07, () => {
      inked(
        'M-17 0H17Q12 26 5 46Q-10 24 -17 0Z',
        linear(-20, 0, 30, 30, FLAGS[i % FLAGS.length], DUSK),
        3,
      );
      stroke('M-10 7H11L4 32Z', BLAZE, 1, [4, 3]);
    });
  }
  cord(curve, () => 3.4);
}

export function tiedOff(): void {
  const hung = (near: 1 | -1) => at(2, -332, -0.36, 0.8, () => crown(near));
  backlit([-2, -0.6], () => {
    hung(-1);
    sculpt(SHAFT + EYE, OLD_GOLD, 9, { ink: 5 });
    at(0, -232, 0, 0.9, bow);
    hung(1);
  });
  bunting();
}
