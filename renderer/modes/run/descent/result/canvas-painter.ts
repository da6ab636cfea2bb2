import type { Rgb } from '../../../../engine/graphics/palette';
import type { Part } from '../stage/atlas';
import type { Painter } from '../stage/sprites';

/** Draws an atlas's parts on a canvas, as the stage would, but without their added light. */
export class CanvasPainter implements Painter {
  readonly isRich = false;
  private readonly origin: DOMMatrix;

  /** `density` is the picture's pixels to one of the stage's. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly picture: CanvasImageSource,
    private readonly density: number,
  ) {
    this.origin = context.getTransform();
  }

  frame(side = 1, x = 0, y = 0, angle = 0, scale = 1): void {
    this.context.setTransform(this.origin);
    this.place(x, y, angle, side * scale, scale);
  }

  paint(_colour?: Rgb, opacity = 1): void {
    this.context.globalAlpha = opacity;
  }

  shine(): void {
    this.context.globalAlpha = 0;
  }

  add({ box, left, top }: Part, x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX) {
    const { context, density } = this;
    const [width, height] = [box[2] * density, box[3] * density];
    context.save();
    this.place(x, y, angle, scaleX, scaleY);
    context.drawImage(this.picture, left * density, top * density, width, height, ...box);
    context.restore();
  }

  private place(x: number, y: number, angle: number, scaleX: number, scaleY: number): void {
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(scaleX, scaleY);
  }
}
