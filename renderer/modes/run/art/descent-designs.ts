import { PEDLAR_ID } from '../../../../game/run/descent/camp';
import { DUMMY } from './descent/dummy';
import { JACK } from './descent/jack';
import { MINDER } from './descent/minder';
import { MOTH } from './descent/moth';
import { MOURNER } from './descent/mourner';
import { ORGANIST } from './descent/organist';
import { PEDLAR } from './descent/pedlar';
import { SEAMSTRESS } from './descent/seamstress';
import { SEXTON } from './descent/sexton';
import { STUFFING } from './descent/stuffing';
import type { Design } from './design';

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
