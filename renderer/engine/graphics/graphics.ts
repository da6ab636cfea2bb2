import { signal } from '@preact/signals';
import { WebGLRenderer } from 'three';
import type { DisplayFrame } from '../loop';
import { type Comfort, FlashGate } from './comfort';
import { FlatView } from './flat-view';
import { AutoQuality, PIXEL_RATIO_LIMITS, type Tier } from './quality';
import type { RealmView } from './realm-view';
import type { View, Viewport } from './view';
import { allocateTargets, compilePasses, drawEachMaterial, gpuIdle } from './warm-up';

/** The one WebGL context. Making it throws where there is no WebGL 2. */
export class Graphics {
  readonly renderer: WebGLRenderer;
  readonly flat = new FlatView();
  readonly flashes: FlashGate;
  readonly isContextLost = signal(false);
  /** A mode's own scene, in place of the flat one. */
  realmView: View | null = null;
  /** While Settings is open, only the flat backdrop is drawn. */
  isCovered = false;
  private view: View = this.flat;
  private readonly autoQuality = new AutoQuality();
  private viewport: Viewport | null = null;
  private warmUps = 0;
  private isResizeHeld = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly comfort: Comfort,
  ) {
    // Three always asks for a see-through canvas, which the compositor would have to blend.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    if (!context) throw new Error('WebGL 2 is not available');
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.sortObjects = false;
    this.renderer.autoClear = false;
    this.renderer.shadowMap.enabled = true;
    // A frame can be several passes.
    this.renderer.info.autoReset = false;
    this.flashes = new FlashGate(comfort);
    canvas.addEventListener('webglcontextlost', () => {
      this.isContextLost.value = true;
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.isContextLost.value = false;
      this.viewport = null;
    });
    this.fit();
  }

  get tier(): Tier {
    const { quality } = this.comfort.value;
    return quality === 'auto' ? this.autoQuality.tier : quality;
  }

  /** Follows the window and the tier. Call before anything is placed for a frame. */
  fit(): void {
    if (this.isResizeHeld) return;
    const view = (!this.isCovered && this.realmView) || this.flat;
    if (view !== this.view) this.viewport = null;
    this.view = view;
    this.flat.actors.visible = !this.isCovered;
    const pixelRatio =
      Math.min(devicePixelRatio, PIXEL_RATIO_LIMITS[this.tier]) *
      (this.view.pixelShare?.(this.tier) ?? 1);
    const { width, height } = this.viewport ?? {};
    if (width === innerWidth && height === innerHeight && this.viewport?.pixelRatio === pixelRatio)
      return;
    this.viewport = { width: innerWidth, height: innerHeight, pixelRatio };
    this.renderer.setDrawingBufferSize(innerWidth, innerHeight, pixelRatio);
    this.view.resize(this.viewport);
  }

  /**
   * Readies a Realm's shaders and meshes, a little at a time, and yields after each step. Until it
   * ends, the canvas shows nothing of use.
   */
  async *warmUp(view: RealmView): AsyncGenerator<void> {
    const { renderer, tier } = this;
    const drawAt = (each: Tier) => () =>
      view.draw(renderer, { seconds: 0, tier: each, reducesMotion: true });
    // Auto may step down in the middle of a fight. The middle tier has the high tier's shaders.
    const mayDrop = this.comfort.value.quality === 'auto' && tier !== 'low';
    const drawn = new Set<string>();
    this.warmUps++;
    try {
      // Resizing the canvas would hold the page still until the menu's last frames were drawn.
      this.isResizeHeld = true;
      await gpuIdle(renderer);
      this.isResizeHeld = false;
      yield;
      this.fit();
      for (const _ of view.arrangeForWarmUp()) {
        if (mayDrop) yield await compilePasses(renderer, drawAt('low'));
        yield await compilePasses(renderer, drawAt(tier));
        yield await allocateTargets(renderer, drawAt(tier));
        yield* drawEachMaterial(renderer, drawAt(tier), drawn);
      }
    } finally {
      this.warmUps--;
    }
  }

  draw({ seconds, elapsed }: DisplayFrame): void {
    if (this.isContextLost.peek() || this.warmUps > 0) return;
    if (this.comfort.value.quality === 'auto') this.autoQuality.observe(elapsed);
    // The view may have changed since the frame began.
    this.fit();
    this.renderer.info.reset();
    this.view.draw(this.renderer, {
      seconds,
      tier: this.tier,
      reducesMotion: this.comfort.reducesMotion,
    });
  }
}
