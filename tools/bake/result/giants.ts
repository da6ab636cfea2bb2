// The three who could not stop, asleep against each other. Only their heads are out of the quilt.
import { celLight } from '../../../renderer/modes/run/descent/parts/cel-light';
import {
  at,
  atop,
  both,
  fill,
  g,
  linear,
  lit,
  paintCanvas,
  radial,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, MINT } from '../kit/palette';
import { mirrored, oval } from '../kit/paths';
import type { Box } from '../kit/picture';
import { mane } from '../stage/mane';
import { multiplied } from '../stage/shading';
import { cranium, jawbone } from '../stage/skull';
import { minderAtPeace, seamstressAtPeace } from './bosses';
import { HAIR, shape, tress } from './tailoring';
import { wrapLeft, wrapMiddle, wrapRight } from './wrap';

const DENSITY = 3;
const CAST_SHADOW = { shadowColor: '#28083c90', shadowOffsetX: 16, shadowOffsetY: 14 };
/** What each head is multiplied by, from its sunlit side to its far one. */
const FALLOFF = ['#ffecb8', '#fff6e0', '#fce0d4', '#a880c0'];
/** The dark behind the two outer chins. */
const IN_THE_WRAP = oval(110, 340, 84, 56) + oval(466, 330, 80, 50);
const ORGANIST = [108, 288, 0.3, 0.88] as const;
const REACH = 260;
const SUNRISE = { colour: '#ffd078', shade: '#c8a0c8', ahead: -1.1 };

/** It takes the same light as the small figures, and shades whoever is to its right. */
function head(x: number, y: number, tilt: number, scale: number, draw: () => void): void {
  const square: Box = [-REACH, -REACH, REACH * 2, REACH * 2];
  const sheet = paintCanvas(square, DENSITY, () => {
    const bare = paintCanvas(square, DENSITY, () => at(0, 0, tilt, scale, draw));
    const lay = () => g.drawImage(bare, ...square);
    using({ filter: 'brightness(1.1)' }, lay);
    multiplied(() => wash(linear(-110, 10, 120, -10, ...FALLOFF)));
    using({ globalCompositeOperation: 'destination-in' }, lay);
  });
  const context = sheet.getContext('2d');
  context?.resetTransform();
  if (context) celLight(context, SUNRISE, DENSITY);
  const lay = () => at(x, y, 0, 1, () => g.drawImage(sheet, ...square));
  atop(() => using(CAST_SHADOW, lay));
  lay();
}

function seamstress(): void {
  shape(mirrored('M0 -100C70 -100 104 -50 104 20L100 150L0 150'), HAIR);
  both(() => tress([66, -50, 120, 20, 76, 80, 84, 150], 24));
  atop(() => fill(oval(8, 70, 62, 60), alpha('#401860', 0.5)));
  seamstressAtPeace();
}

function skull(): void {
  at(0, -20, 0, 1, jawbone);
  cranium('calm');
  atop(() =>
    using({ globalCompositeOperation: 'color-dodge' }, () =>
      fill(oval(0, -10, 78), radial(-14, -24, 64, '#684828', '#000000')),
    ),
  );
  both(() => lit(MINT, 5, () => stroke('M23 2Q37 18 53 2', '#d8fff0', 5)));
}

/** Each is tucked in up to the chin. His mane goes behind her, and the doll leans in front. */
export function giants(): void {
  fill(IN_THE_WRAP, HAIR.shade);
  head(...ORGANIST, () => mane('calm'));
  head(286, 176, -0.14, 1.04, seamstress);
  wrapMiddle();
  head(...ORGANIST, skull);
  head(462, 292, -0.34, 0.72, minderAtPeace);
  wrapRight();
  wrapLeft();
}
