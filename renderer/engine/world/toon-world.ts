import { DirectionalLight, Group, PerspectiveCamera, type WebGLRenderer } from 'three';
import { ZERO } from '../../../game/body/vector';
import { PLAIN_SHEET, Sprites } from '../effects/sprites';
import type { Figure } from '../figures/figure';
import { BIND_POSED, PLAIN_LOOK } from '../figures/figure';
import { FigurePool } from '../figures/figure-pool';
import type { PackedFigure } from '../figures/mesh-template';
import { toonFigure } from '../figures/toon-figure';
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
export interface ToonStandIn {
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
  private readonly cast = new Group();
  private readonly sun = createSun();
  private readonly figures: FigurePool<Figure>;

  constructor(meshOf: (id: string) => PackedFigure) {
    super();
    this.figures = new FigurePool<Figure>(meshOf, (template) => toonFigure(template, this.toon));
    const { sun, scenery, cast, sprites, effects, overlay } = this;
    this.scene.add(sun, scenery, cast, sprites.mesh, effects, overlay.mesh);
  }

  borrowFigure(id: string): Figure {
    const figure = this.figures.borrow(id);
    this.cast.add(figure.object);
    return figure;
  }

  giveBack(figure: Figure): void {
    this.figures.giveBack(figure);
  }

  /** The figures that were made for `id` before are disposed of, even if they are on loan. */
  setStandIn(id: string, standIn: ToonStandIn | null): void {
    const source = standIn && {
      createFigure: () => standIn.createFigure(this.toon),
      dispose: () => standIn.dispose(),
    };
    this.figures.setStandIn(id, source);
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
    if (this.sun.shadow.mapSize.x !== SHADOW_PIXELS[tier]) {
      this.disposeShadowMap();
      this.sun.castShadow = SHADOW_PIXELS[tier] > 0;
      this.sun.shadow.mapSize.setScalar(SHADOW_PIXELS[tier]);
    }
    uClock.value += frame.seconds;
    const drain = this.update(frame);
    this.sun.position.copy(uSunward.value).multiplyScalar(SUN_METRES);
    this.render(renderer, this.toon, tier, drain);
  }

  dispose(): void {
    this.disposeTargets();
    for (const each of [this.figures, this.sprites, this.overlay, this.toon]) each.dispose();
  }

  /** Moves the light and the scenery on by a frame. Gives how far the colour has drained. */
  protected abstract update(frame: ViewFrame): number;

  /** One arrangement for the warm-up, with a figure in plain view. */
  protected *withFigure(id: string): Generator<void> {
    const figure = this.borrowFigure(id);
    this.camera.position.set(0, 1, 6);
    figure.show(BIND_POSED, PLAIN_LOOK, 0, ZERO);
    try {
      yield;
    } finally {
      this.giveBack(figure);
    }
  }

  protected override disposeTargets(): void {
    super.disposeTargets();
    this.disposeShadowMap();
  }

  private disposeShadowMap(): void {
    this.sun.shadow.map?.depthTexture?.dispose();
    this.sun.shadow.dispose();
    this.sun.shadow.map = null;
  }
}
