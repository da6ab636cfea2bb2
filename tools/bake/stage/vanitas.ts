import { VANITAS_CANDLES } from '../../../renderer/modes/run/descent/stage/layout';
import { bone, skull } from '../kit/bones';
import { at, atop, fill, haze, layer, solid, stroke } from '../kit/paint';
import { alpha, BONE, BRASS, dyed, fogged, INK, LINING, MINT, type Tone } from '../kit/palette';
import { box, mirrored } from '../kit/paths';
import { taper } from './masonry';
import { CANDLELIGHT } from './mood';

const DUSK = '#1c1838';

function book(x: number, y: number, width: number, cover: Tone): void {
  solid(box(x, y - 14, width, 14), fogged(cover, DUSK, 0.3), 4, { light: [0, -1], ink: 2.6 });
  fill(box(x + 10, y - 11, width - 10, 8), fogged(BONE, DUSK, 0.4).base);
  stroke(`M${x + 12} ${y - 8}h${width - 14}m0 3h${14 - width}`, alpha(INK, 0.4), 0.7);
  stroke(`M${x + 5} ${y - 13}v12`, BRASS.base, 1.6);
}

function hourglass(): void {
  const glass = mirrored('M0 -42L11 -42Q12 -28 2 -23Q12 -18 11 -4L0 -4');
  stroke(glass, INK, 3);
  fill(glass, alpha(MINT, 0.3));
  fill('M-7 -31H7L0 -23ZM-10 -4L0 -14L10 -4Z', MINT);
  for (const y of [-47, -4]) solid(box(-15, y, 30, 5), fogged(BRASS, DUSK, 0.3), 2, { ink: 2.4 });
}

/** A skull on two books, an hourglass, and a candle. */
export function vanitas(): void {
  const bones = fogged(BONE, DUSK, 0.25);
  layer(() => {
    book(-54, 2, 74, LINING);
    book(-46, -12, 62, dyed('#3a2c78'));
    skull(-14, -44, 17, bones, -0.08);
    at(44, 2, 0, 1, hourglass);
    bone([-72, 0], [-40, 5], 4, bones, { ink: 2.4 });
    atop(() => haze(-14, -70, 60, CANDLELIGHT, 0.45));
  });
  for (const candle of VANITAS_CANDLES) taper(candle);
}
