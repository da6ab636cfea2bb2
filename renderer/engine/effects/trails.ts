import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Mesh,
  type ShaderMaterial,
} from 'three';
import type { Segment } from '../../../game/body/blade-path';
import { distance, dot, normalise, subtract, type V3 } from '../../../game/body/vector';
import { SEE_THROUGH, type Toon } from '../graphics/toon';
import fragment from './shaders/trail.frag?raw';
import vertex from './shaders/trail.vert?raw';

const CAPACITY = 2400;
/** A tip that has moved less than this, in metres, leaves no trail. */
const SHORTEST_METRES = 0.3;
const THRUST_COSINE = 0.985;
const THRUST_DROP_METRES = 0.22;
/** Two triangles, between a blade and the one before it, from the hilt's end to the tip's. */
const CORNERS = [
  { back: 1, end: 0 },
  { back: 1, end: 1 },
  { back: 0, end: 1 },
  { back: 1, end: 0 },
  { back: 0, end: 1 },
  { back: 0, end: 0 },
];

/** Every blade's crescent, in one draw call. Refill it each frame. */
export class Trails {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly attributes = {
    position: Trails.attribute(),
    place: Trails.attribute(),
    tint: Trails.attribute(),
  };
  private count = 0;

  constructor(toon: Toon) {
    const geometry = new BufferGeometry();
    for (const [name, attribute] of Object.entries(this.attributes))
      geometry.setAttribute(name, attribute);
    this.mesh = Object.assign(
      new Mesh(geometry, toon.material(vertex, fragment, { ...SEE_THROUGH, depthTest: false })),
      {
        frustumCulled: false,
      },
    );
    this.clear();
  }

  private static attribute(): BufferAttribute {
    return new BufferAttribute(new Float32Array(CAPACITY * 3), 3).setUsage(DynamicDrawUsage);
  }

  clear(): void {
    this.count = 0;
    this.mesh.geometry.setDrawRange(0, 0);
  }

  /** `blades` are where one blade has been, the newest first. */
  add(blades: readonly Segment[], tint: V3, strength: number): void {
    // It tapers by distance and not by time, or an eased swing would end in a blunt edge.
    let travelled = 0;
    const marks = blades.map((blade, index) => {
      travelled += distance(blade[1], blades[Math.max(0, index - 1)][1]);
      return travelled;
    });
    if (travelled < SHORTEST_METRES || this.count + blades.length * 6 > CAPACITY) return;
    const { position, place, tint: tints } = this.attributes;
    // A thrust sweeps no area, so its trail is given a height of its own.
    const [newest, oldest] = [blades[0], blades[blades.length - 1]];
    const isThrust =
      dot(normalise(subtract(...newest)), normalise(subtract(...oldest))) > THRUST_COSINE;
    for (let index = 1; index < blades.length; index++) {
      for (const { back, end } of CORNERS) {
        const from = blades[index - back][isThrust ? 1 : end];
        const first = this.count++ * 3;
        for (let axis = 0; axis < 3; axis++) {
          position.array[first + axis] = from[axis];
          tints.array[first + axis] = tint[axis];
        }
        if (isThrust && !end) position.array[first + 1] -= THRUST_DROP_METRES;
        place.array[first] = marks[index - back] / travelled;
        place.array[first + 1] = 1 - end;
        place.array[first + 2] = strength;
      }
    }
    for (const attribute of Object.values(this.attributes)) attribute.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, this.count);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
