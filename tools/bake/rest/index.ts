import type { ActId } from '../../../game/run/descent/act';
import { REST_LAYOUT } from '../../../renderer/modes/run/descent/rest/rest-layout';
import { scenePictures } from '../events/scene-pictures';
import { at } from '../kit/paint';
import type { Picture } from '../kit/picture';
import { BLANKET_FORT } from './blanket-fort';
import { CATS_CRADLE } from './cats-cradle';
import { chapel } from './chapel';
import { anvil, bed } from './furniture';
import { blaze, core, FIRE, hearth } from './ghost-fire';
import type { Haven } from './hearth-side';

const HAVENS: Record<ActId, Haven> = {
  ossuary: { back: chapel, bed, anvil, hearth },
  playground: BLANKET_FORT,
  seam: CATS_CRADLE,
};

/** The lower acts' flat, bright paint takes more squeezing than the Ossuary's gloom does. */
const LEAN = { density: 1.5, backDensity: 1.3, quality: 0.76 };

const atFire = (draw: () => void) => () => at(...FIRE, 0, 1, draw);

export const PICTURES: Record<string, Picture> = Object.assign(
  scenePictures<'blaze' | 'core'>('fire', REST_LAYOUT, {
    blaze: atFire(blaze),
    core: atFire(core),
  }),
  ...Object.entries(HAVENS).map(([actId, haven]) =>
    scenePictures<keyof Haven>(
      actId,
      REST_LAYOUT,
      { ...haven, hearth: atFire(haven.hearth) },
      actId === 'ossuary' ? undefined : LEAN,
    ),
  ),
);
