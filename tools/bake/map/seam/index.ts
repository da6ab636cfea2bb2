import { type ActMap, fogBank } from '../act-map';
import { FLOATS } from './floats';
import { cushion, hall } from './hall';
import { doorway } from './lair';
import { LILAC } from './notions';
import { SCENES } from './scenes';
import { hand, head, loft } from './seamstress';

export const SEAM_MAP: ActMap = {
  backdrop: hall,
  brink: cushion,
  fog: () => fogBank(LILAC),
  loft,
  head,
  hand,
  door: doorway,
  ...FLOATS,
  ...SCENES,
};
