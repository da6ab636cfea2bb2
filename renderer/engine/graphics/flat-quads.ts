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

/** Shader-drawn shapes in the flat scene. */
export class FlatQuads extends QuadBatch {
  constructor(fragmentShader: string, uniforms: Uniforms, defines: Record<string, string> = {}) {
    const material = flatMaterial(vertexShader, fragmentShader, uniforms);
    super(Object.assign(material, { defines }), ATTRIBUTES);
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
