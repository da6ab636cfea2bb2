import { type PerspectiveCamera, Vector3, type WebGLRenderer } from 'three';
import type { V3 } from '../../../game/body/vector';
import type { Point } from '../../../game/core/maths';
import type { Tier } from './quality';
import type { View, ViewFrame, Viewport } from './view';

const LOW_TIER_SCALE = 0.75;

/** A Realm's 3D scene, seen through one camera. It owns all that it has on the GPU. */
export abstract class RealmView implements View {
  abstract readonly camera: PerspectiveCamera;
  viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };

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
    this.disposePostProcessing();
  }

  /** Sets out things that between them use all its shaders, and yields after each arrangement. */
  abstract rehearse(): Iterable<void>;

  abstract draw(renderer: WebGLRenderer, frame: ViewFrame): void;

  abstract dispose(): void;

  /** Lets go of all that depends on the window's size or the tier. The next frame makes it anew. */
  protected abstract disposePostProcessing(): void;
}
