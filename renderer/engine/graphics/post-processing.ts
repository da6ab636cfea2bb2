import {
  BlendFunction,
  BloomEffect,
  Effect,
  EffectComposer,
  EffectPass,
  RenderPass,
} from 'postprocessing';
import { type Camera, HalfFloatType, type Scene, Uniform, type WebGLRenderer } from 'three';
import type { Tier } from './quality';
import grade from './shaders/grade.frag?raw';

const STOCKS: Record<
  Tier,
  { readonly samples: number; readonly bloom: number; readonly vignette: number }
> = {
  low: { samples: 0, bloom: 0, vignette: 0 },
  medium: { samples: 2, bloom: 0.55, vignette: 0.4 },
  high: { samples: 4, bloom: 0.55, vignette: 0.4 },
};

/** Takes a scene to the screen. Every tier has the grade, which is what drains the colour. */
export class PostProcessing {
  private readonly composer: EffectComposer;
  private readonly drain = new Uniform(0);

  constructor(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    readonly tier: Tier,
  ) {
    const { samples, bloom, vignette } = STOCKS[tier];
    const uniforms = new Map([
      ['uDrain', this.drain],
      ['uVignette', new Uniform(vignette)],
    ]);
    const glow =
      bloom > 0
        ? [
            new BloomEffect({
              intensity: bloom,
              luminanceThreshold: 1,
              luminanceSmoothing: 0.4,
              mipmapBlur: true,
              levels: 6,
            }),
          ]
        : [];
    const effects = new EffectPass(
      camera,
      ...glow,
      new Effect('Grade', grade, { uniforms, blendFunction: BlendFunction.SRC }),
    );
    effects.dithering = tier !== 'low';
    this.composer = new EffectComposer(renderer, {
      frameBufferType: HalfFloatType,
      multisampling: samples,
    });
    this.composer.addPass(new RenderPass(scene, camera));
    this.composer.addPass(effects);
  }

  /** `drain` runs from 0, in colour, to 1, in black and white. */
  draw(drain: number): void {
    this.drain.value = drain;
    this.composer.render();
  }

  dispose(): void {
    this.composer.dispose();
  }
}
