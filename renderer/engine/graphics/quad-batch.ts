import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import { flatMaterial, type Uniforms } from './material';
import type { Rgb } from './palette';
import vertexShader from './shaders/quad.vert?raw';

export interface QuadStyle {
  /** Which of its shapes the batch's shader draws. */
  readonly shape: number;
  readonly colour: Rgb;
  /** Half its size along and across the way it faces, and how far it glows beyond that. */
  readonly length: number;
  readonly width: number;
  readonly glow: number;
  readonly alpha?: number;
  /** Means what the shape says it means. */
  readonly detail?: number;
}

const ATTRIBUTES = { aPose: 4, aSize: 4, aColour: 4, aShape: 1 };
const STRIDE = 13;
const FIRST_CAPACITY = 256;

/** Any number of shader-drawn shapes in one draw call. Refill it each frame; later ones lie on top. */
export class QuadBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private buffer = QuadBatch.bufferOf(FIRST_CAPACITY);

  constructor(fragmentShader: string, uniforms: Uniforms, defines: Record<string, string> = {}) {
    const material = Object.assign(flatMaterial(vertexShader, fragmentShader, uniforms), {
      defines,
    });
    this.mesh = new Mesh(this.geometryOf(0), material);
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  add(style: QuadStyle, x: number, y: number, facingX = 1, facingY = 0): void {
    if (this.mesh.geometry.instanceCount === this.buffer.count) this.grow();
    const data = this.buffer.array;
    const at = this.mesh.geometry.instanceCount++ * STRIDE;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = facingX;
    data[at + 3] = facingY;
    data[at + 4] = style.length;
    data[at + 5] = style.width;
    data[at + 6] = style.glow;
    data[at + 7] = style.detail ?? 0;
    data[at + 8] = style.colour[0];
    data[at + 9] = style.colour[1];
    data[at + 10] = style.colour[2];
    data[at + 11] = style.alpha ?? 1;
    data[at + 12] = style.shape;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private static bufferOf(capacity: number): InstancedInterleavedBuffer {
    const data = new Float32Array(capacity * STRIDE);
    return new InstancedInterleavedBuffer(data, STRIDE).setUsage(DynamicDrawUsage);
  }

  private geometryOf(instanceCount: number): InstancedBufferGeometry {
    const quad = new PlaneGeometry(2, 2);
    const geometry = Object.assign(new InstancedBufferGeometry(), { instanceCount });
    geometry.setIndex(quad.index).setAttribute('position', quad.getAttribute('position'));
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    return geometry;
  }

  private grow(): void {
    const full = this.buffer;
    this.buffer = QuadBatch.bufferOf(full.count * 2);
    this.buffer.array.set(full.array);
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.geometryOf(full.count);
  }
}
