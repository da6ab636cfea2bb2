import { BufferAttribute, BufferGeometry } from 'three';
import type { Shape } from './surface';

export type Detail = 'fine' | 'coarse';

/** Many shapes as one mesh, in plain arrays that can come from a worker. */
export interface PackedMesh {
  readonly attributes: Record<string, readonly [values: Float32Array | Uint16Array, size: number]>;
  /** The fine triangles, and then the coarse. */
  readonly index: Uint16Array | Uint32Array;
  readonly triangles: Record<Detail, number>;
}

export function packShapes(shapes: readonly Shape[]): PackedMesh {
  const vertices = shapes.flatMap((shape) => shape.vertices);
  const indices: Record<Detail, number[]> = { fine: [], coarse: [] };
  let first = 0;
  for (const shape of shapes) {
    for (const index of shape.fine) indices.fine.push(first + index);
    for (const index of shape.coarse) indices.coarse.push(first + index);
    first += shape.vertices.length;
  }
  const attribute = (
    size: number,
    read: (vertex: Shape['vertices'][number]) => readonly number[],
  ) => {
    const values = new Float32Array(vertices.length * size);
    for (let index = 0; index < vertices.length; index++) {
      const parts = read(vertices[index]);
      for (let part = 0; part < size; part++) values[index * size + part] = parts[part];
    }
    return [values, size] as const;
  };
  const Index = vertices.length < 0xffff ? Uint16Array : Uint32Array;
  return {
    attributes: {
      position: attribute(3, ({ at }) => at),
      normal: attribute(3, ({ normal }) => normal),
      paint: attribute(3, ({ colour }) => colour),
      finish: attribute(2, ({ shine, sway }) => [shine, sway]),
    },
    index: new Index(indices.fine.concat(indices.coarse)),
    triangles: { fine: indices.fine.length / 3, coarse: indices.coarse.length / 3 },
  };
}

/** A packed mesh on the GPU. It can be drawn at either detail without a second upload. */
export class ShapeGeometry extends BufferGeometry {
  readonly triangles: Record<Detail, number>;

  constructor({ attributes, index, triangles }: PackedMesh) {
    super();
    for (const [name, [values, size]] of Object.entries(attributes))
      this.setAttribute(name, new BufferAttribute(values, size));
    this.setIndex(new BufferAttribute(index, 1));
    this.triangles = triangles;
    this.use('fine');
  }

  use(detail: Detail): void {
    this.setDrawRange(detail === 'fine' ? 0 : this.triangles.fine * 3, this.triangles[detail] * 3);
  }
}
