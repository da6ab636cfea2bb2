import { BufferAttribute, BufferGeometry } from 'three';
import type { Shape } from './surface';

export type Detail = 'fine' | 'coarse';

/** Many shapes as one mesh, which can be drawn at either detail without a second upload. */
export class ShapeGeometry extends BufferGeometry {
  readonly triangles: Record<Detail, number>;

  constructor(shapes: readonly Shape[]) {
    super();
    const vertices = shapes.flatMap((shape) => shape.vertices);
    const indices: Record<Detail, number[]> = { fine: [], coarse: [] };
    let first = 0;
    for (const shape of shapes) {
      for (const index of shape.fine) indices.fine.push(first + index);
      for (const index of shape.coarse) indices.coarse.push(first + index);
      first += shape.vertices.length;
    }
    const attribute = (
      name: string,
      size: number,
      read: (vertex: Shape['vertices'][number]) => readonly number[],
    ) => {
      const values = new Float32Array(vertices.length * size);
      for (let index = 0; index < vertices.length; index++) {
        const parts = read(vertices[index]);
        for (let part = 0; part < size; part++) values[index * size + part] = parts[part];
      }
      this.setAttribute(name, new BufferAttribute(values, size));
    };
    attribute('position', 3, ({ at }) => at);
    attribute('normal', 3, ({ normal }) => normal);
    attribute('paint', 3, ({ colour }) => colour);
    attribute('finish', 2, ({ shine, sway }) => [shine, sway]);
    this.setIndex(indices.fine.concat(indices.coarse));
    this.triangles = { fine: indices.fine.length / 3, coarse: indices.coarse.length / 3 };
    this.use('fine');
  }

  use(detail: Detail): void {
    this.setDrawRange(detail === 'fine' ? 0 : this.triangles.fine * 3, this.triangles[detail] * 3);
  }
}
