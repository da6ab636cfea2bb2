// The parting in the Seamstress's skirts, which leads to her.
import { relit } from '../../events/modelling';
import { rays } from '../../kit/ossuary';
import {
  at,
  both,
  erased,
  fill,
  glow,
  haze,
  inside,
  linear,
  radial,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import { box, cubic, mirrored } from '../../kit/paths';
import { drape } from './drapery';
import { deck } from './floats';
import { cord, THREAD, VOID } from './notions';
import { GOWN } from './seamstress';

const GOLDEN = '#ffc060';
const SKIRT = fogged({ ...GOWN, rim: GOWN.under }, '#140c3c', 0.3);
const TRAIN = fogged(SKIRT, '#140c3c', 0.5);

function skirts(): void {
  const parting = [0, -104, 14, -74, 66, -50, 76, 44];
  drape([40, -130, 150, -120, 150, 40, 330, 96], [20, -120, 90, -100, 110, 0, 150, 124], 5, TRAIN);
  drape([50, -130, 120, -110, 150, -40, 190, 62], parting, 3, SKIRT, 20);
  stroke(cubic(parting), INK, 13);
  stroke(cubic(parting), GOWN.shade, 10);
  cord(cubic(parting), THREAD, 4.4);
}

/** Its threshold is the origin. */
export function gown(): void {
  const within = mirrored('M0 -110L50 -70L78 14L0 14');
  fill(box(-110, 0, 220, 110), VOID);
  fill(within, linear(0, -110, 0, 10, '#a8481c', GOLDEN, '#fffbe8'));
  inside(within, () => rays(0, 0, 160, '#ffffff', 0.3));
  relit(
    () => both(skirts),
    () => {
      haze(0, -30, 170, '#ff6a3c', 0.25);
      wash(radial(0, -120, 400, ...[0, 0.1, 0.55, 0.8, 0.9].map((amount) => alpha(VOID, amount))));
      wash(linear(0, -20, 0, 70, alpha(VOID, 0), alpha(VOID, 0.85)));
    },
  );
  erased(() => wash(linear(0, 70, 0, 126, alpha(INK, 0), INK)));
  at(0, 4, 0, [1.55, 1.1], () => deck('#fff0c0'));
  glow(0, -24, 130, GOLDEN, 0.4);
}
