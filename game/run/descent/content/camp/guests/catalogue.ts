import type { Guest } from '../../../camp';
import { BLADE } from './blade';
import { BLASTER } from './blaster';
import { CLASSIC } from './classic';
import { DUMMY } from './dummy';
import { DUST } from './dust';
import { FALLEN_CHILD } from './fallen-child';
import { JACK } from './jack';
import { LAST_BREATH } from './last-breath';
import { LITTLE } from './little';
import { MERCYBREAKER } from './mercybreaker';
import { MINDER } from './minder';
import { MOTH } from './moth';
import { MOURNER } from './mourner';
import { ORGANIST } from './organist';
import { PEDLAR } from './pedlar';
import { PHASE } from './phase';
import { RED_ECHO } from './red-echo';
import { RIFT } from './rift';
import { SCIENTIST } from './scientist';
import { SEAMSTRESS } from './seamstress';
import { SENTRY } from './sentry';
import { SEXTON } from './sexton';
import { STUFFING } from './stuffing';
import { SWAP_CHILD } from './swap-child';
import { SWAP_SKELETON } from './swap-skeleton';
import { UNDERSELL } from './undersell';
import { VANGUARD } from './vanguard';

/** Everyone who can be at the fire, by id. */
export const GUESTS: Readonly<Record<string, Guest>> = {
  pedlar: PEDLAR,
  sentry: SENTRY,
  blaster: BLASTER,
  classic: CLASSIC,
  vanguard: VANGUARD,
  little: LITTLE,
  undersell: UNDERSELL,
  phase: PHASE,
  scientist: SCIENTIST,
  dust: DUST,
  'swap-skeleton': SWAP_SKELETON,
  'last-breath': LAST_BREATH,
  sexton: SEXTON,
  mourner: MOURNER,
  organist: ORGANIST,
  blade: BLADE,
  rift: RIFT,
  'fallen-child': FALLEN_CHILD,
  mercybreaker: MERCYBREAKER,
  'red-echo': RED_ECHO,
  'swap-child': SWAP_CHILD,
  jack: JACK,
  stuffing: STUFFING,
  minder: MINDER,
  moth: MOTH,
  dummy: DUMMY,
  seamstress: SEAMSTRESS,
};
