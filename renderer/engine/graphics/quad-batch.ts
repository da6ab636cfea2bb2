import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';

const FIRST_CAPACITY = 256;

/**
 * Any number of quads in one draw call. Refill it each frame; later ones lie on top. A subclass
 * knows its shader's attributes, and writes them.
 */
export abstract class QuadBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly stride: number;
  private buffer: InstancedInterleavedBuffer;

  /** `attributes` gives how many numbers each has. */
  constructor(
    material: ShaderMaterial,
    private readonly attributes: Readonly<Record<string, number>>,
  ) {
    this.stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.buffer = this.bufferOf(FIRST_CAPACITY);
    this.mesh = new Mesh(this.geometryOf(0), material);
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  /** Adds a quad, and gives where its attributes go in `values`, which may have been replaced. */
  protected next(): number {
    if (this.mesh.geometry.instanceCount === this.buffer.count) this.grow();
    return this.mesh.geometry.instanceCount++ * this.stride;
  }

  protected get values(): InstancedInterleavedBuffer['array'] {
    return this.buffer.array;
  }

  private bufferOf(capacity: number): InstancedInterleavedBuffer {
    const values = new Float32Array(capacity * this.stride);
    return new InstancedInterleavedBuffer(values, this.stride).setUsage(DynamicDrawUsage);
  }

  private geometryOf(instanceCount: number): InstancedBufferGeometry {
    const quad = new PlaneGeometry(2, 2);
    const geometry = Object.assign(new InstancedBufferGeometry(), { instanceCount });
    geometry.setIndex(quad.index).setAttribute('position', quad.getAttribute('position'));
    let offset = 0;
    for (const [name, size] of Object.entries(this.attributes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    return geometry;
  }

  private grow(): void {
    const full = this.buffer;
    this.buffer = this.bufferOf(full.count * 2);
    this.buffer.array.set(full.array);
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.geometryOf(full.count);
  }
}
