import { Vector3 } from 'three';
import type { V3 } from '../../../../game/body/vector';
import { lerp } from '../../../../game/core/maths';
import { ren } from '../../../../game/storm/content/fighters/ren';
import type { MapId } from '../../../../game/storm/fight';
import { Trails } from '../../../engine/effects/trails';
import type { Light } from '../../../engine/graphics/lighting';
import type { ViewFrame } from '../../../engine/graphics/view';
import { ToonWorld } from '../../../engine/world/toon-world';
import { MESHES } from '../meshes/meshes';
import { DUSK } from '../places/lights';
import { MAP_IDS } from '../places/pack-map';
import { Place } from '../places/place';

/** In metres a second: the breeze, and Ghost Mode's gale. */
const WIND = [0.8, 9] as const;
const LIGHT_CHANGE_PER_SECOND = 1.4;

/** Storm's one 3D scene, behind its menus and under its fights. */
export class World extends ToonWorld {
  readonly trails = new Trails(this.toon);
  light: Light = DUSK;
  /** From 0 to 1: how far the colour has drained, and the wind risen. */
  ghost = 0;
  /** The z of whoever the camera follows. Ghost Mode's mist begins behind them. */
  leadDepth = 0;
  private readonly places = new Map<MapId, Place>();
  private place: Place | null = null;

  constructor() {
    super((kitId) => MESHES.get('figure', kitId));
    this.effects.add(this.trails.mesh);
  }

  /** What moves cloth, in metres a second. */
  get wind(): V3 {
    return [lerp(WIND[0], WIND[1], this.ghost), 0.2, -0.5];
  }

  goTo(map: MapId, light: Light): void {
    const place = this.places.get(map) ?? new Place(this.toon, map, MESHES.get('map', map));
    this.light = light;
    if (place === this.place) return;
    this.places.set(map, place);
    this.place = place;
    this.scenery.clear().add(place.group);
    this.toon.lighting.approach(light, 1);
    this.toon.lighting.setLamps(place.lamps);
  }

  /** On the low tier, Ghost Mode has shaders of its own. The title's map comes last, and stays. */
  *arrangeForWarmUp(): Generator<void> {
    for (const ghost of [1, 0]) {
      for (const map of [...MAP_IDS].reverse()) {
        this.ghost = ghost;
        this.goTo(map, DUSK);
        yield* this.withFigure(ren.id);
      }
    }
  }

  override clearEffects(): void {
    super.clearEffects();
    this.trails.clear();
  }

  /** For a point that is out of the picture, a point at its edge on that side, 2 m from the camera. */
  pinToEdge(at: V3): V3 | null {
    const { camera } = this;
    const { x, y, z } = new Vector3(...at).applyMatrix4(camera.matrixWorldInverse);
    const halfHeight = Math.tan((camera.fov * Math.PI) / 360);
    const excess = Math.max(Math.abs(x) / camera.aspect, Math.abs(y)) / halfHeight;
    if (excess <= -z) return null;
    return camera
      .localToWorld(new Vector3((x / excess) * 0.94, (y / excess) * 0.94, -1).multiplyScalar(2))
      .toArray();
  }

  override dispose(): void {
    super.dispose();
    for (const each of [...this.places.values(), this.trails]) each.dispose();
  }

  protected update({ seconds, tier }: ViewFrame): number {
    const { lighting } = this.toon;
    lighting.approach(this.light, 1 - Math.exp(-seconds * LIGHT_CHANGE_PER_SECOND));
    lighting.uniforms.uBlown.value += seconds * lerp(...WIND, this.ghost);
    lighting.uniforms.uGale.value = this.ghost;
    // Light may lie over a fighter, but ink would blot him out.
    this.trails.mesh.material.depthTest = this.ghost > 0.5;
    const { x, y, z } = this.camera.position;
    const depth = lerp(z - 1.2 - y * 2.1, this.leadDepth, this.ghost);
    lighting.uniforms.uFocus.value.set(x, depth, 1.6 + y * 1.5);
    this.place?.update(seconds, tier);
    return this.ghost;
  }
}
