import { Color } from 'three';
import { dot, normalise, subtract, type V3 } from '../../../../game/body/vector';
import { TAU } from '../../../../game/core/maths';
import type { Light } from '../../../engine/graphics/lighting';
import { type Shape, surface } from '../../../engine/graphics/shapes/surface';

/** A backdrop, before any of it is sent to the graphics card. Fights are fought round its origin. */
export interface Land {
  readonly light: Light;
  /** The ground is lit most where the fighters stand. Only the solids cast shadows. */
  readonly ground: readonly Shape[];
  readonly distant: readonly Shape[];
  readonly solids: readonly Shape[];
  readonly seaLevel?: number;
  readonly hasStars?: boolean;
}

/** A disc of ground, finest near the middle. `at` gives each place's height and colour. */
export function terrain(
  radius: number,
  at: (x: number, z: number) => readonly [number, Color],
): Shape {
  const land = surface(
    (u, v): V3 => {
      const out = 0.01 + radius * v ** 2.2;
      const [x, z] = [Math.sin(u * TAU) * out, Math.cos(u * TAU) * out];
      return [x, at(x, z)[0], z];
    },
    80,
    52,
    { paint: 0xffffff },
  );
  const vertices = land.vertices.map((vertex) => {
    const { r, g, b } = at(vertex.at[0], vertex.at[2])[1];
    return { ...vertex, colour: [r, g, b] as const };
  });
  return { ...land, vertices };
}

/** About where the camera stands. */
const VIEWPOINT: V3 = [0, 2, 6];

/** Leaves a closed shape's far side out of its coarse mesh, for the camera never goes round it. */
export function nearSide(shape: Shape): Shape {
  const isSeen = shape.vertices.map(
    ({ at, normal }) => dot(normal, normalise(subtract(VIEWPOINT, at))) > 0,
  );
  const coarse = shape.coarse.filter((_, index, all) => {
    const first = index - (index % 3);
    return all.slice(first, first + 3).some((corner) => isSeen[corner]);
  });
  return { ...shape, coarse };
}

export function blend(from: number | Color, to: number, share: number): Color {
  return new Color(from).lerp(new Color(to), share);
}

export function times<Made>(count: number, make: (index: number) => Made | Made[]): Made[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat() as Made[];
}
