import { type PerspectiveCamera, Scene, Vector3, type WebGLRenderer } from 'three';
import type { V3 } from '../../../game/body/vector';
import type { Point } from '../../../game/core/maths';
import { BlitPass } from './blit-pass';
import { PostProcessing } from './post-processing';
import type { Tier } from './quality';
import type { Toon } from './toon';
import type { View, ViewFrame, Viewport } from './view';

const LOW_TIER_SCALE = 0.75;

/** A Realm's 3D scene, seen through one camera. It owns all that it has on the GPU. */
export abstract class RealmView implements View {
  abstract readonly camera: PerspectiveCamera;
  viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };
  protected readonly scene = new Scene();
  private postProcessing: PostProcessing | null = null;
  private blitPass: BlitPass | null = null;

  /** In CSS pixels. */
  toScreen(at: V3): Point {
    const { x, y } = new Vector3(...at).project(this.camera);
    return { x: ((x + 1) / 2) * this.viewport.width, y: ((1 - y) / 2) * this.viewport.height };
  }

  pixelShare(tier: Tier): number {
    return tier === 'low' ? LOW_TIER_SCALE : 1;
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.camera.aspect = viewport.width / viewport.height;
    this.camera.updateProjectionMatrix();
    this.disposeTargets();
  }

  /** Sets out things that between them use all its shaders, and yields after each arrangement. */
  abstract arrangeForWarmUp(): Iterable<void>;

  abstract draw(renderer: WebGLRenderer, frame: ViewFrame): void;

  abstract dispose(): void;

  /** Takes the scene to the screen. `drain` runs from 0, in colour, to 1, in black and white. */
  protected render(renderer: WebGLRenderer, toon: Toon, tier: Tier, drain = 0): void {
    const { scene, camera } = this;
    const isFast = tier === 'low' && drain === 0;
    toon.setFast(isFast);
    if (isFast) {
      this.blitPass ??= new BlitPass(renderer, scene, camera);
      this.blitPass.draw();
      return;
    }
    if (this.postProcessing?.tier !== tier) {
      this.postProcessing?.dispose();
      this.postProcessing = new PostProcessing(renderer, scene, camera, tier);
    }
    this.postProcessing.draw(drain);
  }

  /** Lets go of all that depends on the window's size. The next frame makes it anew. */
  protected disposeTargets(): void {
    this.postProcessing?.dispose();
    this.blitPass?.dispose();
    this.postProcessing = null;
    this.blitPass = null;
  }
}
