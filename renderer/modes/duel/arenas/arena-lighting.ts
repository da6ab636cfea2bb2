import { type ShaderMaterial, type ShaderMaterialParameters, Vector3 } from 'three';
import { Toon } from '../../../engine/graphics/toon';
import gradeInPlace from '../shaders/grade-in-place.glsl?raw';
import haze from '../shaders/haze.glsl?raw';

/** Blends without joining the transparent pass, so that it is drawn where it stands in the scene. */
export const IN_ORDER: ShaderMaterialParameters = { transparent: false, depthTest: false };

/** Duel's one light: a glowing haze behind the fighters. `haze.glsl` declares its uniforms. */
export class ArenaLighting {
  readonly toon = new Toon(gradeInPlace);
  readonly uniforms = {
    /** Its colour at the heart, in the body and at the fringe. */
    uHeart: { value: new Vector3() },
    uBody: { value: new Vector3() },
    uFringe: { value: new Vector3() },
    /** In metres, where the fighters stand: its centre's x, its half width and its half height. */
    uSpread: { value: new Vector3(0, 1, 1) },
    /** From 0, in the dark, to 1. */
    uExposure: { value: 1 },
    /** 1 under a page, where nothing may be bright. */
    uIsUnderText: { value: 0 },
  };

  material(
    vertex: string,
    fragment: string,
    options: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    const uniforms = { ...this.uniforms, ...options.uniforms };
    return this.toon.material(haze + vertex, haze + fragment, { ...options, uniforms });
  }

  dispose(): void {
    this.toon.dispose();
  }
}
