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
import ink from './shaders/ink.glsl?raw';
import lighting from './shaders/lighting.glsl?raw';
import outlineFragment from './shaders/outline.frag?raw';
import outlineVertex from './shaders/outline.vert?raw';
import toonFragment from './shaders/toon.frag?raw';
import toonVertex from './shaders/toon.vert?raw';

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

/** Makes the materials of one 3D scene, all lit alike. */
export class Toon {
  readonly lighting = new Lighting();
  readonly outline = this.material(outlineVertex, outlineFragment, { side: BackSide });
  /** Three's own depth material would outlive the scene. */
  readonly figureDepth = new MeshDepthMaterial();

  material(
    vertex: string,
    fragment: string,
    options: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    const lights = options.lights ? UniformsUtils.clone(UniformsLib.lights) : {};
    return new ShaderMaterial({
      ...options,
      vertexShader: lighting + vertex,
      fragmentShader: lighting + ink + fragment,
      defines: { LAMP_COUNT, ...options.defines },
      uniforms: { ...lights, ...this.lighting.uniforms, ...options.uniforms },
    });
  }

  /** A two-step ramp, with a rim on the sun's side and a glint on whatever shines. */
  figure(uniforms: Uniforms, defines: { IMPORTED?: true; TEXTURED?: true } = {}): ShaderMaterial {
    return this.lit({ uniforms, defines: { FIGURE: true, ...defines }, blending: CustomBlending });
  }

  /** It knows the defines `GROUND`, `FOLIAGE` and `DISTANT`, which no lamp reaches. */
  lit(options: ShaderMaterialParameters = {}): ShaderMaterial {
    return this.material(toonVertex, toonFragment, { lights: true, side: DoubleSide, ...options });
  }

  dispose(): void {
    for (const each of [this.lighting, this.outline, this.figureDepth]) each.dispose();
  }
}
