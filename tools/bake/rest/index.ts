import { REST_LAYOUT } from '../../../renderer/modes/run/descent/rest/rest-layout';
import { scenePictures } from '../events/scene-pictures';
import { at } from '../kit/paint';
import { chapel } from './chapel';
import { anvil, bed } from './furniture';
import { blaze, core, FIRE, hearth } from './ghost-fire';

const atFire = (draw: () => void) => () => at(...FIRE, 0, 1, draw);

export const PICTURES = scenePictures('rest', REST_LAYOUT, {
  back: chapel,
  bed,
  anvil,
  blaze: atFire(blaze),
  core: atFire(core),
  hearth: atFire(hearth),
});
