import type { V3 } from '../../../../game/body/vector';
import type { Lamp } from '../../../engine/graphics/lighting';
import type { Shape } from '../../../engine/graphics/shapes/surface';
import type { Tree } from './cherry';

/** Where petals come down: a box from the ground up. */
export interface Petalfall {
  readonly centre: readonly [x: number, z: number];
  readonly size: V3;
  readonly falling: number;
  readonly fallen: number;
}

/** All that stands in a place, before any of it is sent to the graphics card. */
export interface Layout {
  /** It takes shadows, and casts none. */
  readonly ground: readonly Shape[];
  readonly solids: readonly Shape[];
  readonly trees: readonly Tree[];
  readonly lamps: readonly Lamp[];
  readonly petals: Petalfall;
  /** Sheets of light: where each meets the ground, how wide it is and how strong. */
  readonly shafts: readonly (readonly [x: number, z: number, width: number, strength: number])[];
  readonly seaLevel?: number;
}
