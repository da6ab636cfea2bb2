// It runs for every ribbon in every frame, so it works in place.

import { type Bone, type Matrix4, Vector3 } from 'three';
import { BONES } from '../../../game/body/skeleton';
import type { V3 } from '../../../game/body/vector';
import { RIBBON_NODES, type RibbonSpec } from './ribbon';

const LONGEST_STEP_SECONDS = 1 / 45;
const DRAG = 8;
const GRAVITY = 9.8;
/** In metres a second. Every fighter stands in a little of it, which keeps a scarf off the face. */
const HEADWIND = 2;
/** A jump of its anchor by more than this, in metres, is a new place and not a movement. */
const TELEPORT_METRES = 2;
/** The spheres that it cannot pass through. */
const BODY = [
  { bone: BONES.indexOf('chest'), up: 0.1, radius: 0.19, at: new Vector3() },
  { bone: BONES.indexOf('pelvis'), up: 0, radius: 0.19, at: new Vector3() },
];

const [wind, anchor, push, free, held, up, broad, aside] = Array.from(
  { length: 8 },
  () => new Vector3(),
);

/** A chain of points that follows its anchor through the world's air, and sets its own bones. */
export class RibbonChain {
  private readonly nodes = Array.from({ length: RIBBON_NODES }, () => new Vector3(Infinity, 0, 0));
  private readonly velocities = this.nodes.map(() => new Vector3());
  private clock = 0;

  /** `bones` are the whole figure's, and its own begin at `firstBone`. */
  constructor(
    private readonly spec: RibbonSpec,
    private readonly bones: readonly Bone[],
    private readonly firstBone: number,
  ) {}

  /** The body's bones must be posed already. `place` is the figure's own space in the world. */
  update(place: Matrix4, seconds: number, breeze: V3): void {
    const { spec, nodes, bones } = this;
    const size = place.elements[5];
    wind.fromArray(breeze).addScaledVector(push.setFromMatrixColumn(place, 2), -HEADWIND);
    anchor.fromArray(spec.at).applyMatrix4(bones[BONES.indexOf(spec.bone)].matrixWorld);
    for (const part of BODY) part.at.set(0, part.up, 0).applyMatrix4(bones[part.bone].matrixWorld);
    if (anchor.distanceTo(nodes[0]) > TELEPORT_METRES) this.hang(size);
    const steps = Math.ceil(seconds / LONGEST_STEP_SECONDS);
    for (let left = steps; left > 0; left--) {
      nodes[0].lerp(anchor, 1 / left);
      this.step(seconds / steps, size, place.elements[13] + 0.03);
    }
    this.setBones(size);
  }

  /** The next update is then a jump from far away. */
  reset(): void {
    this.nodes[0].setX(Infinity);
  }

  private spacing(size: number): number {
    return (this.spec.length * size) / (RIBBON_NODES - 1);
  }

  private hang(size: number): void {
    // No two ribbons flutter in step, because no two hang in one place.
    this.clock = (anchor.x + anchor.y * 3 + anchor.z * 7) * 10;
    push
      .copy(wind)
      .setY(wind.y - 2)
      .setLength(this.spacing(size));
    for (const [index, node] of this.nodes.entries())
      node.copy(anchor).addScaledVector(push, index);
    for (const velocity of this.velocities) velocity.setScalar(0);
  }

  private step(seconds: number, size: number, floor: number): void {
    const { nodes, velocities } = this;
    const spacing = this.spacing(size);
    this.clock += seconds;
    for (let node = 1; node < RIBBON_NODES; node++) {
      const gust = Math.min(6, push.subVectors(wind, velocities[node]).length()) * 6;
      // A wave that travels down the chain is what reads as flutter.
      const phase = this.clock * 13 - node * spacing * 8;
      push.x = push.x * DRAG + Math.cos(phase * 0.7) * 0.4 * gust;
      push.y = push.y * DRAG + (Math.sin(phase) + (this.spec.lift ?? 0)) * gust - GRAVITY;
      push.z = push.z * DRAG + Math.sin(phase * 0.6) * 0.5 * gust;
      free
        .copy(nodes[node])
        .addScaledVector(velocities[node].addScaledVector(push, seconds), seconds);
      for (const { at, radius } of BODY) {
        if (free.distanceTo(at) < radius * size)
          free
            .sub(at)
            .setLength(radius * size)
            .add(at);
      }
      free.y = Math.max(free.y, floor);
      held
        .subVectors(free, nodes[node - 1])
        .setLength(spacing)
        .add(nodes[node - 1]);
      velocities[node].subVectors(held, nodes[node]).divideScalar(seconds);
      // Most of the pull is handed back up the chain, which would otherwise whip itself into coils.
      velocities[node - 1].addScaledVector(free.sub(held), 0.9 / seconds);
      nodes[node].copy(held);
    }
  }

  /** The broad side is mostly upright, and twists along the length so that it is never all edge-on. */
  private setBones(size: number): void {
    const { nodes } = this;
    for (let node = 0; node < RIBBON_NODES; node++) {
      up.subVectors(nodes[Math.max(node - 1, 0)], nodes[Math.min(node + 1, RIBBON_NODES - 1)]);
      broad.set(0.3, 1, 0.2 + 0.8 * Math.sin(node * 0.8 + this.clock * 2));
      broad.crossVectors(up, broad).setLength(size);
      aside.crossVectors(up.normalize(), broad);
      const { matrixWorld } = this.bones[this.firstBone + node];
      matrixWorld.makeBasis(aside, up.multiplyScalar(size), broad).setPosition(nodes[node]);
    }
  }
}
