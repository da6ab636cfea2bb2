import { CanvasTexture, Color, LinearMipmapNearestFilter, SRGBColorSpace } from 'three';
import { ORIGIN, point, shift, turn } from '../../../../game/body/transform';
import { add, mix, normalise, type V3 } from '../../../../game/body/vector';
import { TAU } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import { createCanvas } from '../../../engine/graphics/canvas';
import { type PackedMesh, packShapes } from '../../../engine/graphics/shapes/geometry';
import { tube } from '../../../engine/graphics/shapes/loft';
import type { Shape } from '../../../engine/graphics/shapes/surface';

export interface Tree {
  readonly at: V3;
  readonly lean: V3;
  /** The length of its trunk, in metres. */
  readonly size: number;
  readonly seed: number;
}

const FORKS = 4;
const CARDS_IN_CLUMP = 11;
const COARSE_CARDS = 3;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const SPRAY_PIXELS = 128;

/** Cards are tinted by their height in the clump, so that it reads as a volume. */
function clump(centre: V3, size: number, random: Random): Shape[] {
  return Array.from({ length: CARDS_IN_CLUMP }, (_, index) => {
    const [x, y, z] = [random.spread(1), random.spread(1), random.spread(1)];
    const frame = turn(shift(ORIGIN, add(centre, [x, y * 0.5, z], size * 0.2)), [
      random.spread(50),
      random.spread(50),
      random.spread(180),
    ]);
    const { r, g, b } = new Color(0xa05888).lerp(new Color(0xffdcdc), 0.5 + 0.35 * y - 0.15 * x);
    const vertices = CORNERS.map(([u, v]) => ({
      at: point(frame, [(u - 0.5) * size * 0.36, (v - 0.5) * size * 0.36, 0]),
      normal: frame.z,
      colour: [r, g, b] as const,
      shine: 0,
      sway: 0.035,
    }));
    const fine = [0, 1, 2, 0, 2, 3];
    return { vertices, fine, coarse: index < COARSE_CARDS ? fine : [] };
  });
}

/** A leaning, forking trunk, and a clump of blossom on every twig. */
export function growCherry({ at, lean, size, seed }: Tree): { wood: Shape[]; blossom: Shape[] } {
  const random = new Random(seed);
  const jitter = (reach: number): V3 => [
    random.spread(reach),
    random.spread(reach),
    random.spread(reach),
  ];
  const [wood, blossom]: Shape[][] = [[], []];
  const grow = (from: V3, heading: V3, reach: number, radius: number, fork: number) => {
    const to = add(from, heading, reach);
    const knee = add(mix(from, to, 0.5), jitter(reach * 0.16));
    const isBough = fork < 2;
    if (fork < FORKS)
      wood.push(
        tube(
          [
            [...from, radius * (fork ? 1 : 1.25)],
            [...knee, radius * 0.8],
            [...to, radius * 0.6],
            [...add(to, heading, radius), 0],
          ],
          {
            paint: 0x3a262e,
            sides: isBough ? 7 : 4,
            steps: isBough ? 3 : 1,
            isTrimming: fork > 2,
          },
        ),
      );
    if (!isBough) blossom.push(...clump(add(to, [0, 0.15, 0]), size, random));
    for (let branch = 0; branch < 3 && fork < FORKS; branch++) {
      const [x, y, z] = add(heading, jitter(0.85));
      grow(
        to,
        normalise([x, Math.max(0.05, y * 0.55 + 0.12), z]),
        reach * random.between(0.55, 0.74),
        radius * 0.58,
        fork + 1,
      );
    }
  };
  grow(at, normalise(lean), size, size * 0.1, 0);
  return { wood, blossom };
}

export function packBlossom(cards: readonly Shape[]): PackedMesh {
  const mesh = packShapes(cards);
  mesh.attributes.uv = [new Float32Array(cards.flatMap(() => CORNERS.flat())), 2];
  return mesh;
}

/** A spray of five-petalled flowers. */
export function paintSpray(): CanvasTexture {
  const random = new Random(3);
  const pen = createCanvas(SPRAY_PIXELS, SPRAY_PIXELS);
  for (let flower = 0; flower < 46; flower++) {
    const [angle, out] = [random.between(0, TAU), Math.sqrt(random.fraction()) * 53];
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => SPRAY_PIXELS / 2 + part * out);
    pen.fillStyle = `hsl(345 100% ${random.between(86, 99)}%)`;
    for (let petal = angle; petal < angle + TAU; petal += TAU / 5) {
      pen.beginPath();
      pen.ellipse(x + Math.cos(petal) * 4.5, y + Math.sin(petal) * 4.5, 4.4, 3, petal, 0, TAU);
      pen.fill();
    }
  }
  return Object.assign(new CanvasTexture(pen.canvas), {
    colorSpace: SRGBColorSpace,
    minFilter: LinearMipmapNearestFilter,
  });
}
