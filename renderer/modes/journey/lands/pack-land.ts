import type { LandId } from '../../../../game/journey/stage';
import { packShapes } from '../../../engine/graphics/shapes/geometry';
import { amberCoast, calmCoast, dryCoast, floodedCoast } from './coast';
import { collection } from './collection';
import { desert } from './desert';
import type { Land } from './land';

const LANDS: Record<LandId, () => Land> = {
  dawn: amberCoast,
  zenith: desert,
  beyond: collection,
  dry: dryCoast,
  flood: floodedCoast,
  home: calmCoast,
};

export const LAND_IDS = Object.keys(LANDS) as LandId[];

/** A land as plain data. */
export function packLand(id: LandId) {
  const { ground, distant, solids, ...rest } = LANDS[id]();
  return {
    ...rest,
    ground: packShapes(ground),
    distant: packShapes(distant),
    solids: packShapes(solids),
  };
}

export type PackedLand = ReturnType<typeof packLand>;
