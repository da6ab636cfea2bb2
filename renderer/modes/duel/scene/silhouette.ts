import {
  BackSide,
  Box3,
  DoubleSide,
  FrontSide,
  Group,
  type ShaderMaterial,
  SkinnedMesh,
  Vector3,
  Vector4,
} from 'three';
import type { Posed } from '../../../../game/body/animator';
import type { V3 } from '../../../../game/body/vector';
import type { MeshTemplate } from '../../../engine/figures/mesh-template';
import { Rig } from '../../../engine/figures/rig';
import type { Detail } from '../../../engine/graphics/shapes/geometry';
import { SEE_THROUGH } from '../../../engine/graphics/toon';
import { type ArenaLighting, IN_ORDER } from '../arenas/arena-lighting';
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

/** A black figure with a one-sided rim. It takes three draw calls: reflection, body and rim. */
export class Silhouette {
  readonly object = new Group();
  /** It has no depth, so it must be drawn before anything that stands on the floor. */
  readonly reflection = new Group();
  private readonly uniforms = {
    uHue: { value: new Vector3() },
    uRim: { value: new Vector4() },
    uGlow: { value: new Vector4() },
  };
  private readonly materials: Record<'body' | 'rim' | 'reflection', ShaderMaterial>;
  private rig: Rig | null = null;

  constructor({ toon }: ArenaLighting) {
    const { uniforms } = this;
    this.materials = {
      body: toon.material(vertex, fragment, { uniforms, side: DoubleSide }),
      rim: toon.material(vertex, fragment, { uniforms, side: BackSide, defines: { RIM: true } }),
      reflection: toon.material(vertex, fragment, {
        ...SEE_THROUGH,
        ...IN_ORDER,
        uniforms,
        side: FrontSide,
        defines: { REFLECTED: true },
      }),
    };
  }

  get isDressed(): boolean {
    return this.rig !== null;
  }

  /** The template stays its giver's to dispose of. */
  wear(template: MeshTemplate): void {
    this.undress();
    const { body, rim, reflection } = this.materials;
    this.rig = new Rig(template);
    this.object.add(this.rig.meshOf(body), this.rig.meshOf(rim));
    this.reflection.add(this.rig.meshOf(reflection, 'coarse'));
    for (const mesh of [...this.object.children, ...this.reflection.children])
      mesh.frustumCulled = false;
  }

  undress(): void {
    this.rig?.dispose();
    this.rig = null;
    this.object.clear();
    this.reflection.clear();
  }

  pose(posed: Posed, seconds: number, wind: V3): void {
    this.rig?.pose(posed, seconds, wind);
  }

  light({
    hue,
    bearing,
    rimMetres,
    rim,
    trim,
    edge,
    blaze,
    reflectedMetres,
    detail,
  }: SilhouetteLook): void {
    if (this.rig) this.rig.detail = detail;
    this.uniforms.uHue.value.set(...hue);
    this.uniforms.uRim.value.set(Math.sin(bearing), Math.cos(bearing), rimMetres, reflectedMetres);
    this.uniforms.uGlow.value.set(rim, trim, edge, blaze);
  }

  /** Of its present pose. It is too slow to ask for every frame. */
  measure(): Box3 {
    const [body] = this.object.children;
    if (!(body instanceof SkinnedMesh)) return new Box3();
    body.computeBoundingBox();
    return body.boundingBox ?? new Box3();
  }

  dispose(): void {
    this.undress();
    for (const material of Object.values(this.materials)) material.dispose();
  }
}
