import type { RigId } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { BATTERY } from './battery';
import { FAIRGROUND } from './fairground';
import { LABORATORY } from './laboratory';
import type { Rig } from './rig';
import { SHRINE } from './shrine';

export const RIGS: Record<RigId, Rig> = {
  laboratory: LABORATORY,
  battery: BATTERY,
  fairground: FAIRGROUND,
  shrine: SHRINE,
};
