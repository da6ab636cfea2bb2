import { DoubleSide, type Texture } from 'three';
import { flatMaterial, floatDefines } from '../../../../engine/graphics/material';
import type { Rgb } from '../../../../engine/graphics/palette';
import { QuadBatch } from '../../../../engine/graphics/quad-batch';
import { type Atlas, type Part, PIXELS_PER_UNIT } from './atlas';
import fragmentShader from './shaders/sprite.frag?raw';
import vertexShader from './shaders/sprite.vert?raw';

export const UNTINTED: Rgb = [1, 1, 1];

/** What a pose is drawn with, on the stage or in a still. */
export type Painter = Pick<Sprites, 'isRich' | 'frame' | 'paint' | 'shine' | 'add'>;

const FAINTEST = 0.01;
const ATTRIBUTES = { aFrame: 4, aPose: 4, aScale: 3, aBox: 4, aCorner: 2, aColour: 3, aBlend: 2 };
/** Where each attribute begins in a quad. */
const [FRAME, POSE, SCALE, BOX, CORNER, COLOUR, BLEND, STRIDE] = [0, 4, 8, 11, 15, 17, 20, 22];

/**
 * An atlas's parts, drawn in stage pixels. `frame`, `paint` and `shine` hold until set again. The
 * shader does all the arithmetic, which here would make garbage until it was optimised.
 */
export class Sprites extends QuadBatch {
  /** False where pixels are too dear for faint light over much of the room. */
  isRich = true;
  private readonly quad = new Float32Array(STRIDE);
  private isSeen = true;

  constructor(atlas: Atlas<string>, picture: Texture) {
    const material = flatMaterial(vertexShader, fragmentShader, { uPicture: { value: picture } });
    const { width: ATLAS_WIDTH, height: ATLAS_HEIGHT } = atlas;
    material.defines = floatDefines({ PIXELS_PER_UNIT, ATLAS_WIDTH, ATLAS_HEIGHT });
    material.side = DoubleSide;
    super(material, ATTRIBUTES);
  }

  /** A `side` of -1 mirrors all that is drawn in the frame. */
  frame(side = 1, x = 0, y = 0, angle = 0, scale = 1): void {
    const { quad } = this;
    quad[FRAME] = x;
    quad[FRAME + 1] = y;
    quad[FRAME + 2] = angle;
    quad[FRAME + 3] = scale;
    quad[SCALE + 2] = side;
  }

  /** What follows covers what is under it. */
  paint(colour = UNTINTED, opacity = 1): void {
    this.shine(colour, opacity);
    this.quad[BLEND + 1] = opacity;
  }

  /** What follows adds its light. */
  shine(colour: Rgb, strength: number): void {
    const { quad } = this;
    quad.set(colour, COLOUR);
    quad[BLEND] = strength;
    quad[BLEND + 1] = 0;
    this.isSeen = strength >= FAINTEST;
  }

  /** `lean` slides it sideways by so much for each pixel below its pivot. */
  add(part: Part, x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX, lean = 0): void {
    const { quad } = this;
    quad[POSE] = x;
    quad[POSE + 1] = y;
    quad[POSE + 2] = angle;
    quad[POSE + 3] = lean;
    quad[SCALE] = scaleX;
    quad[SCALE + 1] = scaleY;
    this.write(part);
  }

  addSlices(
    slices: readonly Part[],
    x: number,
    y: number,
    angle = 0,
    scaleX = 1,
    scaleY = scaleX,
  ): void {
    this.add(slices[0], x, y, angle, scaleX, scaleY);
    for (let index = 1; index < slices.length; index++) this.write(slices[index]);
  }

  private write({ box, left, top }: Part): void {
    if (!this.isSeen) return;
    const { quad } = this;
    quad.set(box, BOX);
    quad[CORNER] = left;
    quad[CORNER + 1] = top;
    const at = this.next();
    this.values.set(quad, at);
  }
}
