import type { Posed } from '../../../game/body/animator';
import type { Bone } from '../../../game/body/skeleton';
import { ORIGIN, point, shift, type Transform } from '../../../game/body/transform';
import {
  add,
  combine,
  cross,
  distance,
  length,
  mix,
  normalise,
  scale,
  subtract,
  type V3,
  ZERO,
} from '../../../game/body/vector';
import { clamp, smoothstep } from '../../../game/core/maths';
import { loft, type Ring } from '../graphics/shapes/loft';
import { surface } from '../graphics/shapes/surface';
import { type Part, wear } from './skin';

/** A scarf's tail, a sash's end or a lock of hair. */
export interface RibbonSpec {
  readonly bone: Bone;
  readonly at: V3;
  readonly length: number;
  readonly width: number;
  readonly paint: number;
  readonly isHair?: boolean;
  /** How far it rides up in the wind. Different values fan a pair apart. */
  readonly lift?: number;
}

export const RIBBON_NODES = 9;
const LONGEST_STEP_SECONDS = 1 / 45;
const DRAG = 8;
/** In metres a second. Every fighter stands in a little of it, which keeps a scarf off the face. */
const HEADWIND = 2;
/** A jump of its anchor by more than this, in metres, is a new place and not a movement. */
const TELEPORT_METRES = 2;
const BODY = [
  ['chest', 0.1, 0.19],
  ['pelvis', 0, 0.19],
] as const;

/** Two tails from one knot. */
export function tails(
  bone: Bone,
  [y, z]: readonly [number, number],
  metres: number,
  width: number,
  paint: number,
): RibbonSpec[] {
  return [
    { bone, at: [0.03, y, z], length: metres, width, paint, lift: 0.2 },
    {
      bone,
      at: [-0.03, y - 0.015, z],
      length: metres * 0.72,
      width: width * 0.85,
      paint,
      lift: -0.3,
    },
  ];
}

export function ribbonBindPose(spec: RibbonSpec): Transform[] {
  return Array.from({ length: RIBBON_NODES }, (_, node) =>
    shift(ORIGIN, [0, (-node * spec.length) / (RIBBON_NODES - 1), 0]),
  );
}

/** Its nodes are extra bones, from `firstBone` on, so it shares the fighter's draw call. */
export function ribbonParts(
  { length: metres, width, paint, isHair }: RibbonSpec,
  firstBone: number,
): Part[] {
  const lock = [0.4, 1, 0.9, 0.55, 0.03].map(
    (girth, ring): Ring => [(-ring / 4) * metres, (girth * width) / 2, (girth * width) / 2.6],
  );
  const strip = (u: number, v: number): V3 => [
    (u - 0.5) * width * (0.5 + 0.5 * smoothstep(v, 0, 0.5)),
    -v * (metres - u * width * 1.3),
    u === 0.5 ? width * 0.1 : 0,
  ];
  const weigh = ([, y]: V3) => {
    const place = clamp((-y / metres) * (RIBBON_NODES - 1), 0, RIBBON_NODES - 1.001);
    const bone = firstBone + Math.floor(place);
    return [[bone, 1 - (place % 1)] as const, [bone + 1, place % 1] as const];
  };
  return wear(
    { weigh },
    isHair ? loft(lock, { paint, sides: 5, steps: 4 }) : surface(strip, 2, 16, { paint }),
  );
}

/** A chain of points that follows its anchor through the world's air. */
export class Ribbon {
  private nodes: V3[] = [];
  private velocities: V3[] = [];
  private clock = Math.random() * 10;

  constructor(private readonly spec: RibbonSpec) {}

  /** Gives a frame for each node, in the world. */
  update({ bones, place }: Posed, seconds: number, breeze: V3): Transform[] {
    const wind = add(breeze, place.z, -HEADWIND);
    const { spec } = this;
    const size = place.y[1];
    const anchor = point(place, point(bones[spec.bone], spec.at));
    const spacing = (spec.length * size) / (RIBBON_NODES - 1);
    if (this.nodes.length === 0 || distance(anchor, this.nodes[0]) > TELEPORT_METRES) {
      const hang = normalise(add(wind, [0, -2, 0]));
      this.nodes = Array.from({ length: RIBBON_NODES }, (_, node) =>
        add(anchor, hang, node * spacing),
      );
      this.velocities = this.nodes.map(() => ZERO);
    }
    const body = BODY.map(([bone, up, radius]) => ({
      at: point(place, point(bones[bone], [0, up, 0])),
      radius: radius * size,
    }));
    const steps = Math.ceil(seconds / LONGEST_STEP_SECONDS);
    for (let left = steps; left > 0; left--) {
      this.nodes[0] = add(this.nodes[0], subtract(anchor, this.nodes[0]), 1 / left);
      this.step(seconds / steps, wind, spacing, body, place.at[1] + 0.03);
    }
    return this.frames(size);
  }

  private step(
    seconds: number,
    wind: V3,
    spacing: number,
    body: readonly { at: V3; radius: number }[],
    floor: number,
  ): void {
    const { nodes, velocities } = this;
    this.clock += seconds;
    for (let node = 1; node < RIBBON_NODES; node++) {
      const relativeWind = subtract(wind, velocities[node]);
      // A wave that travels down the chain is what reads as flutter.
      const phase = this.clock * 13 - node * spacing * 8;
      const gust = Math.min(6, length(relativeWind)) * 6;
      const flutter: V3 = [
        Math.cos(phase * 0.7) * 0.4 * gust,
        (Math.sin(phase) + (this.spec.lift ?? 0)) * gust - 9.8,
        Math.sin(phase * 0.6) * 0.5 * gust,
      ];
      let free = add(
        nodes[node],
        add(velocities[node], add(flutter, relativeWind, DRAG), seconds),
        seconds,
      );
      for (const { at, radius } of body) {
        const inside = radius - distance(free, at);
        if (inside > 0) free = add(free, normalise(subtract(free, at)), inside);
      }
      if (free[1] < floor) free = [free[0], floor, free[2]];
      const held = mix(nodes[node - 1], free, spacing / (distance(free, nodes[node - 1]) || 1));
      velocities[node] = combine(held, 1 / seconds, nodes[node], -1 / seconds);
      // Most of the pull is handed back up the chain, which would otherwise whip itself into coils.
      velocities[node - 1] = add(velocities[node - 1], subtract(held, free), -0.9 / seconds);
      nodes[node] = held;
    }
  }

  /** The broad side is mostly upright, and twists along the length so that it is never all edge-on. */
  private frames(size: number): Transform[] {
    const { nodes } = this;
    return nodes.map((at, node) => {
      const up = normalise(
        subtract(nodes[Math.max(node - 1, 0)], nodes[Math.min(node + 1, RIBBON_NODES - 1)]),
      );
      const z = normalise(cross(up, [0.3, 1, 0.2 + 0.8 * Math.sin(node * 0.8 + this.clock * 2)]));
      return { at, x: scale(cross(up, z), size), y: scale(up, size), z: scale(z, size) };
    });
  }
}
