import { DoubleSide, type Texture } from 'three';
import { flatMaterial, floatDefines } from '../../../../engine/graphics/material';
import type { Rgb } from '../../../../engine/graphics/palette';
import { QuadBatch } from '../../../../engine/graphics/quad-batch';
import { type Atlas, type Part, PIXELS_PER_UNIT } from './atlas';
import fragmentShader from './shaders/sprite.frag?raw';
import vertexShader from './shaders/sprite.vert?raw';

export const UNTINTED: Rgb = [1, 1, 1];

const FAINTEST = 0.01;

/** An atlas's parts, drawn in stage pixels. `frame`, `paint` and `shine` hold until set again. */
export class Sprites extends QuadBatch {
  /** False where pixels are too dear for faint light over much of the room. */
  isRich = true;
  private readonly tint = new Float32Array(4);
  /** The frame's x axis, its y axis and its origin. */
  private readonly basis = new Float32Array(6);
  /** Fractions that are passed to a long function become garbage, so `add` leaves them here. */
  private readonly pose = new Float32Array(6);
  private strength = 1;

  constructor(
    private readonly atlas: Atlas<string>,
    picture: Texture,
  ) {
    const material = flatMaterial(vertexShader, fragmentShader, { uPicture: { value: picture } });
    material.defines = floatDefines({ PIXELS_PER_UNIT });
    material.side = DoubleSide;
    super(material, { aCentre: 2, aAxes: 4, aPatch: 4, aTint: 4 });
  }

  /** A `side` of -1 mirrors all that is drawn in the frame. */
  frame(side = 1, x = 0, y = 0, angle = 0, scale = 1): void {
    const { basis } = this;
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    basis[0] = cos * side;
    basis[1] = sin * side;
    basis[2] = -sin;
    basis[3] = cos;
    basis[4] = x;
    basis[5] = y;
  }

  /** What follows covers what is under it. */
  paint(colour = UNTINTED, opacity = 1): void {
    this.shine(colour, opacity);
    this.tint[3] = opacity;
  }

  /** What follows adds its light. */
  shine(colour: Rgb, strength: number): void {
    const { tint } = this;
    for (let channel = 0; channel < 3; channel++) tint[channel] = colour[channel] * strength;
    tint[3] = 0;
    this.strength = strength;
  }

  /** `lean` slides it sideways by so much for each pixel below its pivot. */
  add(part: Part, x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX, lean = 0): void {
    const { pose } = this;
    pose[0] = x;
    pose[1] = y;
    pose[2] = angle;
    pose[3] = scaleX;
    pose[4] = scaleY;
    pose[5] = lean;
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

  private write(part: Part): void {
    if (this.strength < FAINTEST) return;
    const { basis, tint, atlas, pose } = this;
    const { box } = part;
    const x = pose[0];
    const y = pose[1];
    const angle = pose[2];
    const scaleX = pose[3];
    const scaleY = pose[4];
    const lean = pose[5];
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const acrossX = (basis[0] * cos + basis[2] * sin) * scaleX;
    const acrossY = (basis[1] * cos + basis[3] * sin) * scaleX;
    const downX = (basis[2] * cos - basis[0] * sin) * scaleY + acrossX * lean;
    const downY = (basis[3] * cos - basis[1] * sin) * scaleY + acrossY * lean;
    const halfWidth = box[2] / 2;
    const halfHeight = box[3] / 2;
    const middleX = box[0] + halfWidth;
    const middleY = box[1] + halfHeight;
    let at = this.next();
    const { values } = this;
    values[at++] = basis[4] + basis[0] * x + basis[2] * y + acrossX * middleX + downX * middleY;
    values[at++] = basis[5] + basis[1] * x + basis[3] * y + acrossY * middleX + downY * middleY;
    values[at++] = acrossX * halfWidth;
    values[at++] = acrossY * halfWidth;
    values[at++] = downX * halfHeight;
    values[at++] = downY * halfHeight;
    values[at++] = (part.left + halfWidth) / atlas.width;
    values[at++] = (part.top + halfHeight) / atlas.height;
    values[at++] = halfWidth / atlas.width;
    values[at++] = halfHeight / atlas.height;
    for (let channel = 0; channel < 4; channel++) values[at++] = tint[channel];
  }
}
