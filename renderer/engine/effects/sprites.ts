import {
  type Camera,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import { cross, mix, normalise, scale, subtract, type V3 } from '../../../game/body/vector';
import { SEE_THROUGH, type Toon } from '../graphics/toon';
import fragment from './shaders/sprite.frag?raw';
import vertex from './shaders/sprite.vert?raw';

const SHAPES = ['glow', 'disc', 'needle', 'ring', 'star', 'smoke', 'bar', 'blot'] as const;
export type SpriteShape = (typeof SHAPES)[number];

/** A shader, and the shapes that it knows as `SHAPE_…`. */
export interface SpriteSheet<Shape extends string> {
  readonly shapes: readonly Shape[];
  readonly fragment: string;
}

export const PLAIN_SHEET: SpriteSheet<SpriteShape> = { shapes: SHAPES, fragment };

/** Premultiplied: with no `cover` it only adds light, and with no light it only darkens. */
export type Rgba = readonly [red: number, green: number, blue: number, cover: number];

/** For missiles, when the player asks for high contrast: solid yellow, too dim to bloom. */
export const HIGH_CONTRAST_COLOUR: Rgba = [1, 0.89, 0.02, 1];

export function faded([red, green, blue, cover]: Rgba, share: number): Rgba {
  return [red * share, green * share, blue * share, cover * share];
}

const CAPACITY = 1200;
const ATTRIBUTES = { centre: 4, along: 3, across: 3, colour: 4 };
const STRIDE = 14;

/** Sparks, rings, bars and the like, in one draw call. Refill it each frame. */
export class Sprites<Shape extends string = SpriteShape> {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(CAPACITY * STRIDE),
    STRIDE,
  ).setUsage(DynamicDrawUsage);

  constructor(
    toon: Toon,
    private readonly camera: Camera,
    depthTest: boolean,
    private readonly sheet: SpriteSheet<Shape>,
  ) {
    const { index, attributes } = new PlaneGeometry(2, 2);
    const geometry = new InstancedBufferGeometry()
      .setIndex(index)
      .setAttribute('position', attributes.position);
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    const defines = Object.fromEntries(
      sheet.shapes.map((shape, code) => [`SHAPE_${shape.toUpperCase()}`, code]),
    );
    this.mesh = new Mesh(
      geometry,
      toon.material(vertex, sheet.fragment, { ...SEE_THROUGH, depthTest, defines }),
    );
    this.mesh.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** Facing the camera. Sizes are half its width and height, and `spin` is in radians. */
  facing(shape: Shape, at: V3, colour: Rgba, width: number, height = width, spin = 0): void {
    const axes = this.camera.matrixWorld.elements;
    const inView = (right: number, up: number): V3 => [
      axes[0] * right + axes[4] * up,
      axes[1] * right + axes[5] * up,
      axes[2] * right + axes[6] * up,
    ];
    const [sine, cosine] = [Math.sin(spin), Math.cos(spin)];
    this.add(
      shape,
      at,
      inView(cosine * width, sine * width),
      inView(-sine * height, cosine * height),
      colour,
    );
  }

  /** Lying just above the ground. */
  flat(shape: Shape, [x, y, z]: V3, colour: Rgba, radius: number): void {
    this.add(shape, [x, y + 0.03, z], [radius, 0, 0], [0, 0, radius], colour);
  }

  line(shape: Shape, from: V3, to: V3, colour: Rgba, width: number): void {
    const along = scale(subtract(to, from), 0.5);
    const sight = subtract(from, this.camera.position.toArray());
    this.add(
      shape,
      mix(from, to, 0.5),
      along,
      scale(normalise(cross(along, sight)), width),
      colour,
    );
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private add(shape: Shape, at: V3, along: V3, across: V3, colour: Rgba): void {
    const { geometry } = this.mesh;
    if (geometry.instanceCount === CAPACITY) return;
    this.buffer.set(
      [...at, this.sheet.shapes.indexOf(shape), ...along, ...across, ...colour],
      geometry.instanceCount++ * STRIDE,
    );
  }
}
