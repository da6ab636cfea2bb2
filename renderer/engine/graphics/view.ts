import type { WebGLRenderer } from 'three';
import type { Tier } from './quality';

export interface Viewport {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export interface ViewFrame {
  readonly seconds: number;
  readonly tier: Tier;
  readonly reducesMotion: boolean;
}

/** A scene with its camera. One is shown at a time. */
export interface View {
  /** Also called after a lost context has come back, when all that was rendered to is blank. */
  resize(viewport: Viewport): void;
  /** The share of the tier's resolution that it is drawn at. Without this, all of it. */
  pixelShare?(tier: Tier): number;
  draw(renderer: WebGLRenderer, frame: ViewFrame): void;
}
