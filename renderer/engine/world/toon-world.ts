import { DirectionalLight, Group, PerspectiveCamera, Scene, type WebGLRenderer } from 'three';
import { PLAIN_SHEET, Sprites } from '../effects/sprites';
import type { Figure } from '../figures/figure';
import { createMeshTemplate, type MeshTemplate, type Recipe } from '../figures/mesh-template';
import { SkinnedFigure } from '../figures/skinned-figure';
import { PostProcessing } from '../graphics/post-processing';
import type { Tier } from '../graphics/quality';
import { RealmView } from '../graphics/realm-view';
import { Toon } from '../graphics/toon';
import type { ViewFrame, Viewport } from '../graphics/view';

export const SKY_METRES = 260;
const SHADOW_PIXELS: Record<Tier, number> = { low: 0, medium: 1536, high: 3072 };
const SUN_METRES = 34;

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

/** Takes the place of a recipe. */
export interface StandIn {
  createFigure(toon: Toon): Figure;
  dispose(): void;
}

/** A toon-shaded 3D scene: its sun, post-processing, figures and sprites. */
export abstract class ToonWorld extends RealmView {
  readonly camera = new PerspectiveCamera(45, 1, 0.3, SKY_METRES * 1.3);
  readonly toon = new Toon();
  readonly scenery = new Group();
  readonly sprites = new Sprites(this.toon, this.camera, true, PLAIN_SHEET);
  readonly overlay = new Sprites(this.toon, this.camera, false, PLAIN_SHEET);
  /** Drawn after the sprites, and before the overlay. */
  protected readonly effects = new Group();
  private readonly scene = new Scene();
  private readonly cast = new Group();
  private readonly sun = createSun();
  private readonly templates = new Map<string, MeshTemplate>();
  /** Figures are kept once made, for disposing of the last would throw its shaders away. */
  private figures: { readonly id: string; readonly figure: Figure }[] = [];
  private readonly standIns = new Map<string, StandIn>();
  private postProcessing: PostProcessing | null = null;

  constructor(private readonly recipeOf: (id: string) => Recipe) {
    super();
    const { sun, scenery, cast, sprites, effects, overlay } = this;
    this.scene.add(sun, scenery, cast, sprites.mesh, effects, overlay.mesh);
  }

  /** Making a template takes long enough to drop frames, so a fight does it beforehand. */
  templateOf(id: string): MeshTemplate {
    const template = this.templates.get(id) ?? createMeshTemplate(this.recipeOf(id));
    this.templates.set(id, template);
    return template;
  }

  /** Removing its object from the scene gives it back. */
  borrowFigure(id: string): Figure {
    const spare = this.figures.find((each) => each.id === id && !each.figure.object.parent);
    const figure =
      spare?.figure ??
      this.standIns.get(id)?.createFigure(this.toon) ??
      new SkinnedFigure(this.templateOf(id), this.toon);
    if (!spare) this.figures.push({ id, figure });
    figure.object.visible = true;
    this.cast.add(figure.object);
    return figure;
  }

  /** The figures that were made for `id` before are disposed of, even if they are on loan. */
  setStandIn(id: string, standIn: StandIn | null): void {
    for (const each of this.figures) if (each.id === id) each.figure.dispose();
    this.figures = this.figures.filter((each) => each.id !== id);
    this.standIns.get(id)?.dispose();
    if (standIn) this.standIns.set(id, standIn);
    else this.standIns.delete(id);
  }

  clearEffects(): void {
    this.sprites.clear();
    this.overlay.clear();
  }

  override resize(viewport: Viewport): void {
    super.resize(viewport);
    this.toon.lighting.uniforms.uPixels.value.set(viewport.width, viewport.height);
  }

  draw(renderer: WebGLRenderer, frame: ViewFrame): void {
    const { uClock, uSunward } = this.toon.lighting.uniforms;
    const { tier } = frame;
    if (this.postProcessing?.tier !== tier) {
      this.disposePostProcessing();
      this.sun.castShadow = SHADOW_PIXELS[tier] > 0;
      this.sun.shadow.mapSize.setScalar(SHADOW_PIXELS[tier]);
      this.postProcessing = new PostProcessing(renderer, this.scene, this.camera, tier);
    }
    uClock.value += frame.seconds;
    const drain = this.weather(frame);
    this.sun.position.copy(uSunward.value).multiplyScalar(SUN_METRES);
    this.postProcessing.draw(drain);
  }

  dispose(): void {
    this.disposePostProcessing();
    for (const { figure } of this.figures) figure.dispose();
    for (const { geometry } of this.templates.values()) geometry.dispose();
    for (const each of [...this.standIns.values(), this.sprites, this.overlay, this.toon])
      each.dispose();
  }

  /** Moves the light and the scenery on by a frame. Gives how far the colour has drained. */
  protected abstract weather(frame: ViewFrame): number;

  protected disposePostProcessing(): void {
    this.postProcessing?.dispose();
    this.postProcessing = null;
    this.sun.shadow.map?.depthTexture?.dispose();
    this.sun.shadow.dispose();
    this.sun.shadow.map = null;
  }
}
