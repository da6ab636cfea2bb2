import type { ShaderMaterialParameters } from 'three';
import { BackSide, DoubleSide, FrontSide, Group, Vector3, Vector4 } from 'three';
import type { V3 } from '../../../../game/body/vector';
import type { FigurePool } from '../../../engine/figures/figure-pool';
import type { Rig } from '../../../engine/figures/rig';
import type { FigureMaterial, SkinnedFigure } from '../../../engine/figures/skinned-figure';
import type { Detail } from '../../../engine/graphics/shapes/geometry';
import type { Toon } from '../../../engine/graphics/toon';
import { SEE_THROUGH } from '../../../engine/graphics/toon';
import { IN_ORDER } from '../arenas/arena-lighting';
import fragment from '../shaders/silhouette.frag?raw';
import vertex from '../shaders/silhouette.vert?raw';

export interface SilhouetteLook {
  readonly hue: V3;
  /** The way to the light, in radians from straight up towards +x. */
  readonly bearing: number;
  readonly rimMetres: number;
  /** How bright the rim, the trims and the weapon's edge are. Each is 1 at rest. */
  readonly rim: number;
  readonly trim: number;
  readonly edge: number;
  /** From 0 to 1: how far the whole body is lit by a blow. */
  readonly blaze: number;
  /** How much of its height the floor reflects. */
  readonly reflectedMetres: number;
  readonly detail: Detail;
}

export type Silhouette = SkinnedFigure<SilhouetteLook>;

/** Black, with a one-sided rim. It takes three draw calls: reflection, body and rim. */
export function silhouetteMaterial(toon: Toon, rig: Rig): FigureMaterial<SilhouetteLook> {
  const uniforms = {
    uHue: { value: new Vector3() },
    uRim: { value: new Vector4() },
    uGlow: { value: new Vector4() },
  };
  const options: ShaderMaterialParameters[] = [
    { side: DoubleSide },
    { side: BackSide, defines: { RIM: true } },
    { ...SEE_THROUGH, ...IN_ORDER, side: FrontSide, defines: { REFLECTED: true } },
  ];
  const materials = options.map((each) => toon.material(vertex, fragment, { ...each, uniforms }));
  const passes = [rig.meshOf(materials[0]), rig.meshOf(materials[1])];
  const underlay = rig.meshOf(materials[2], 'coarse');
  for (const mesh of [...passes, underlay]) mesh.frustumCulled = false;
  return {
    passes,
    underlay,
    apply({ hue, bearing, rimMetres, rim, trim, edge, blaze, reflectedMetres }) {
      uniforms.uHue.value.fromArray(hue);
      uniforms.uRim.value.set(Math.sin(bearing), Math.cos(bearing), rimMetres, reflectedMetres);
      uniforms.uGlow.value.set(rim, trim, edge, blaze);
    },
    dispose() {
      for (const material of materials) material.dispose();
    },
  };
}

/** Where silhouettes are put in a scene. Their reflections have no depth, and so come first. */
export class SilhouetteLayers {
  readonly reflections = new Group();
  readonly bodies = new Group();

  constructor(private readonly pool: FigurePool<Silhouette>) {}

  borrow(figureId: string): Silhouette {
    const silhouette = this.pool.borrow(figureId);
    this.bodies.add(silhouette.object);
    if (silhouette.underlay) this.reflections.add(silhouette.underlay);
    return silhouette;
  }

  giveBack(silhouette: Silhouette | undefined): void {
    if (silhouette) this.pool.giveBack(silhouette);
  }
}
