import {
  BufferGeometry,
  Group,
  Mesh,
  OrthographicCamera,
  type ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import type { Graphics } from '../../../../engine/graphics/graphics';

/** So much is kept beyond the window's edges, for a shake to bring into view. */
const SHAKE_UNITS = 0.35;

/**
 * Stands in for an opaque mesh that seldom changes, with a copy of its pixels. Without a GPU, to
 * copy them costs a fortieth of shading them.
 */
export class StillPicture {
  readonly group = new Group();
  /** Set when the subject has changed. */
  isStale = true;
  private readonly standIn: Mesh;
  private readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  /** In device pixels: the canvas's size, and where the picture's lower left corner lies on it. */
  private readonly canvas = { width: 0, height: 0 };
  private readonly corner = { x: 0, y: 0 };
  private readonly stopWatching: () => void;

  /** `halfSize` is how far from the origin the subject is opaque, in units. */
  constructor(
    private readonly graphics: Graphics,
    private readonly subject: Mesh<BufferGeometry, ShaderMaterial>,
    private readonly halfSize: readonly number[] = [Infinity, Infinity],
  ) {
    this.standIn = new Mesh(new BufferGeometry(), subject.material);
    this.standIn.frustumCulled = false;
    this.standIn.onBeforeRender = () => this.copy();
    this.group.add(subject, this.standIn);
    this.stopWatching = graphics.flat.refitted.on(() => {
      this.isStale = true;
    });
  }

  /** Only the low tier uses the copy, and only if `mayCopy`. Says whether it is in use. */
  update(mayCopy = true): boolean {
    const isCopied = mayCopy && this.graphics.tier === 'low';
    if (isCopied && this.isStale) this.bake();
    this.subject.visible = !isCopied;
    this.standIn.visible = isCopied;
    return isCopied;
  }

  dispose(): void {
    this.stopWatching();
    this.group.removeFromParent();
    this.standIn.geometry.dispose();
    this.target.dispose();
  }

  private bake(): void {
    const { renderer } = this.graphics;
    this.frameSubject();
    this.subject.visible = true;
    renderer.setRenderTarget(this.target);
    renderer.clear();
    renderer.render(this.subject, this.camera);
    renderer.setRenderTarget(null);
    this.isStale = false;
  }

  /** The picture's pixels fall exactly on the canvas's. */
  private frameSubject(): void {
    const { camera, corner, halfSize } = this;
    const { renderer, flat } = this.graphics;
    const { left, right, top, bottom } = flat.camera;
    const { x: width, y: height } = renderer.getDrawingBufferSize(new Vector2());
    const [across, up] = [(right - left) / width, (top - bottom) / height];
    corner.x = Math.floor((Math.max(left - SHAKE_UNITS, -halfSize[0]) - left) / across);
    corner.y = Math.floor((Math.max(bottom - SHAKE_UNITS, -halfSize[1]) - bottom) / up);
    const endX = Math.ceil((Math.min(right + SHAKE_UNITS, halfSize[0]) - left) / across);
    const endY = Math.ceil((Math.min(top + SHAKE_UNITS, halfSize[1]) - bottom) / up);
    Object.assign(this.canvas, { width, height });
    this.target.setSize(Math.max(1, endX - corner.x), Math.max(1, endY - corner.y));
    camera.left = left + corner.x * across;
    camera.right = left + endX * across;
    camera.bottom = bottom + corner.y * up;
    camera.top = bottom + endY * up;
    camera.updateProjectionMatrix();
  }

  private copy(): void {
    const { target, corner, canvas } = this;
    const { renderer, flat } = this.graphics;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const x = corner.x - Math.round(flat.camera.position.x / flat.pixel.value);
    const y = corner.y - Math.round(flat.camera.position.y / flat.pixel.value);
    // A copy that the driver had to clip would be shaded after all.
    const left = Math.max(0, x);
    const bottom = Math.max(0, y);
    const right = Math.min(canvas.width, x + target.width);
    const top = Math.min(canvas.height, y + target.height);
    // Chromium wipes the canvas at a frame's first drawing, and does not count a copy as one.
    // This does count, and costs nothing, since the canvas has no depth.
    gl.clear(gl.DEPTH_BUFFER_BIT);
    renderer.setRenderTarget(target);
    renderer.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    // biome-ignore format: the source, the destination, and how.
    gl.blitFramebuffer(
      left - x, bottom - y, right - x, top - y,
      left, bottom, right, top,
      gl.COLOR_BUFFER_BIT, gl.NEAREST,
    );
    // Three takes the two bindings for one, and would leave the target bound for reading.
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    renderer.setRenderTarget(null);
  }
}
