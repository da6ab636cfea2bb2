import { type Box3, Group, type SkinnedMesh } from 'three';
import type { Posed } from '../../../game/body/animator';
import type { V3 } from '../../../game/body/vector';
import type { Detail } from '../graphics/shapes/geometry';
import type { Figure } from './figure';
import type { MeshTemplate } from './mesh-template';
import { Rig } from './rig';

/** How one figure is shaded: the passes that draw its mesh, and what a look does to them. */
export interface FigureMaterial<Appearance> {
  /** The body comes first. */
  readonly passes: readonly SkinnedMesh[];
  readonly underlay?: SkinnedMesh;
  apply(look: Appearance): void;
  dispose(): void;
}

/** A figure made from a recipe. */
export class SkinnedFigure<Appearance extends { readonly detail: Detail }>
  implements Figure<Appearance>
{
  readonly object = new Group();
  readonly underlay?: SkinnedMesh;
  private readonly rig: Rig;
  private readonly material: FigureMaterial<Appearance>;

  constructor(template: MeshTemplate, createMaterial: (rig: Rig) => FigureMaterial<Appearance>) {
    this.rig = new Rig(template);
    this.material = createMaterial(this.rig);
    this.underlay = this.material.underlay;
    this.object.add(...this.material.passes);
  }

  show(posed: Posed, look: Appearance, seconds: number, wind: V3): void {
    this.rig.pose(posed, seconds, wind);
    this.rig.detail = look.detail;
    this.material.apply(look);
  }

  resetRibbons(): void {
    this.rig.resetRibbons();
  }

  /** Of its present pose. It is too slow to ask for every frame. */
  measure(): Box3 {
    const [body] = this.material.passes;
    body.computeBoundingBox();
    return (body.boundingBox as Box3).clone();
  }

  dispose(): void {
    this.object.removeFromParent();
    this.underlay?.removeFromParent();
    this.rig.dispose();
    this.material.dispose();
  }
}
