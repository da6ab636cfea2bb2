import { BufferGeometry, Float32BufferAttribute } from 'three';
import { add, type V3 } from '../../../../game/body/vector';
import { lerp } from '../../../../game/core/maths';
import { arc, type Curve } from '../../../engine/effects/strokes';

export interface BandFinish {
  /** How brightly its first edge catches the light. */
  readonly lip?: number;
  /** At each edge: 0 is black stone, 1 is as bright as the haze, and above 1 it shines. */
  readonly tones?: readonly [number, number];
  /** How far the wind moves its end, in metres. */
  readonly sway?: number;
  readonly steps?: number;
}

/** A strip between two curves. All of Duel's architecture is made of these. */
export interface Band extends BandFinish {
  readonly edges: readonly [Curve, Curve];
}

export function band(first: Curve, second: Curve, finish: BandFinish = {}): Band {
  return { ...finish, edges: [first, second] };
}

export function moved(curve: Curve, by: V3): Curve {
  return (share) => add(curve(share), by);
}

/** Starts towards the second point, and arrives from it at the third. */
export function bow(from: V3, via: V3, to: V3): Curve {
  return (share) => {
    const along = (axis: number) =>
      lerp(lerp(from[axis], via[axis], share), lerp(via[axis], to[axis], share), share);
    return [along(0), along(1), along(2)];
  };
}

/** Its first edge is its rim. */
export function disc(at: V3, radius: number, finish: BandFinish): Band {
  return band(arc(at, radius), () => at, { steps: 32, ...finish });
}

/** A line of light let into the floor. */
export function inlay(
  curve: (share: number) => readonly [x: number, z: number],
  width: number,
): Band {
  const edge =
    (side: number): Curve =>
    (share) => {
      const [[x, z], [nextX, nextZ]] = [curve(share), curve(share + 0.001)];
      const reach = (side * width) / Math.hypot(nextX - x, nextZ - z);
      return [x - (nextZ - z) * reach * 0.3, 0.004, z + (nextX - x) * reach];
    };
  return band(edge(1), edge(-1), { tones: [1.04, 1.04], lip: 0.25, steps: 96 });
}

export function geometryOf(bands: readonly Band[]): BufferGeometry {
  const [positions, finishes, indices]: number[][] = [[], [], []];
  for (const { edges, lip = 0, tones = [0, 0], sway = 0, steps = 48 } of bands) {
    for (let step = 0; step <= steps; step++) {
      const [share, first] = [step / steps, positions.length / 3];
      for (const [side, edge] of edges.entries()) {
        positions.push(...edge(share));
        finishes.push(side, lip, tones[side], sway * share * share);
      }
      if (step < steps) indices.push(first, first + 1, first + 2, first + 2, first + 1, first + 3);
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('finish', new Float32BufferAttribute(finishes, 4));
}
