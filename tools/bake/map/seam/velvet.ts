// The void is one cloth, which gathers toward the seam and is lit only by what comes through it.
import { clamp, lerp, smoothstep } from '../../../../game/core/maths';
import { rgb } from '../../../../renderer/engine/graphics/palette';
import { g, H, paintCanvas, W } from '../../kit/paint';
import { TAU } from '../../kit/paths';

const DENSITY = 1.5;
/** From the dark to the lip of the seam. */
const SHADES = ['#06041a', '#130c3c', '#281a6c', '#4c2c98', '#8458d0', '#d8a0c0', '#ffe0a0'].map(
  (colour) => rgb(colour),
);
/** The stitches grow as they near her. This is how far off to the left they would vanish. */
const VANISHING = 420;
const STITCHES_PER_DOUBLING = 10;

export const middleAt = (x: number) =>
  150 -
  Math.sin(x / 150 - 0.7) * 20 * (1 - smoothstep(x, 600, 1000)) +
  smoothstep(x, 420, 1120) * 112;

/** Half of the gap between its lips. */
export const gapAt = (x: number) =>
  0.8 +
  (x / 800) ** 2 * 24 +
  Math.exp(-(((x - 1104) / 215) ** 2)) * 112 -
  smoothstep(x, 1000, 1400) * 30;

const stitchAt = (x: number) => Math.log2(1 + x / VANISHING) * STITCHES_PER_DOUBLING;
export const placeOfStitch = (count: number) =>
  VANISHING * (2 ** (count / STITCHES_PER_DOUBLING) - 1);

/** How squarely a fold faces the light: a slow rise to its ridge, and a quick fall behind. */
function fold(turns: number): number {
  const share = turns - Math.floor(turns);
  return smoothstep(share, 0, 0.8) ** 2 * (1 - smoothstep(share, 0.8, 0.86));
}

function lightAt(x: number, y: number): number {
  const aside = y - middleAt(x);
  const far = Math.max(0, Math.abs(aside) - gapAt(x));
  const size = 0.3 + x / 900;
  // Every fold is dragged toward her, and so hangs in a swag.
  const root = x + far * 0.3 + (far * far) / 420;
  const count = stitchAt(root);
  const puckers = fold(count + 0.3 + Math.sin(count * 2.1) * far * 0.003);
  const swags = fold(count / 2 + Math.sin(count * 0.6 + far / 170) * 0.2);
  const near = Math.exp(-far / (46 * size));
  const facing = lerp(swags, puckers, smoothstep(near, 0.15, 0.55));
  const spill = Math.exp(-far / (300 * size)) * (aside < 0 ? smoothstep(y, -20, 150) : 1);
  const grain = Math.sin((x * TAU) / 3.4) * Math.sin((y * TAU) / 3.4) * 0.04;
  const lip = Math.exp(-far / (9 * size)) * 0.14;
  return (0.03 + spill * (0.13 + facing * 0.3) + near * (0.14 + facing * 0.24) + lip) * (1 + grain);
}

export function velvet(): void {
  const sheet = paintCanvas([0, 0, W, H], DENSITY, () => {
    const image = g.createImageData(g.canvas.width, g.canvas.height);
    for (let i = 0; i < image.width * image.height; i++) {
      const light = lightAt((i % image.width) / DENSITY, Math.floor(i / image.width) / DENSITY);
      const place = clamp(light, 0, 0.999) * (SHADES.length - 1);
      const [from, to] = [SHADES[Math.floor(place)], SHADES[Math.floor(place) + 1]];
      for (let channel = 0; channel < 3; channel++)
        image.data[i * 4 + channel] = lerp(from[channel], to[channel], place % 1) * 255;
      image.data[i * 4 + 3] = 255;
    }
    g.putImageData(image, 0, 0);
  });
  g.drawImage(sheet, 0, 0, W, H);
}
