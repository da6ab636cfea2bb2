import { type ActMap, fogBank } from '../act-map';
import { FLOATS } from './floats';
import { hand, hanging, head, loft } from './lair';
import { LILAC } from './notions';
import { SCENES } from './scenes';
import { cushion, seam } from './skies';

export const SEAM_MAP: ActMap = {
  backdrop: seam,
  brink: cushion,
  fog: () => fogBank(LILAC),
  loft,
  head,
  hand,
  door: hanging,
  ...FLOATS,
  ...SCENES,
};
