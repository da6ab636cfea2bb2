import { RIG_ATLAS } from '../../../renderer/modes/run/descent/stage/rig-parts';
import type { RigId } from '../../../renderer/modes/run/descent/stage/room-looks';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas } from '../stage/pictures';
import { rigParts } from './assembly';
import { BATTERY } from './battery';
import { FAIRGROUND } from './fairground';
import { halo, sigil } from './fire';
import { FORT } from './fort';
import { FRAME } from './frame';
import { LABORATORY } from './laboratory';
import { LOOM } from './loom';
import { MACHINE } from './machine';
import type { Rig } from './rig';
import { SHRINE } from './shrine';

export const RIGS: Record<RigId, Rig> = {
  laboratory: LABORATORY,
  battery: BATTERY,
  fairground: FAIRGROUND,
  shrine: SHRINE,
  frame: FRAME,
  fort: FORT,
  machine: MACHINE,
  loom: LOOM,
};

const rigAtlas = (rig: Rig): Picture => ({
  ...atlas(RIG_ATLAS, { ...AIR, sigil, halo, ...rigParts(rig) }),
  density: 1.4,
  quality: 0.78,
});

export const PICTURES = Object.fromEntries(
  Object.entries(RIGS).map(([id, rig]) => [id, rigAtlas(rig)]),
);
