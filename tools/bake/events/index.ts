import type { Picture } from '../kit/picture';
import { banner } from './banner';
import { BELLOWS } from './bellows';
import { CHORISTER } from './chorister';
import { TOLL } from './toll';
import { WELL } from './well';

export const PICTURES: Record<string, Picture> = {
  ...WELL,
  ...CHORISTER,
  ...BELLOWS,
  ...TOLL,
  banner: banner('#251238'),
};
