import { PEDLAR_ID } from '../../../../game/run/descent/camp';
import type { Design } from './design';
import { DUMMY } from './dummy-design';
import { JACK } from './jack-design';
import { MINDER } from './minder-design';
import { MOTH } from './moth-design';
import { MOURNER } from './mourner-design';
import { ORGANIST } from './organist-design';
import { PEDLAR } from './pedlar-design';
import { SEAMSTRESS } from './seamstress-design';
import { SEXTON } from './sexton-design';
import { STUFFING } from './stuffing-design';

/** Those who are met only in the Descent. */
export const DESCENT_DESIGNS: Record<string, Design> = {
  sexton: SEXTON,
  mourner: MOURNER,
  jack: JACK,
  stuffing: STUFFING,
  moth: MOTH,
  dummy: DUMMY,
  organist: ORGANIST,
  minder: MINDER,
  seamstress: SEAMSTRESS,
  [PEDLAR_ID]: PEDLAR,
};
