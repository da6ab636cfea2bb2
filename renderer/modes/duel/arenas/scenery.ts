import {
  type BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
  Vector4,
} from 'three';
import type { ArenaId } from '../../../../game/duel/matchup';
import type { Tier } from '../../../engine/graphics/quality';
import { SEE_THROUGH } from '../../../engine/graphics/toon';
import bandFragment from '../shaders/band.frag?raw';
import bandVertex from '../shaders/band.vert?raw';
import floorFragment from '../shaders/floor.frag?raw';
import floorVertex from '../shaders/floor.vert?raw';
import skyFragment from '../shaders/sky.frag?raw';
import skyVertex from '../shaders/sky.vert?raw';
import type { Arena, Wheel } from './arena';
import { type ArenaLighting, IN_ORDER } from './arena-lighting';
import { geometryOf } from './bands';
import { nave } from './nave';
import { orrery } from './orrery';
import { stair } from './stair';

const ARENAS: Record<ArenaId, () => Arena> = { nave, stair, orrery };

/** Which arena is shown, and how it is lit. */
export interface Setting {
  readonly arena: ArenaId;
  /** The haze's centre and extent, in metres. */
  readonly x: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** From 0, in the dark, to 1. */
  readonly exposure: number;
  readonly isUnderText: boolean;
}

interface Piece extends Omit<Wheel, 'bands'> {
  readonly upright: Mesh;
  readonly reflected: Mesh;
}

const FIXED = { at: [0, 0, 0], tilt: [0, 0], radiansPerSecond: 0 } as const;

function meshOf(geometry: BufferGeometry, material: ShaderMaterial): Mesh {
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
}

/** The sky, the floor and one arena at a time. The world draws the fighters' reflections between. */
export class Scenery {
  readonly ground = new Group();
  readonly architecture = new Group();
  readonly sky: Mesh;
  private readonly reflections = new Group();
  private readonly grids = {
    sky: new PlaneGeometry(2, 2, 32, 24),
    floor: new PlaneGeometry(2, 2, 32, 10),
  };
  private readonly uGrain = { value: new Vector4() };
  private readonly materials: Record<'sky' | 'floor' | 'upright' | 'reflected', ShaderMaterial>;
  private shown: ArenaId | null = null;
  private pieces: Piece[] = [];

  constructor(private readonly lighting: ArenaLighting) {
    const uniforms = { uGrain: this.uGrain };
    this.materials = {
      sky: lighting.material(skyVertex, skyFragment),
      floor: lighting.material(floorVertex, floorFragment, { uniforms }),
      upright: lighting.material(bandVertex, bandFragment, { side: DoubleSide }),
      reflected: lighting.material(bandVertex, bandFragment, {
        ...SEE_THROUGH,
        ...IN_ORDER,
        uniforms,
        defines: { REFLECTED: true },
      }),
    };
    this.sky = meshOf(this.grids.sky, this.materials.sky);
    this.ground.add(meshOf(this.grids.floor, this.materials.floor), this.reflections);
  }

  show(
    { arena, x, halfWidth, halfHeight, exposure, isUnderText }: Setting,
    clock: number,
    tier: Tier,
  ): void {
    const { uSpread, uExposure, uIsUnderText } = this.lighting.uniforms;
    if (arena !== this.shown) this.build(arena);
    uSpread.value.set(x, halfWidth, halfHeight);
    uExposure.value = exposure;
    uIsUnderText.value = Number(isUnderText);
    this.reflections.visible = tier !== 'low';
    for (const { upright, reflected, tilt, radiansPerSecond } of this.pieces) {
      upright.rotation.set(tilt[0], tilt[1], clock * radiansPerSecond);
      reflected.rotation.copy(upright.rotation);
    }
  }

  dispose(): void {
    this.strike();
    for (const each of [...Object.values(this.grids), ...Object.values(this.materials)])
      each.dispose();
  }

  private build(id: ArenaId): void {
    const { haze, grain, bands, wheels = [] } = ARENAS[id]();
    const { uHeart, uBody, uFringe } = this.lighting.uniforms;
    this.strike();
    for (const [index, { value }] of [uHeart, uBody, uFringe].entries()) value.set(...haze[index]);
    this.uGrain.value.set(...grain);
    this.pieces = [{ ...FIXED, bands }, ...wheels].map(({ bands: own, ...motion }) => {
      const geometry = geometryOf(own);
      const upright = meshOf(geometry, this.materials.upright);
      const reflected = meshOf(geometry, this.materials.reflected);
      for (const mesh of [upright, reflected]) mesh.position.set(...motion.at);
      this.architecture.add(upright);
      this.reflections.add(reflected);
      return { ...motion, upright, reflected };
    });
    this.shown = id;
  }

  private strike(): void {
    for (const { upright } of this.pieces) upright.geometry.dispose();
    this.architecture.clear();
    this.reflections.clear();
    this.pieces = [];
    this.shown = null;
  }
}
