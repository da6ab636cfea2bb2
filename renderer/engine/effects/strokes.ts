import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';
import type { V3 } from '../../../game/body/vector';
import { lerp, magnitude, TAU } from '../../../game/core/maths';
import { SEE_THROUGH, type Toon } from '../graphics/toon';
import fragment from './shaders/stroke.frag?raw';
import vertex from './shaders/stroke.vert?raw';
import type { Rgba } from './sprites';

/** A place for each share of the way along, from 0 to 1. */
export type Curve = (share: number) => V3;
/** The share of its full width that a stroke has, along its length. */
export type WidthProfile = (share: number) => number;

export const WIDTH_PROFILES = {
  even: () => 1,
  crescent: (share) => Math.sin(share * Math.PI),
  /** Thickest near its end. */
  comet: (share) => Math.sin(share ** 2.5 * Math.PI),
} satisfies Record<string, WidthProfile>;

/** Part of an upright ellipse. Angles are in radians, anticlockwise from +x. */
export function arc([x, y, z]: V3, width: number, height = width, from = 0, to = TAU): Curve {
  return (share) => {
    const angle = lerp(from, to, share);
    return [x + Math.cos(angle) * width, y + Math.sin(angle) * height, z];
  };
}

export type Canvas = Pick<Strokes, 'add'>;

/** High contrast draws a missile's strokes twice. */
const POINTS = 4800;
const STRIDE = 8;

/** Luminous curves that face along z, in one draw call. Refill it each frame. */
export class Strokes {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly buffer = new InterleavedBuffer(
    new Float32Array(POINTS * 2 * STRIDE),
    STRIDE,
  ).setUsage(DynamicDrawUsage);
  private count = 0;

  constructor(toon: Toon, depthTest: boolean) {
    const quad = (point: number) => [0, 1, 2, 2, 1, 3].map((corner) => point * 2 + corner);
    const geometry = new BufferGeometry()
      .setIndex(Array.from({ length: POINTS - 1 }, (_, point) => quad(point)).flat())
      .setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('across', new InterleavedBufferAttribute(this.buffer, 1, 3))
      .setAttribute('ink', new InterleavedBufferAttribute(this.buffer, 4, 4));
    this.mesh = new Mesh(geometry, toon.material(vertex, fragment, { ...SEE_THROUGH, depthTest }));
    this.mesh.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.count = 0;
    this.mesh.geometry.setDrawRange(0, 0);
  }

  /** `width` is in metres, from its middle to its edge. */
  add(
    curve: Curve,
    colour: Rgba,
    width: number,
    profile: WidthProfile = WIDTH_PROFILES.crescent,
    steps = 20,
  ): void {
    if (this.count + steps + 3 > POINTS) return;
    const points: V3[] = [];
    for (let step = 0; step <= steps; step++) points.push(curve(step / steps));
    // All strokes are one strip. A point of no width at each end hides the joins.
    this.put(points[0], 0, 0, colour);
    for (let step = 0; step <= steps; step++) {
      const before = points[Math.max(0, step - 1)];
      const after = points[Math.min(steps, step + 1)];
      const run = after[0] - before[0];
      const rise = after[1] - before[1];
      const reach = (width * profile(step / steps)) / (magnitude(run, rise) || 1);
      this.put(points[step], -rise * reach, run * reach, colour);
    }
    this.put(points[steps], 0, 0, colour);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.count * 2 * STRIDE);
    this.buffer.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, (this.count - 1) * 6);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private put(point: V3, right: number, up: number, colour: Rgba): void {
    const values = this.buffer.array;
    for (let side = -1, at = this.count++ * 2 * STRIDE; side <= 1; side += 2, at += STRIDE) {
      values[at] = point[0] + right * side;
      values[at + 1] = point[1] + up * side;
      values[at + 2] = point[2];
      values[at + 3] = side;
      values.set(colour, at + 4);
    }
  }
}
