import {
  DoubleSide,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { Random } from '../../../../game/core/random';
import { type Arena, floorHeight } from '../../../../game/storm/arena';
import type { Toon } from '../../../engine/graphics/toon';
import fragment from '../shaders/petal.frag?raw';
import vertex from '../shaders/petal.vert?raw';
import type { Petalfall } from './layout';

/** The share of the fallen that is there from the start, and how long the rest take to gather. */
const ALREADY_FALLEN = 0.6;
const GATHERING_SECONDS = 150;
const IN_A_DRIFT = 70;

/** Where each fallen petal lies. They come in drifts, but in no order, so all drifts grow together. */
export function fallenSpots({ centre, size, fallen }: Petalfall, arena: Arena): number[][] {
  const random = new Random(8);
  const bell = () => (random.spread(1) + random.spread(1) + random.spread(1)) / 3;
  const drifts = Array.from({ length: Math.ceil(fallen / IN_A_DRIFT) }, () => ({
    x: centre[0] + random.spread(size[0] * 0.38),
    z: centre[1] + random.spread(size[2] * 0.38),
    reach: random.between(0.04, 0.12),
  }));
  return Array.from({ length: fallen }, () => {
    const drift = random.pick(drifts);
    const [x, z] = [
      drift.x + bell() * drift.reach * size[0],
      drift.z + bell() * drift.reach * size[2] * 0.7,
    ];
    return [x, floorHeight(arena, x, z) + 0.012, z, random.fraction()];
  });
}

type Batch = Mesh<InstancedBufferGeometry, ShaderMaterial>;

/** A petal's place is a function of the scene's clock alone, so nothing in a fight can stop it. */
export class Petals {
  readonly meshes: readonly [falling: Batch, fallen: Batch];
  private seconds = 0;

  constructor(
    toon: Toon,
    private readonly fall: Petalfall,
    arena: Arena,
  ) {
    const random = new Random(2);
    const uniforms = {
      uCentre: { value: new Vector2(...fall.centre) },
      uSize: { value: new Vector3(...fall.size) },
    };
    const batch = (seeds: number[], defines: Record<string, boolean>): Batch => {
      const { index, attributes } = new PlaneGeometry(2, 2);
      const geometry = new InstancedBufferGeometry()
        .setIndex(index)
        .setAttribute('position', attributes.position);
      geometry.setAttribute('seed', new InstancedBufferAttribute(new Float32Array(seeds), 4));
      const material = toon.material(vertex, fragment, { uniforms, defines, side: DoubleSide });
      return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
    };
    this.meshes = [
      batch(
        Array.from({ length: fall.falling * 4 }, () => random.fraction()),
        { FALLING: true },
      ),
      batch(fallenSpots(fall, arena).flat(), {}),
    ];
  }

  /** `share` thins them, for a low tier. */
  update(seconds: number, share: number): void {
    const [falling, fallen] = this.meshes;
    this.seconds += seconds;
    const gathered = Math.min(
      1,
      ALREADY_FALLEN + ((1 - ALREADY_FALLEN) * this.seconds) / GATHERING_SECONDS,
    );
    falling.geometry.instanceCount = Math.round(this.fall.falling * share);
    fallen.geometry.instanceCount = Math.round(this.fall.fallen * gathered * share);
  }
}
