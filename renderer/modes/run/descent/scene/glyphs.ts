import type { IUniform } from 'three';
import { QUARTER_TURN } from '../../../../../game/core/maths';
import { FlatQuads, type QuadStyle } from '../../../../engine/graphics/flat-quads';
import { floatDefines } from '../../../../engine/graphics/material';
import { COLOURS, type Rgb } from '../../../../engine/graphics/palette';
import glyphShader from './shaders/glyph.frag?raw';

/** From `STAR` on, a filled shape has a white heart and a dark edge, so that it shows on anything. */
export const GLYPH = {
  DISC: 0,
  HALO: 1,
  TAIL: 2,
  /** One link of a ribbon. It is opaque and round at both ends, so that links join without a seam. */
  LINK: 3,
  BOX: 4,
  ARROW: 5,
  /** A quaver's stem and flag. */
  STEM: 6,
  STAR: 7,
  CRESCENT: 8,
  FLAME: 9,
  COIN: 10,
} as const;

const GLOW_UNITS = 0.25;
const UNCLIPPED = { value: [1000, 1000] };

export function glyph(shape: number, colour: Rgb, length: number, width = length, detail = 0) {
  const glow = shape === GLYPH.HALO || shape === GLYPH.TAIL ? 0 : GLOW_UNITS;
  return { shape, colour, length, width, glow, detail } satisfies QuadStyle;
}

/** Draws signs and ornaments without making garbage. The ink holds until it is set again. */
export class Glyphs extends FlatQuads {
  private readonly style = { ...glyph(GLYPH.DISC, COLOURS.white, 0.5, 0.5, 0.5), alpha: 0.5 };

  /** Nothing is drawn further from the origin than `uHalf`. */
  constructor(uPixel: IUniform<number>, uHalf: IUniform<number[]> = UNCLIPPED) {
    super(glyphShader, { uPixel, uHalf }, floatDefines(GLYPH));
  }

  ink(colour: Rgb, alpha = 1, glow = GLOW_UNITS): this {
    this.style.colour = colour;
    this.style.alpha = alpha;
    this.style.glow = glow;
    return this;
  }

  /** Sizes are from its middle. With a `stroke`, it is only an outline. */
  put(shape: number, x: number, y: number, length: number, width = length, angle = 0, stroke = 0) {
    const { style } = this;
    if (length <= 0 || width <= 0 || style.alpha <= 0) return;
    style.shape = shape;
    style.length = length;
    style.width = width;
    style.detail = stroke;
    this.add(style, x, y, Math.cos(angle), Math.sin(angle));
  }

  /** With a `share` below 1, it is that much of a clock's face. */
  ring(x: number, y: number, radius: number, stroke: number, share = 1): void {
    if (share <= 0.001) return;
    const shape = GLYPH.DISC + Math.max(0, 1 - share);
    this.put(shape, x, y, radius, radius, QUARTER_TURN, stroke);
  }

  halo(x: number, y: number, radius: number): void {
    this.put(GLYPH.HALO, x, y, radius);
  }
}
