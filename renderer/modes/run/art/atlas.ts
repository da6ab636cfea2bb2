import { createCanvas } from '../../../engine/graphics/canvas';
import { LruCache } from '../../../engine/graphics/lru-cache';
import { designOf, type FigureLayer, figureLayers } from './figure';
import { KeylinePen, type Part, Pen } from './pen';

/** In sheet units. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** One painted part: where it belongs on the figure, and where it lies in the atlas. */
export interface Cutout {
  readonly onFigure: Box;
  readonly inAtlas: Box;
  /** Null for the aura. */
  readonly layer: FigureLayer | null;
}

export interface Atlas {
  readonly canvas: HTMLCanvasElement;
  readonly size: Pick<Box, 'width' | 'height'>;
  /** In drawing order: the aura, every layer's keyline, then every layer. */
  readonly cutouts: readonly Cutout[];
}

const ATLAS_WIDTH = 720;
const PROBE_PIXELS = 80;
const UNITS_PER_PROBE_PIXEL = 4;
const PROBE_SPAN = PROBE_PIXELS * UNITS_PER_PROBE_PIXEL;

const cache = new LruCache<Atlas>(10);

/** Paints a part very small, to find how much room it needs. */
function measure(part: Part, probe: CanvasRenderingContext2D): Box {
  const scale = 1 / UNITS_PER_PROBE_PIXEL;
  probe.reset();
  probe.setTransform(scale, 0, 0, scale, PROBE_PIXELS / 2, PROBE_PIXELS / 2);
  part(new Pen(probe, '#ffffff', scale));
  const { data } = probe.getImageData(0, 0, PROBE_PIXELS, PROBE_PIXELS);
  const columns: number[] = [];
  const rows: number[] = [];
  for (let pixel = 0; pixel < PROBE_PIXELS * PROBE_PIXELS; pixel++) {
    if (data[pixel * 4 + 3] === 0) continue;
    columns.push(pixel % PROBE_PIXELS);
    rows.push(Math.floor(pixel / PROBE_PIXELS));
  }
  // One probe pixel of margin all round leaves room for the keyline.
  const edge = (index: number) => index * UNITS_PER_PROBE_PIXEL - PROBE_SPAN / 2;
  const left = edge(Math.min(...columns) - 1);
  const top = edge(Math.min(...rows) - 1);
  const width = edge(Math.max(...columns) + 2) - left;
  return { left, top, width, height: edge(Math.max(...rows) + 2) - top };
}

/** Lays boxes out in rows, tallest first. The result is in the order given. */
function pack(boxes: readonly Box[]): Box[] {
  const placed: Box[] = [];
  let left = 0;
  let top = 0;
  let bottom = 0;
  const tallestFirst = [...boxes.entries()].sort(([, a], [, b]) => b.height - a.height);
  for (const [index, { width, height }] of tallestFirst) {
    if (left + width > ATLAS_WIDTH) [left, top] = [0, bottom];
    placed[index] = { left, top, width, height };
    left += width;
    bottom = Math.max(bottom, top + height);
  }
  return placed;
}

function paint(fighterId: string, accent: string, density: number): Atlas {
  const design = designOf(fighterId);
  const probe = createCanvas(PROBE_PIXELS, PROBE_PIXELS);
  const layers = figureLayers(design).map((layer) => ({
    layer,
    draw: layer.draw,
    onFigure: measure(layer.draw, probe),
  }));
  const parts = [
    { layer: null, draw: design.aura, onFigure: measure(design.aura, probe), PenKind: Pen },
    ...layers.map((part) => ({ ...part, PenKind: KeylinePen })),
    ...layers.map((part) => ({ ...part, PenKind: Pen })),
  ];
  const places = pack(parts.map(({ onFigure }) => onFigure));
  const size = {
    width: ATLAS_WIDTH,
    height: Math.max(...places.map((box) => box.top + box.height)),
  };
  const context = createCanvas(size.width * density, size.height * density);

  const cutouts = parts.map(({ layer, draw, onFigure, PenKind }, index): Cutout => {
    const inAtlas = places[index];
    context.setTransform(density, 0, 0, density, 0, 0);
    context.translate(inAtlas.left - onFigure.left, inAtlas.top - onFigure.top);
    const { left, top, width, height } = onFigure;
    // Clipped a unit inside its place, so that filtering never picks up a neighbour.
    const clip = `M${left + 1} ${top + 1}h${width - 2}v${height - 2}h${2 - width}Z`;
    new PenKind(context, accent, density).inside(clip, draw);
    return { onFigure, inAtlas, layer };
  });
  return { canvas: context.canvas, size, cutouts };
}

/** Every part of a fighter, painted once at `density` pixels a unit. */
export function paintAtlas(fighterId: string, accent: string, density: number): Atlas {
  return cache.get(`${fighterId} ${accent} ${density}`, () => paint(fighterId, accent, density));
}
