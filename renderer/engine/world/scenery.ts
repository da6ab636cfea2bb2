import {
  BackSide,
  type BufferGeometry,
  Group,
  type Material,
  Mesh,
  MeshDepthMaterial,
  type ShaderMaterialParameters,
  SphereGeometry,
} from 'three';
import type { Tier } from '../graphics/quality';
import { type Detail, type PackedMesh, ShapeGeometry } from '../graphics/shapes/geometry';
import type { Toon } from '../graphics/toon';
import sheetVertex from './shaders/sheet.vert?raw';
import skyFragment from './shaders/sky.frag?raw';
import { SKY_METRES } from './toon-world';

/** All that stands in one place. It owns whatever meshes are added to its group. */
export class Scenery {
  readonly group = new Group();
  private detail: Detail = 'fine';

  constructor(private readonly toon: Toon) {}

  thinFor(tier: Tier): void {
    this.detail = tier === 'low' ? 'coarse' : 'fine';
  }

  dispose(): void {
    const meshes = this.group.children as Mesh<BufferGeometry, Material>[];
    for (const { geometry, material, customDepthMaterial } of meshes)
      for (const each of [geometry, material, customDepthMaterial]) each?.dispose();
  }

  protected solid(packed: PackedMesh, material: Material, castShadow: boolean): Mesh {
    const geometry = new ShapeGeometry(packed);
    return Object.assign(new Mesh(geometry, material), {
      castShadow,
      receiveShadow: true,
      frustumCulled: false,
      customDepthMaterial: new MeshDepthMaterial(),
      onBeforeShadow: () => geometry.use('coarse'),
      onBeforeRender: () => geometry.use(this.detail),
    });
  }

  protected painted(
    geometry: BufferGeometry,
    fragment: string,
    options?: ShaderMaterialParameters,
    vertex = sheetVertex,
  ): Mesh {
    return Object.assign(new Mesh(geometry, this.toon.material(vertex, fragment, options)), {
      frustumCulled: false,
    });
  }

  protected sky(hasStars = false): Mesh {
    return this.painted(new SphereGeometry(SKY_METRES, 16, 8), skyFragment, {
      side: BackSide,
      defines: hasStars ? { STARS: true } : {},
    });
  }
}
