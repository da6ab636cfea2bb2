import type { Picture } from '../kit/picture';
import { BANNER, BANNER_CHAIN } from './banner';
import { BELLOWS } from './bellows';
import { CHORISTER } from './chorister';
import { EMBLEMS } from './emblems';
import { PLAYGROUND_PICTURES } from './playground/pictures';
import { SEAM_PICTURES } from './seam/pictures';
import { TABLETS } from './tablet';
import { TOLL } from './toll';
import { WELL } from './well';

export const PICTURES: Record<string, Picture> = {
  ...WELL,
  ...CHORISTER,
  ...BELLOWS,
  ...TOLL,
  ...PLAYGROUND_PICTURES,
  ...SEAM_PICTURES,
  ...EMBLEMS,
  ...TABLETS,
  banner: BANNER,
  'banner-chain': BANNER_CHAIN,
};
