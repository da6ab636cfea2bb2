import { createCanvas } from '../../../../engine/graphics/canvas';

/** As shares of the figure's side. */
const RIM_BLUR = 0.008;
const RIM_DROP = 0.007;
const RIM_INSET = 0.009;

/** Lays a shade over a painted figure, and then a rim for each reach: 1 is ahead, -1 behind. */
function light(
  context: CanvasRenderingContext2D,
  shade: CanvasGradient,
  colour: string,
  reaches: readonly number[],
): void {
  const side = context.canvas.width;
  const surround = createCanvas(side, side);
  surround.fillRect(0, 0, side, side);
  surround.globalCompositeOperation = 'destination-out';
  surround.drawImage(context.canvas, 0, 0);

  context.save();
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = shade;
  context.fillRect(0, 0, side, side);
  // Only the shadow of what surrounds the figure lands on the canvas.
  context.shadowColor = colour;
  context.shadowBlur = side * RIM_BLUR;
  for (const reach of reaches) {
    context.shadowOffsetX = side * (1 - RIM_INSET * reach);
    context.shadowOffsetY = side * RIM_DROP * Math.abs(reach);
    context.drawImage(surround.canvas, -side, 0);
  }
  context.restore();
}

/** Lights a painted figure from above and ahead: a rim of the colour, and shadow toward its heels. */
export function backlight(context: CanvasRenderingContext2D, colour: string): void {
  const side = context.canvas.width;
  const shade = context.createLinearGradient(side * 0.75, side * 0.25, side * 0.25, side * 0.85);
  shade.addColorStop(0, `${colour}38`);
  shade.addColorStop(0.4, '#0c082800');
  shade.addColorStop(1, '#0c082868');
  light(context, shade, colour, [1]);
}

const MOONLIGHT = '#4f9fc8';

/** Lights a painted figure from a fire at its feet, and leaves its back to the cold. */
export function firelight(context: CanvasRenderingContext2D, colour: string): void {
  const side = context.canvas.width;
  const fall = (...colours: string[]) => {
    const gradient = context.createLinearGradient(
      side * 0.7,
      side * 0.62,
      side * 0.24,
      side * 0.44,
    );
    for (const [i, each] of colours.entries()) gradient.addColorStop(i / 2, each);
    return gradient;
  };
  const dye = createCanvas(side, side);
  dye.drawImage(context.canvas, 0, 0);
  dye.globalCompositeOperation = 'multiply';
  dye.fillStyle = fall('#fff8dc', '#ffdcb4', '#5058a0');
  dye.fillRect(0, 0, side, side);
  context.save();
  context.globalCompositeOperation = 'source-atop';
  context.drawImage(dye.canvas, 0, 0);
  context.restore();
  light(context, fall('#ff8a2430', '#ff6a2408', '#08102828'), MOONLIGHT, [-0.6]);
  light(context, fall('#ff7a2408', '#ff6a2400'), colour, [1.4]);
}
