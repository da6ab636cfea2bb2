import { type Camera, type Scene, Vector2, type WebGLRenderer, WebGLRenderTarget } from 'three';

/**
 * The low tier's last pass, for a scene whose shaders grade their own colours. It only lends the depth
 * buffer that the canvas lacks, and is copied to the screen as it is.
 */
export class BlitPass {
  private readonly target: WebGLRenderTarget;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
    private readonly camera: Camera,
  ) {
    const { x, y } = renderer.getDrawingBufferSize(new Vector2());
    this.target = new WebGLRenderTarget(x, y);
  }

  draw(): void {
    const { renderer, target } = this;
    const { width, height } = target;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    renderer.setRenderTarget(target);
    renderer.clear();
    renderer.render(this.scene, this.camera);
    renderer.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    // Three takes the two bindings for one, and would leave the target bound for reading.
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    this.target.dispose();
  }
}
