import type { MapId } from '../../../../game/storm/fight';
import { packShapes } from '../../../engine/graphics/shapes/geometry';
import { layOutCastle } from './castle';
import { growCherry, packBlossom } from './cherry';
import { layOutIsland } from './island';
import type { Layout } from './layout';

export const LAYOUTS: Record<MapId, () => Layout> = { castle: layOutCastle, island: layOutIsland };

export const MAP_IDS = Object.keys(LAYOUTS) as MapId[];

/** A map as plain data. */
export function packMap(map: MapId) {
  const { ground, solids, trees, ...rest } = LAYOUTS[map]();
  const grown = trees.map(growCherry);
  return {
    ...rest,
    ground: packShapes(ground),
    solids: packShapes([...solids, ...grown.flatMap(({ wood }) => wood)]),
    blossom: packBlossom(grown.flatMap(({ blossom }) => blossom)),
  };
}

export type PackedMap = ReturnType<typeof packMap>;
