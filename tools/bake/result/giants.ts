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
import { GOWN, HAIR, lace, shape, tress } from './tailoring';
import { wrap } from './wrap';

const DENSITY = 3;
const CAST_SHADOW = { shadowColor: '#28083c90', shadowOffsetX: 16, shadowOffsetY: 14 };
/** What each head is multiplied by, from its sunlit side to its far one. */
const FALLOFF = ['#ffecb8', '#fff6e0', '#fce0d4', '#a880c0'];
/** The dark behind the two outer chins. */
const IN_THE_WRAP = oval(76, 330, 86, 56) + oval(440, 330, 76, 48);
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
  shape(mirrored('M0 -100C70 -100 104 -50 108 20L130 250L0 250'), HAIR);
  shape(mirrored('M0 100L40 100Q120 130 130 250L0 250'), GOWN);
  for (const reach of [1, 0.74])
    lace(
      (t) => [Math.cos(t * Math.PI) * 84 * reach, 92 + Math.sin(t * Math.PI) * 66 * reach],
      11,
      15,
    );
  both(() => tress([70, -50, 130, 30, 70, 120, 110, 240], 26));
  atop(() => fill(oval(8, 70, 62, 60), alpha('#401860', 0.5)));
  seamstressAtPeace();
}

function organist(): void {
  mane('calm');
  fill(oval(0, 70, 60, 50), HAIR.shade);
  at(0, -20, 0, 1, jawbone);
  cranium('calm');
  atop(() =>
    using({ globalCompositeOperation: 'color-dodge' }, () =>
      fill(oval(0, -10, 78), radial(-14, -24, 64, '#684828', '#000000')),
    ),
  );
  both(() => lit(MINT, 5, () => stroke('M23 2Q37 18 53 2', '#d8fff0', 5)));
}

/** The middle one sits behind the quilt's hem, and the other two have their chins on it. */
export function giants(): void {
  head(260, 172, -0.12, 1.04, seamstress);
  fill(IN_THE_WRAP, HAIR.shade);
  wrap();
  head(74, 280, 0.32, 0.88, organist);
  head(436, 284, -0.34, 0.72, minderAtPeace);
}
