import { Group, PerspectiveCamera, type WebGLRenderer } from 'three';
import type { ArenaId } from '../../../../game/duel/matchup';
import { PLAIN_SHEET, Sprites } from '../../../engine/effects/sprites';
import { Strokes } from '../../../engine/effects/strokes';
import { Trails } from '../../../engine/effects/trails';
import { FigurePool } from '../../../engine/figures/figure-pool';
import { SkinnedFigure } from '../../../engine/figures/skinned-figure';
import { RealmView } from '../../../engine/graphics/realm-view';
import type { ViewFrame } from '../../../engine/graphics/view';
import type { Unsubscribe } from '../../../platform/emitter';
import { ArenaLighting } from '../arenas/arena-lighting';
import { Scenery, type Setting } from '../arenas/scenery';
import { MESHES } from '../meshes/meshes';
import { POSTER_FIGHTERS } from '../wardrobe/posters';
import { type Preview, PreviewViewport } from './preview-viewport';
import { aimCamera } from './shot';
import { SilhouetteLayers, silhouetteMaterial } from './silhouette';

export const RETRY_SECONDS = 2;
const VOID = 0x0b0c10;
/** Under a page the camera stands to the left of the light, and drifts by this much. */
const PAGE = { x: -2.4, height: 5.4, driftMetres: 0.5, driftPerSecond: 0.07 } as const;

/** Duel's one 3D scene, behind its pages and under its fights. */
export class World extends RealmView {
  readonly camera = new PerspectiveCamera();
  private readonly lighting = new ArenaLighting();
  readonly trails = new Trails(this.lighting.toon);
  /** Each comes twice: among the fighters, and over them. */
  readonly sprites = new Sprites(this.lighting.toon, this.camera, true, PLAIN_SHEET);
  readonly topSprites = new Sprites(this.lighting.toon, this.camera, false, PLAIN_SHEET);
  readonly strokes = new Strokes(this.lighting.toon, true);
  readonly topStrokes = new Strokes(this.lighting.toon, false);
  private readonly figures = new FigurePool(
    (id) => MESHES.get('figure', id),
    (template) => new SkinnedFigure(template, (rig) => silhouetteMaterial(this.lighting.toon, rig)),
  );
  readonly fighters = new SilhouetteLayers(this.figures);
  /** A fight sets this. Without one, the backdrop is shown. */
  setting: Setting | null = null;
  backdrop: ArenaId = 'nave';
  private readonly scenery = new Scenery(this.lighting);
  private readonly cast = new Group();
  private readonly batches = [
    this.sprites,
    this.strokes,
    this.trails,
    this.topSprites,
    this.topStrokes,
  ];
  /** These are kept once made, for disposing of the last would throw its shaders away. */
  private readonly viewports: PreviewViewport[] = [];
  private restSeconds = 0;

  constructor(private readonly report: (error: unknown) => void) {
    super();
    const { scenery } = this;
    this.cast.add(...this.batches.map(({ mesh }) => mesh), this.fighters.bodies);
    this.scene.add(
      scenery.ground,
      this.fighters.reflections,
      scenery.architecture,
      scenery.sky,
      this.cast,
    );
  }

  /** Draws a fighter on the page until told to stop. `read` is called every frame. */
  preview(read: () => Preview): Unsubscribe {
    const viewport = this.viewports.find((each) => !each.read) ?? this.addViewport();
    viewport.read = read;
    return () => viewport.close();
  }

  /** A bare page, and then a fight and a page's preview at once. */
  *arrangeForWarmUp(): Generator<void> {
    yield;
    const equipped = POSTER_FIGHTERS.landing;
    const box = { left: 0, top: 0, width: 100, height: 100 };
    const close = this.preview(() => ({ equipped, box, side: 'player', framing: 'hero', pan: 0 }));
    this.setting = this.setPage(0);
    try {
      yield;
    } finally {
      close();
      this.setting = null;
    }
  }

  clearEffects(): void {
    for (const batch of this.batches) batch.clear();
  }

  /** A frame that fails is reported, and leaves the plain void until the next try. */
  draw(renderer: WebGLRenderer, frame: ViewFrame): void {
    this.restSeconds -= frame.seconds;
    if (this.restSeconds > 0) return;
    try {
      this.drawScene(renderer, frame);
    } catch (error) {
      this.report(error);
      this.restSeconds = RETRY_SECONDS;
      this.disposeTargets();
      renderer.setRenderTarget(null);
      renderer.setClearColor(VOID);
      renderer.clear();
      renderer.setClearColor(0);
    }
  }

  dispose(): void {
    this.disposeTargets();
    for (const each of [
      ...this.viewports,
      this.figures,
      ...this.batches,
      this.scenery,
      this.lighting,
    ])
      each.dispose();
  }

  private drawScene(renderer: WebGLRenderer, frame: ViewFrame): void {
    const { uClock } = this.lighting.toon.lighting.uniforms;
    if (!frame.reducesMotion) uClock.value += frame.seconds;
    this.cast.visible = this.fighters.reflections.visible = this.setting !== null;
    this.scenery.show(this.setting ?? this.setPage(uClock.value), uClock.value, frame.tier);
    for (const viewport of this.viewports) viewport.update(this.camera, this.viewport, frame);
    this.render(renderer, this.lighting.toon, frame.tier);
  }

  private setPage(clock: number): Setting {
    const height = Math.max(PAGE.height, PAGE.height / this.camera.aspect);
    const x = PAGE.x + Math.sin(clock * PAGE.driftPerSecond) * PAGE.driftMetres;
    aimCamera(this.camera, { x, bottom: -height * 0.1, height });
    return {
      arena: this.backdrop,
      x: 0,
      halfWidth: 2.2,
      halfHeight: 1.7,
      exposure: 1,
      isUnderText: true,
    };
  }

  private addViewport(): PreviewViewport {
    const viewport = new PreviewViewport(
      this.lighting,
      new SilhouetteLayers(this.figures),
      this.report,
    );
    this.viewports.push(viewport);
    this.scene.add(viewport.object);
    return viewport;
  }
}
