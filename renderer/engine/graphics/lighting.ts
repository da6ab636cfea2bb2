import { Color, Vector2, Vector3, Vector4 } from 'three';
import type { V3 } from '../../../game/body/vector';
import { createClouds, createNoise } from './noise';

/** The light of a place at one hour. Colours are linear, and may be brighter than 1. */
export interface Light {
  /** Towards the sun. */
  readonly sunward: V3;
  readonly sun: V3;
  /** What falls from above, and what comes back up. */
  readonly skylight: V3;
  readonly bounce: V3;
  readonly haze: V3;
  readonly horizon: V3;
  readonly zenith: V3;
  readonly lamp: V3;
}

export type Lamp = readonly [x: number, y: number, z: number, brightness: number];

export const LAMP_COUNT = 6;
const [colour, sunward] = [new Color(), new Vector3()];

/** The uniforms that every material of a 3D scene shares. `lighting.glsl` declares them. */
export class Lighting {
  readonly uniforms = {
    uSunward: { value: new Vector3(0, 1, 0) },
    uSun: { value: new Color() },
    uSkylight: { value: new Color() },
    uBounce: { value: new Color() },
    uHaze: { value: new Color() },
    uHorizon: { value: new Color() },
    uZenith: { value: new Color() },
    uLamp: { value: new Color() },
    /** Where each lamp is, and how bright. */
    uLamps: { value: Array.from({ length: LAMP_COUNT }, () => new Vector4(0, 0, 0, 0)) },
    uLampCount: { value: 0 },
    uNoise: { value: createNoise() },
    uClouds: { value: createClouds() },
    /** Real seconds, which no pause in the fighting stops. */
    uClock: { value: 0 },
    /** From 0 to 1, and how far all that wind has carried things, in metres. */
    uGale: { value: 0 },
    uBlown: { value: 0 },
    /** The x and z of the ground that the camera looks at, and the radius of its pool of light. */
    uFocus: { value: new Vector3() },
    uPixels: { value: new Vector2(1, 1) },
    /** Scales how fast things fade with distance. */
    uHaziness: { value: 1 },
  };

  /** Moves a share of the way to a light. */
  approach(light: Light, share: number): void {
    const { uniforms } = this;
    uniforms.uSun.value.lerp(colour.fromArray(light.sun), share);
    uniforms.uSkylight.value.lerp(colour.fromArray(light.skylight), share);
    uniforms.uBounce.value.lerp(colour.fromArray(light.bounce), share);
    uniforms.uHaze.value.lerp(colour.fromArray(light.haze), share);
    uniforms.uHorizon.value.lerp(colour.fromArray(light.horizon), share);
    uniforms.uZenith.value.lerp(colour.fromArray(light.zenith), share);
    uniforms.uLamp.value.lerp(colour.fromArray(light.lamp), share);
    uniforms.uSunward.value.lerp(sunward.fromArray(light.sunward).normalize(), share).normalize();
  }

  /** Any beyond the first `LAMP_COUNT` are left dark. */
  setLamps(lamps: readonly Lamp[]): void {
    const { uLamps, uLampCount } = this.uniforms;
    uLampCount.value = Math.min(lamps.length, LAMP_COUNT);
    for (let index = 0; index < uLampCount.value; index++)
      uLamps.value[index].fromArray(lamps[index]);
  }

  dispose(): void {
    this.uniforms.uNoise.value.dispose();
    this.uniforms.uClouds.value.dispose();
  }
}
