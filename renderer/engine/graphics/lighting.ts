import {
  Color,
  DataTexture,
  LinearFilter,
  RedFormat,
  RepeatWrapping,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { V3 } from '../../../game/body/vector';
import { Random } from '../../../game/core/random';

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

export const LAMP_COUNT = 6;
const NOISE_PIXELS = 64;

function createNoise(): DataTexture {
  const random = new Random(1);
  const values = Uint8Array.from({ length: NOISE_PIXELS ** 2 }, () => random.index(256));
  return Object.assign(new DataTexture(values, NOISE_PIXELS, NOISE_PIXELS, RedFormat), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** The uniforms that every material of a 3D scene shares. `air.glsl` declares them. */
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
    uNoise: { value: createNoise() },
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
    const colours = [
      [uniforms.uSun, light.sun],
      [uniforms.uSkylight, light.skylight],
      [uniforms.uBounce, light.bounce],
      [uniforms.uHaze, light.haze],
      [uniforms.uHorizon, light.horizon],
      [uniforms.uZenith, light.zenith],
      [uniforms.uLamp, light.lamp],
    ] as const;
    for (const [{ value }, wanted] of colours) value.lerp(new Color(...wanted), share);
    uniforms.uSunward.value.lerp(new Vector3(...light.sunward).normalize(), share).normalize();
  }

  dispose(): void {
    this.uniforms.uNoise.value.dispose();
  }
}
