import { type ActMap, fogBank } from '../act-map';
import { dollsHouse, hand, head, loft } from './lair';
import { SCENES } from './scenes';
import { park, sandpit } from './sunset';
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
