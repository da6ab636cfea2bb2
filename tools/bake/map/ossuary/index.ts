import { at, haze } from '../../kit/paint';
import { CYAN } from '../../kit/palette';
import { organistHead } from '../../stage/organist-still';
import { type ActMap, fogBank } from '../act-map';
import { deadKing } from '../dead-king';
import { cuffedHand, loft, organDoor } from '../organ-loft';
import { beacon } from '../signs';
import { brink, cavern } from './cavern';
import { SCENES } from './scenes';
import { TOWERS } from './towers';

function gate(): void {
  haze(0, -100, 110, CYAN, 0.4);
  at(0, -10, 0, 0.33, deadKing);
}

export const OSSUARY_MAP: ActMap = {
  beacon,
  backdrop: cavern,
  brink,
  fog: () => fogBank('#6ff0e0'),
  gate,
  loft,
  head: organistHead,
  hand: () => at(0, 0, 0, 0.92, cuffedHand),
  door: organDoor,
  ...TOWERS,
  ...SCENES,
};
