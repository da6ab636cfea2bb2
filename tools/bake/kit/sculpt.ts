// Glazed and polished things, lit from their relief in a few crisp bands.
import { lerp, smoothstep } from '../../../game/core/maths';
import { rgb } from '../../../renderer/engine/graphics/palette';
import { g, inside, paintCanvas, stroke, wash } from './paint';
import { INK } from './palette';
import { boundsOf, pixelsOf, type Relief, reliefOf, type Swelling } from './relief';

type Direction = readonly [x: number, y: number, z: number];

export interface Glaze {
  readonly colour: string;
  /** What its colour is multiplied by: in the deepest shadow, in shade, and in half light. */
  readonly shadows: readonly [string, string, string];
  /** The sunset on its upper edges, and what it mirrors of the lamp. */
  readonly rim: string;
  readonly gleam: string;
  /** The light of her toys, where it has any. */
  readonly glare?: string;
}

export interface Modelling {
  readonly swellings?: readonly Swelling[];
  /** Under the glaze, where the light falls on it too. */
  readonly paint?: () => void;
  /** Towards the glare. */
  readonly glareFrom?: Direction;
  readonly ink?: number;
}

const LAMP: Direction = [-0.36, -0.36, 0.86];
const MIRRORED_LAMP: Direction = [-0.33, -0.4, 0.855];
const FROM_BELOW: Direction = [0.1, 0.99, 0.1];
/** How squarely a plane must face the lamp to leave each shadow, and how soon it has left it. */
const BANDS = [
  [0.02, 0.3],
  [0.43, 0.48],
  [0.54, 0.86],
] as const;
const WHITE = [1, 1, 1];

const dot = (a: Direction, b: Direction) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function light({ data, width }: ImageData, relief: Relief, glaze: Glaze, from: Direction): void {
  const { cushion, heights, density } = relief;
  const normalOf = (surface: Float32Array, i: number): Direction => {
    const x = ((surface[i - 1] - surface[i + 1]) * density) / 2;
    const y = ((surface[i - width] - surface[i + width]) * density) / 2;
    const z = 1 / Math.hypot(x, y, 1);
    return [x * z, y * z, z];
  };
  const ramp = [...glaze.shadows.map((each) => rgb(each)), WHITE];
  const [rim, gleam, glare] = [glaze.rim, glaze.gleam, glaze.glare ?? INK].map((each) => rgb(each));
  for (let i = width; i < heights.length - width; i++) {
    const normal = normalOf(heights, i);
    // Grazing light keeps to the outline, where on every swelling it would make blotches.
    const [x, y, z] = normalOf(cushion, i);
    const bands = BANDS.map(([low, high]) => smoothstep(dot(normal, LAMP), low, high));
    const rimmed = smoothstep(Math.abs(x) * 0.7 - y * 0.62 - z * 0.5, 0.24, 0.3);
    const glared = glaze.glare ? smoothstep(dot([x, y, z], from), 0.72, 0.77) : 0;
    const gleaming = smoothstep(dot(normal, MIRRORED_LAMP), 0.983, 0.988);
    for (let channel = 0; channel < 3; channel++) {
      let shade = ramp[0][channel];
      for (const [band, share] of bands.entries())
        shade = lerp(shade, ramp[band + 1][channel], share);
      let value = (data[i * 4 + channel] / 255) * shade;
      value = lerp(value, rim[channel], rimmed);
      value = lerp(value, glare[channel], glared);
      data[i * 4 + channel] = lerp(value, gleam[channel], gleaming) * 255;
    }
  }
}

/** `depth` is about half of how thick it is. */
export function sculpt(d: string, glaze: Glaze, depth: number, modelling: Modelling = {}): void {
  const { swellings = [], paint, glareFrom = FROM_BELOW, ink = 4.4 } = modelling;
  const { a, b } = g.getTransform();
  const density = Math.max(2, Math.hypot(a, b));
  const box = boundsOf(d, depth + 4);
  const canvas = paintCanvas(box, density, () => {
    wash(glaze.colour);
    paint?.();
  });
  const image = pixelsOf(canvas);
  light(image, reliefOf(d, box, density, depth, swellings), glaze, glareFrom);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  if (ink) stroke(d, INK, ink);
  inside(d, () => g.drawImage(canvas, ...box));
}
