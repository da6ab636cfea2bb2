// Morning comes up over the quilt, at the end of the seam that mended it. About x = 0.
import { HERO, handOf, REVELLERS } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, fill, haze, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { polar, random, range, star } from '../kit/paths';
import { dawn, SUN } from './dawn';
import { downs } from './downs';
import { fadeMargins } from './margins';
import { AMBER, BLAZE, backlit, cord, inked, NIGHT, VOID, WHITE_HOT, WINE } from './rent-light';
import { tiedOff } from './tied-off';

const BROW = 'M-840 610C-620 590 -500 560 -330 566S-110 574 -50 600S10 690 90 730';
const BANK = 'M840 570C640 570 560 600 440 596S280 650 190 730';

/** The nearest fold of the quilt, too steep for the sun to reach. */
function rise(brow: string, shadows: () => void): void {
  const d = `${brow}V790H${brow.slice(1, brow.indexOf(' '))}Z`;
  backlit([0, -2.6], () => {
    inked(d, radial(SUN.x - 140, 520, 620, '#b04040', '#48183c', NIGHT, VOID), 4);
    inside(d, () => {
      haze(HERO.x - 90, 592, 420, AMBER, 0.9, 0.2);
      haze(380, 606, 280, AMBER, 0.7, 0.24);
      for (const drop of [14, 62, 110])
        at(0, drop, 0, 1, () => stroke(brow, alpha(AMBER, 0.8 - drop / 200), 1.6, [9, 7]));
      shadows();
    });
  });
}

/** Friends may be missing from their places, so theirs is one shadow for the whole company. */
function longShadows(): void {
  const { x, y } = HERO;
  const fade = linear(0, y - 10, 0, y + 120, alpha(VOID, 0.85), alpha(VOID, 0.4));
  fill(`M${x - 40} ${y - 8}h84l-70 130h-170Z`, fade);
  haze(REVELLERS[0].x - 130, y + 50, 260, VOID, 0.7, 0.2);
}

/** The end of the thread, from the last stitch to the fighter's hand. */
function lastThread(): void {
  const [x, y] = handOf(HERO);
  cord([x, y, x + 14, y + 50, x + 40, y + 110, 63, 592], () => 3.2);
}

function sparks(): void {
  const roll = random(9);
  for (const i of range(70)) {
    const [x, y] = polar(SUN.x, SUN.y, roll(240, 420), roll(-0.5, 3.6));
    const d = star(x, y, 1.4 + roll() ** 4 * 5);
    lit(AMBER, 6, () => fill(d, i % 3 ? BLAZE : WHITE_HOT));
  }
}

export function wholeCloth(): void {
  at(640, 0, 0, 1, () => {
    dawn();
    downs();
    wash(radial(SUN.x - 40, 340, 860, alpha(WINE, 0), alpha(NIGHT, 0), alpha(VOID, 0.6)));
    haze(480, 20, 300, NIGHT, 0.9, 0.3);
    haze(-330, 540, 440, '#f07858', 0.55, 0.2);
    at(404, 630, 0.1, 0.96, tiedOff);
    rise(BANK, () => fill('M398 590h18l110 130h-50Z', alpha(VOID, 0.8)));
    lastThread();
    rise(BROW, longShadows);
    sparks();
    wash(linear(0, 630, 0, 730, alpha(VOID, 0), VOID));
    fadeMargins();
  });
}
