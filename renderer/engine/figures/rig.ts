import { Bone, type Material, Matrix4, Skeleton, SkinnedMesh, Sphere, Vector3 } from 'three';
import type { Posed } from '../../../game/body/animator';
import { BONES } from '../../../game/body/skeleton';
import type { V3 } from '../../../game/body/vector';
import type { Detail } from '../graphics/shapes/geometry';
import { type MeshTemplate, toMatrix } from './mesh-template';
import { RIBBON_NODES } from './ribbon';
import { RibbonChain } from './ribbon-chain';

/** Wide enough for any weapon or scarf, in metres at size 1. */
const BOUNDS_RADIUS = 2.4;

const placing = new Matrix4();
const local = new Matrix4();

/** The bones and ribbons that move one copy of a template, however many times it is drawn. */
export class Rig {
  detail: Detail = 'fine';
  private readonly skeleton: Skeleton;
  private readonly ribbons: RibbonChain[];
  private readonly bounds = new Sphere(new Vector3(), BOUNDS_RADIUS);

  constructor(readonly template: MeshTemplate) {
    this.skeleton = new Skeleton(
      template.boneInverses.map(() => new Bone()),
      template.boneInverses,
    );
    this.ribbons = template.ribbons.map(
      (spec, index) =>
        new RibbonChain(spec, this.skeleton.bones, BONES.length + index * RIBBON_NODES),
    );
  }

  /** `wind` is in metres a second. */
  pose(posed: Posed, seconds: number, wind: V3): void {
    const { bones } = this.skeleton;
    toMatrix(posed.place, placing);
    for (let index = 0; index < BONES.length; index++)
      bones[index].matrixWorld.multiplyMatrices(
        placing,
        toMatrix(posed.bones[BONES[index]], local),
      );
    for (const ribbon of this.ribbons) ribbon.update(placing, seconds, wind);
    this.bounds.center.setFromMatrixPosition(bones[0].matrixWorld);
    this.bounds.radius = BOUNDS_RADIUS * posed.place.y[1];
  }

  resetRibbons(): void {
    for (const ribbon of this.ribbons) ribbon.reset();
  }

  /** Without `detail`, the mesh follows the rig's. */
  meshOf(material: Material, detail?: Detail): SkinnedMesh {
    const { geometry } = this.template;
    const mesh = new SkinnedMesh(geometry, material);
    // Detached: the bones' matrices are set in the world, and the mesh itself never moves.
    mesh.bindMode = 'detached';
    mesh.bind(this.skeleton, new Matrix4());
    mesh.boundingSphere = this.bounds;
    mesh.onBeforeRender = () => geometry.use(detail ?? this.detail);
    return mesh;
  }

  dispose(): void {
    this.skeleton.dispose();
  }
}
