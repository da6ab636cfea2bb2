import {
  DirectionalLight,
  Group,
  PerspectiveCamera,
  Scene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import type { V3 } from '../../../game/body/vector';
import { lerp, type Point } from '../../../game/core/maths';
import type { MapId } from '../../../game/storm/match';
import { Sprites } from '../../effects/sprites';
import { Trails } from '../../effects/trails';
import type { Figure } from '../../figures/figure';
import { createMould, type Mould } from '../../figures/mould';
import { MouldedFigure } from '../../figures/moulded-figure';
import type { Tier } from '../../stage/quality';
import type { View, ViewFrame, Viewport } from '../../stage/view';
import type { Light } from '../../toon/air';
import { Film } from '../../toon/film';
import { Toon } from '../../toon/toon';
import { recipeOf } from '../cast/recipes';
import { DUSK } from '../places/lights';
import { Place, SKY_METRES } from '../places/place';

export const FIELD_OF_VIEW = 45;
const LOW_TIER_SCALE = 0.75;
const SHADOW_PIXELS: Record<Tier, number> = { low: 0, medium: 1536, high: 3072 };
const SUN_METRES = 34;
/** In metres a second: the breeze, and Ghost Mode's gale. */
const WIND = [0.8, 9] as const;
const LIGHT_CHANGE_PER_SECOND = 1.4;

function createSun(): DirectionalLight {
  const sun = new DirectionalLight();
  Object.assign(sun.shadow, { normalBias: 0.035, bias: -0.0005, radius: 1.6 });
  Object.assign(sun.shadow.camera, {
    left: -17,
    right: 17,
    top: 15,
    bottom: -12,
    far: SUN_METRES * 2,
  });
  return sun;
}

/** Storm's one 3D scene, behind its menus and under its fights. It owns all that is on the GPU. */
export class World implements View {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.3, SKY_METRES * 1.3);
  readonly toon = new Toon();
  readonly trails = new Trails(this.toon);
  readonly sprites = new Sprites(this.toon, this.camera, true);
  readonly overlay = new Sprites(this.toon, this.camera, false);
  light: Light = DUSK;
  /** From 0 to 1: how far the colour has drained, and the wind risen. */
  ghost = 0;
  viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };
  private readonly scene = new Scene();
  readonly scenery = new Group();
  private readonly cast = new Group();
  private readonly sun = createSun();
  private readonly places = new Map<MapId, Place>();
  private readonly moulds = new Map<string, Mould>();
  /** Figures are kept once made, for disposing of the last would throw its shaders away. */
  private readonly figures: { readonly kitId: string; readonly figure: Figure }[] = [];
  private place: Place | null = null;
  private film: Film | null = null;

  constructor() {
    this.scene.add(
      this.sun,
      this.scenery,
      this.cast,
      this.sprites.mesh,
      this.trails.mesh,
      this.overlay.mesh,
    );
  }

  /** What moves cloth, in metres a second. */
  get wind(): V3 {
    return [lerp(...WIND, this.ghost), 0.2, -0.5];
  }

  goTo(map: MapId, light: Light): void {
    const place = this.places.get(map) ?? new Place(this.toon, map);
    this.light = light;
    if (place === this.place) return;
    this.places.set(map, place);
    this.place = place;
    this.scenery.clear().add(place.group);
    this.toon.air.approach(light, 1);
    for (const [index, lamp] of this.toon.air.uniforms.uLamps.value.entries())
      lamp.fromArray(place.lamps[index] ?? [0, 0, 0, 0]);
  }

  /** Making a mould takes long enough to drop frames, so a fight does it beforehand. */
  mouldOf(kitId: string): Mould {
    const mould = this.moulds.get(kitId) ?? createMould(recipeOf(kitId));
    this.moulds.set(kitId, mould);
    return mould;
  }

  /** Removing its object from the scene gives it back. */
  borrowFigure(kitId: string): Figure {
    const spare = this.figures.find((each) => each.kitId === kitId && !each.figure.object.parent);
    const figure = spare?.figure ?? new MouldedFigure(this.mouldOf(kitId), this.toon);
    if (!spare) this.figures.push({ kitId, figure });
    this.cast.add(figure.object);
    return figure;
  }

  clearEffects(): void {
    for (const batch of [this.trails, this.sprites, this.overlay]) batch.clear();
  }

  /** In CSS pixels. */
  toScreen(at: V3): Point {
    const { x, y } = new Vector3(...at).project(this.camera);
    return { x: ((x + 1) / 2) * this.viewport.width, y: ((1 - y) / 2) * this.viewport.height };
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

  pixelShare(tier: Tier): number {
    return tier === 'low' ? LOW_TIER_SCALE : 1;
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.camera.aspect = viewport.width / viewport.height;
    this.camera.updateProjectionMatrix();
    this.toon.air.uniforms.uPixels.value.set(viewport.width, viewport.height);
    this.unloadFilm();
  }

  draw(renderer: WebGLRenderer, { seconds, tier }: ViewFrame): void {
    const { air } = this.toon;
    if (this.film?.tier !== tier) {
      this.unloadFilm();
      this.sun.castShadow = SHADOW_PIXELS[tier] > 0;
      this.sun.shadow.mapSize.setScalar(SHADOW_PIXELS[tier]);
      this.film = new Film(renderer, this.scene, this.camera, tier);
    }
    air.approach(this.light, 1 - Math.exp(-seconds * LIGHT_CHANGE_PER_SECOND));
    air.uniforms.uClock.value += seconds;
    air.uniforms.uBlown.value += seconds * lerp(...WIND, this.ghost);
    air.uniforms.uGale.value = this.ghost;
    const { x, y, z } = this.camera.position;
    air.uniforms.uFocus.value.set(x, z - 1.2 - y * 2.1, 1.6 + y * 1.5);
    this.sun.position.copy(air.uniforms.uSunward.value).multiplyScalar(SUN_METRES);
    this.place?.update(seconds, tier);
    this.film.draw(this.ghost);
  }

  dispose(): void {
    this.unloadFilm();
    const owned = [
      ...this.figures.map(({ figure }) => figure),
      ...[...this.moulds.values()].map(({ geometry }) => geometry),
      ...this.places.values(),
    ];
    for (const each of [...owned, this.trails, this.sprites, this.overlay, this.toon])
      each.dispose();
  }

  private unloadFilm(): void {
    this.film?.dispose();
    this.film = null;
    this.sun.shadow.map?.depthTexture?.dispose();
    this.sun.shadow.dispose();
    this.sun.shadow.map = null;
  }
}
