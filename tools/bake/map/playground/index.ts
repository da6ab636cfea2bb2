import { type ActMap, fogBank } from '../act-map';
import { dollsHouse } from './lair';
import { hand, head, loft } from './minder';
import { park, sandpit } from './park';
import { SCENES } from './scenes';
import { TOWERS } from './towers';
import { SUNSET } from './toys';

export const PLAYGROUND_MAP: ActMap = {
  backdrop: park,
  brink: sandpit,
  fog: () => fogBank(SUNSET),
  loft,
  head,
  hand,
  door: dollsHouse,
  ...TOWERS,
  ...SCENES,
};
