import type { IUniform } from 'three';
import { QUAD, type QuadStyle, type Stencil } from '../../../../engine/graphics/flat-quads';
import { ARENA_HALF_SIZE } from '../../scene/arena-floor';
import { GLYPH, Glyphs } from './glyphs';

const isPlain = (shape: number) => shape <= GLYPH.BOX && Number.isInteger(shape);

/**
 * The glyphs within the arena's walls. Without a GPU every pixel pays for every shape that its
 * shader knows, so the plain ones, which are large and many, have their own. The rest lie on top.
 */
export class FloorGlyphs extends Glyphs {
  readonly ornate: Glyphs;

  constructor(uPixel: IUniform<number>) {
    super(uPixel, ARENA_HALF_SIZE);
    this.mesh.material.defines.PLAIN = '';
    this.ornate = new Glyphs(uPixel, ARENA_HALF_SIZE);
    this.mesh.add(this.ornate.mesh);
  }

  override add(
    style: QuadStyle,
    x: number,
    y: number,
    facingX = 1,
    facingY = 0,
    scale = 1,
    alpha = 1,
  ): void {
    if (isPlain(style.shape)) super.add(style, x, y, facingX, facingY, scale, alpha);
    else this.ornate.add(style, x, y, facingX, facingY, scale, alpha);
  }

  override stamp(stencil: Stencil): void {
    if (isPlain(stencil[QUAD.SHAPE])) super.stamp(stencil);
    else this.ornate.stamp(stencil);
  }

  override clear(): void {
    super.clear();
    this.ornate.clear();
  }

  override dispose(): void {
    super.dispose();
    this.ornate.dispose();
  }
}
