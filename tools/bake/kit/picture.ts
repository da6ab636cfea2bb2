export type Box = readonly [left: number, top: number, width: number, height: number];

export interface Picture {
  /** The part of the drawing that is kept. */
  readonly box: Box;
  /** Pixels to a unit of the drawing. 2 unless told. */
  readonly density?: number;
  /** WebP's quality, from 0 to 1. */
  readonly quality?: number;
  draw(): void;
}
