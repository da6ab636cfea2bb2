import type { Camera } from 'three';
import { Vector3 } from 'three';
import type { V3 } from '../../../game/body/vector';
import { QuadBatch } from '../graphics/quad-batch';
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

export function faded(colour: Rgba, share: number): Rgba {
  return [colour[0] * share, colour[1] * share, colour[2] * share, colour[3] * share];
}

const ATTRIBUTES = { centre: 4, along: 3, across: 3, colour: 4 };
const [ALONG, ACROSS, COLOUR] = [4, 7, 10];
const [along, across] = [new Vector3(), new Vector3()];

/** Sparks, rings, bars and the like, in a 3D scene. */
export class Sprites<Shape extends string = SpriteShape> extends QuadBatch {
  constructor(
    toon: Toon,
    private readonly camera: Camera,
    depthTest: boolean,
    private readonly sheet: SpriteSheet<Shape>,
  ) {
    const defines = Object.fromEntries(
      sheet.shapes.map((shape, code) => [`SHAPE_${shape.toUpperCase()}`, code]),
    );
    super(
      toon.material(vertex, sheet.fragment, { ...SEE_THROUGH, depthTest, defines }),
      ATTRIBUTES,
    );
  }

  /** Facing the camera. Sizes are half its width and height, and `spin` is in radians. */
  facing(shape: Shape, at: V3, colour: Rgba, width: number, height = width, spin = 0): void {
    const view = this.camera.matrixWorld.elements;
    const sine = Math.sin(spin);
    const cosine = Math.cos(spin);
    const first = this.place(shape, at, colour);
    for (let axis = 0; axis < 3; axis++) {
      this.values[first + ALONG + axis] = (view[axis] * cosine + view[4 + axis] * sine) * width;
      this.values[first + ACROSS + axis] = (view[4 + axis] * cosine - view[axis] * sine) * height;
    }
  }

  /** Lying just above the ground. */
  flat(shape: Shape, at: V3, colour: Rgba, radius: number): void {
    const first = this.place(shape, at, colour);
    const { values } = this;
    values.fill(0, first + ALONG, first + COLOUR);
    values[first + 1] += 0.03;
    values[first + ALONG] = radius;
    values[first + ACROSS + 2] = radius;
  }

  line(shape: Shape, from: V3, to: V3, colour: Rgba, width: number): void {
    along.fromArray(to).sub(across.fromArray(from)).multiplyScalar(0.5);
    across.sub(this.camera.position).cross(along).setLength(-width);
    const first = this.place(shape, from, colour);
    along.toArray(this.values, first + ALONG);
    across.toArray(this.values, first + ACROSS);
    for (let axis = 0; axis < 3; axis++) this.values[first + axis] += along.getComponent(axis);
  }

  private place(shape: Shape, at: V3, colour: Rgba): number {
    const first = this.next();
    const { values } = this;
    for (let axis = 0; axis < 3; axis++) values[first + axis] = at[axis];
    values[first + 3] = this.sheet.shapes.indexOf(shape);
    for (let channel = 0; channel < 4; channel++)
      values[first + COLOUR + channel] = colour[channel];
    return first;
  }
}
