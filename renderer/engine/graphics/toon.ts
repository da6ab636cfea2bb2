import {
  BackSide,
  CustomBlending,
  DoubleSide,
  MeshDepthMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
  UniformsLib,
  UniformsUtils,
} from 'three';
import { LAMP_COUNT, Lighting } from './lighting';
import type { Uniforms } from './material';
import { floatDefines } from './material';
import { CLOUD_CELLS } from './noise';
import gradeInPlace from './shaders/grade-in-place.glsl?raw';
import ink from './shaders/ink.glsl?raw';
import lighting from './shaders/lighting.glsl?raw';
import outlineFragment from './shaders/outline.frag?raw';
import outlineVertex from './shaders/outline.vert?raw';
import toonFragment from './shaders/toon.frag?raw';
import toonVertex from './shaders/toon.vert?raw';
import varyings from './shaders/toon-varyings.glsl?raw';
import twoBones from './shaders/two-bones.glsl?raw';

/** For shaders whose output is premultiplied, so that one pass can both cover and glow. */
export const SEE_THROUGH: ShaderMaterialParameters = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};

const FINISHING_MAIN = `
void main() {
  shade();
  #ifdef FAST
    gl_FragColor = finished(gl_FragColor);
  #endif
}`;

function withTwoBones(vertex: string): string {
  return vertex.replace('#include <skinbase_vertex>', twoBones);
}

/** Makes the materials of one 3D scene, all lit alike. */
export class Toon {
  readonly lighting = new Lighting();
  readonly outline: ShaderMaterial;
  readonly importedOutline: ShaderMaterial;
  /** Three's own depth material would outlive the scene. */
  readonly figureDepth = new MeshDepthMaterial();
  private readonly materials = new Set<ShaderMaterial>();
  private isFast = false;

  /** `finish` is GLSL for `finished`, which turns light into a finished colour. */
  constructor(private readonly finish = gradeInPlace) {
    this.outline = this.material(outlineVertex, outlineFragment, { side: BackSide });
    this.importedOutline = this.material(outlineVertex, outlineFragment, {
      side: BackSide,
      defines: { IMPORTED: true },
    });
  }

  /** Fast shaders know nothing of the gale, and give finished colours, which saves a whole pass. */
  setFast(isFast: boolean): void {
    if (isFast === this.isFast) return;
    this.isFast = isFast;
    for (const material of this.materials) {
      material.defines.FAST = isFast;
      material.needsUpdate = true;
    }
  }

  material(
    vertex: string,
    fragment: string,
    options: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    const lights = options.lights ? UniformsUtils.clone(UniformsLib.lights) : {};
    const shade = fragment.replaceAll('void main()', 'void shade()');
    const material = new ShaderMaterial({
      ...options,
      vertexShader: lighting + (options.defines?.IMPORTED ? vertex : withTwoBones(vertex)),
      fragmentShader: lighting + ink + this.finish + shade + FINISHING_MAIN,
      defines: {
        LAMP_COUNT,
        ...floatDefines({ CLOUD_CELLS }),
        FAST: this.isFast,
        SEE_THROUGH: options.blendSrc === OneFactor,
        ...options.defines,
      },
      uniforms: { ...lights, ...this.lighting.uniforms, ...options.uniforms },
    });
    this.materials.add(material);
    material.addEventListener('dispose', () => this.materials.delete(material));
    return material;
  }

  /** A two-step ramp, with a rim on the sun's side and a glint on whatever shines. */
  figure(uniforms: Uniforms, defines: { IMPORTED?: true; TEXTURED?: true } = {}): ShaderMaterial {
    return this.lit({ uniforms, defines: { FIGURE: true, ...defines }, blending: CustomBlending });
  }

  /** It knows the defines `GROUND`, `FOLIAGE` and `DISTANT`, which no lamp reaches. */
  lit(options: ShaderMaterialParameters = {}): ShaderMaterial {
    return this.material(varyings + toonVertex, varyings + toonFragment, {
      lights: true,
      side: DoubleSide,
      ...options,
    });
  }

  dispose(): void {
    for (const each of [this.lighting, this.outline, this.importedOutline, this.figureDepth])
      each.dispose();
  }
}
