import { Group, type Material, type SkinnedMesh, Vector4 } from 'three';
import type { Posed } from '../../../game/body/animator';
import type { V3 } from '../../../game/body/vector';
import type { Toon } from '../graphics/toon';
import type { Figure, Look } from './figure';
import type { MeshTemplate } from './mesh-template';
import { Rig } from './rig';

/** A figure made from a recipe. It takes three draw calls: body, outline and shadow. */
export class SkinnedFigure implements Figure {
  readonly object = new Group();
  private readonly rig: Rig;
  private readonly body: SkinnedMesh;
  private readonly outline: SkinnedMesh;
  private readonly uniforms = { uWash: { value: new Vector4() }, uOpacity: { value: 1 } };

  constructor(template: MeshTemplate, toon: Toon) {
    this.rig = new Rig(template);
    this.body = this.rig.meshOf(toon.figure(this.uniforms));
    this.body.receiveShadow = true;
    this.body.customDepthMaterial = toon.figureDepth;
    this.body.onBeforeShadow = () => template.geometry.use('coarse');
    this.outline = this.rig.meshOf(toon.outline);
    this.object.add(this.body, this.outline);
  }

  show(
    posed: Posed,
    { detail, opacity, castsShadow, wash }: Look,
    seconds: number,
    wind: V3,
  ): void {
    this.rig.pose(posed, seconds, wind);
    this.rig.detail = detail;
    this.uniforms.uWash.value.set(...wash);
    this.uniforms.uOpacity.value = opacity;
    // An outline is the body's back faces, which would show through.
    this.outline.visible = opacity === 1;
    this.body.castShadow = castsShadow && opacity > 0.6;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.rig.dispose();
    (this.body.material as Material).dispose();
  }
}
