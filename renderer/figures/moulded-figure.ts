import {
  Bone,
  Group,
  type Material,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
  Vector4,
} from 'three';
import type { Posed } from '../../game/body/animator';
import { BONES } from '../../game/body/skeleton';
import type { V3 } from '../../game/body/vector';
import type { Detail } from '../shapes/geometry';
import type { Toon } from '../toon/toon';
import type { Figure, Look } from './figure';
import { type Mould, toMatrix } from './mould';
import { Ribbon } from './ribbon';

/** Wide enough for any weapon or scarf, in metres at size 1. */
const BOUNDS_RADIUS = 2.4;

const placing = new Matrix4();
const local = new Matrix4();

/** A figure made from a recipe. It takes three draw calls: body, outline and shadow. */
export class MouldedFigure implements Figure {
  readonly object = new Group();
  private readonly skeleton: Skeleton;
  private readonly ribbons: Ribbon[];
  private readonly body: SkinnedMesh;
  private readonly outline: SkinnedMesh;
  private readonly bounds = new Sphere(new Vector3(), BOUNDS_RADIUS);
  private readonly uniforms = { uWash: { value: new Vector4() }, uOpacity: { value: 1 } };
  private detail: Detail = 'fine';

  constructor(
    private readonly mould: Mould,
    toon: Toon,
  ) {
    this.skeleton = new Skeleton(
      mould.boneInverses.map(() => new Bone()),
      mould.boneInverses,
    );
    this.ribbons = mould.ribbons.map((spec) => new Ribbon(spec));
    this.body = this.meshOf(toon.figure(this.uniforms));
    this.body.receiveShadow = true;
    this.body.customDepthMaterial = toon.figureDepth;
    this.body.onBeforeShadow = () => mould.geometry.use('coarse');
    this.outline = this.meshOf(toon.outline);
  }

  show(
    posed: Posed,
    { detail, opacity, castsShadow, wash }: Look,
    seconds: number,
    wind: V3,
  ): void {
    const { bones } = this.skeleton;
    toMatrix(posed.place, placing);
    let index = 0;
    for (const name of BONES)
      bones[index++].matrixWorld.multiplyMatrices(placing, toMatrix(posed.bones[name], local));
    for (const ribbon of this.ribbons) {
      for (const node of ribbon.update(posed, seconds, wind))
        toMatrix(node, bones[index++].matrixWorld);
    }

    this.bounds.center.setFromMatrixPosition(bones[0].matrixWorld);
    this.bounds.radius = BOUNDS_RADIUS * posed.place.y[1];
    this.detail = detail;
    this.uniforms.uWash.value.set(...wash);
    this.uniforms.uOpacity.value = opacity;
    // An outline is the body's back faces, which would show through.
    this.outline.visible = opacity === 1;
    this.body.castShadow = castsShadow && opacity > 0.6;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.skeleton.dispose();
    (this.body.material as Material).dispose();
  }

  private meshOf(material: Material): SkinnedMesh {
    const mesh = new SkinnedMesh(this.mould.geometry, material);
    // Detached: the bones' matrices are set in the world, and the mesh itself never moves.
    mesh.bindMode = 'detached';
    mesh.bind(this.skeleton, new Matrix4());
    mesh.boundingSphere = this.bounds;
    mesh.onBeforeRender = () => this.mould.geometry.use(this.detail);
    this.object.add(mesh);
    return mesh;
  }
}
