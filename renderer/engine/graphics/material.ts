import {
  CustomBlending,
  type IUniform,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
} from 'three';
import common from './shaders/common.glsl?raw';

export type Uniforms = Record<string, IUniform>;

/**
 * A material for flat scenes. Its output is premultiplied, so one pass can both cover (alpha 1)
 * and glow (alpha 0), and no bloom is needed. Colours pass through untouched, to match the CSS.
 */
export function flatMaterial(
  vertexShader: string,
  fragment: string,
  uniforms: Uniforms,
): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader: common + fragment,
    uniforms,
    transparent: true,
    depthTest: false,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
}

/** Writes numbers as GLSL floats, for a material's `defines`. */
export function floatDefines(values: Record<string, number>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, `(${value.toFixed(4)})`]),
  );
}
