import { flatMaterial, type Uniforms } from './material';
import type { Rgb } from './palette';
import { QuadBatch } from './quad-batch';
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

/** A quad as a batch stores it. A hot loop moves one about, since a fraction makes garbage as an argument. */
export type Stencil = number[];

/** Where a stencil keeps each of its values. */
export const QUAD = {
  X: 0,
  Y: 1,
  FACING_X: 2,
  FACING_Y: 3,
  LENGTH: 4,
  WIDTH: 5,
  GLOW: 6,
  DETAIL: 7,
  COLOUR: 8,
  ALPHA: 11,
  SHAPE: 12,
} as const;

export function stencilOf(style: QuadStyle): Stencil {
  const { shape, colour, length, width, glow, detail = 0, alpha = 1 } = style;
  return [0, 0, 1, 0, length, width, glow, detail, colour[0], colour[1], colour[2], alpha, shape];
}

/** Shader-drawn shapes in the flat scene. */
export class FlatQuads extends QuadBatch {
  constructor(fragmentShader: string, uniforms: Uniforms, defines: Record<string, string> = {}) {
    const material = flatMaterial(vertexShader, fragmentShader, uniforms);
    super(Object.assign(material, { defines }), ATTRIBUTES);
  }

  stamp(stencil: Stencil): void {
    const at = this.next();
    const data = this.values;
    for (let index = 0; index < stencil.length; index++) data[at + index] = stencil[index];
  }

  /** `scale` and `alpha` multiply the style's own. */
  add(
    style: QuadStyle,
    x: number,
    y: number,
    facingX = 1,
    facingY = 0,
    scale = 1,
    alpha = 1,
  ): void {
    const at = this.next();
    const data = this.values;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = facingX;
    data[at + 3] = facingY;
    data[at + 4] = style.length * scale;
    data[at + 5] = style.width * scale;
    data[at + 6] = style.glow;
    data[at + 7] = style.detail ?? 0;
    data[at + 8] = style.colour[0];
    data[at + 9] = style.colour[1];
    data[at + 10] = style.colour[2];
    data[at + 11] = (style.alpha ?? 1) * alpha;
    data[at + 12] = style.shape;
  }
}
