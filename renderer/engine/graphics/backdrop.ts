import {
  Camera,
  type IUniform,
  Mesh,
  NearestFilter,
  NoBlending,
  type OrthographicCamera,
  PlaneGeometry,
  type ShaderMaterial,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Point } from '../../../game/core/maths';
import { flatMaterial, type Uniforms } from './material';
import { rgb } from './palette';
import patternShader from './shaders/backdrop.frag?raw';
import copyShader from './shaders/copy.frag?raw';
import screenShader from './shaders/screen.vert?raw';

export interface BackdropLook {
  readonly left: string;
  readonly right: string;
  /** Where the chevrons spread from, and how far out they begin, in world units. */
  readonly focus?: Point;
  readonly radius: number;
  readonly strength?: number;
}

const EASE_PER_SECOND = 12;
const SETTLED = 0.02;
const DRIFT_UNITS_PER_SECOND = 0.16;

function screenMaterial(fragment: string, uniforms: Uniforms): ShaderMaterial {
  const opaque = { blending: NoBlending, transparent: false };
  return Object.assign(flatMaterial(screenShader, fragment, uniforms), opaque);
}

/**
 * The grid and chevrons behind everything. Shading them costs more than the rest of a battle, so
 * unless they drift they are drawn once into a picture, and again only when they change.
 */
export class Backdrop {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly picture = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly uniforms = {
    uLeft: { value: new Vector3() },
    uRight: { value: new Vector3() },
    uView: { value: new Vector4() },
    uLook: { value: new Vector4(0, 0, 6, 0) },
    uDrift: { value: 0 },
  };
  private readonly target = { left: new Vector3(), right: new Vector3(), look: new Vector4() };
  private readonly pattern: ShaderMaterial;
  private readonly copy = screenMaterial(copyShader, { uPicture: { value: this.picture.texture } });
  private isSettled = true;
  private isStale = true;
  private hasBaked = false;

  constructor(uPixel: IUniform<number>) {
    this.pattern = screenMaterial(patternShader, { ...this.uniforms, uPixel });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), this.pattern);
    this.mesh.frustumCulled = false;
  }

  show({ left, right, focus = { x: 0, y: 0 }, radius, strength = 1 }: BackdropLook): void {
    this.target.left.fromArray(rgb(left));
    this.target.right.fromArray(rgb(right));
    this.target.look.set(focus.x, focus.y, radius, strength);
    this.isSettled = false;
  }

  fit({ left, right, top, bottom }: OrthographicCamera): void {
    this.uniforms.uView.value.set(left, bottom, right - left, top - bottom);
    this.isStale = true;
  }

  update(renderer: WebGLRenderer, seconds: number, motion: 'drift' | 'ease' | 'none'): void {
    if (!this.isSettled)
      this.ease(motion === 'none' ? 1 : 1 - Math.exp(-EASE_PER_SECOND * seconds));
    this.uniforms.uDrift.value =
      motion === 'drift' ? this.uniforms.uDrift.value + seconds * DRIFT_UNITS_PER_SECOND : 0;
    // The first frame is baked even if it is changing: the picture's shaders would stall a menu later.
    const isLive = motion === 'drift' || (!this.isSettled && this.hasBaked);
    if (!isLive && this.isStale) this.bake(renderer);
    this.isStale = isLive;
    this.mesh.material = isLive ? this.pattern : this.copy;
  }

  private ease(amount: number): void {
    const { uLeft, uRight, uLook } = this.uniforms;
    const { left, right, look } = this.target;
    const distance =
      uLeft.value.distanceTo(left) +
      uRight.value.distanceTo(right) +
      look.clone().sub(uLook.value).length();
    this.isSettled = amount === 1 || distance < SETTLED;
    const share = this.isSettled ? 1 : amount;
    uLeft.value.lerp(left, share);
    uRight.value.lerp(right, share);
    uLook.value.lerp(look, share);
    this.isStale = true;
  }

  private bake(renderer: WebGLRenderer): void {
    const { x: width, y: height } = renderer.getDrawingBufferSize(new Vector2());
    this.picture.setSize(width, height);
    this.mesh.material = this.pattern;
    renderer.setRenderTarget(this.picture);
    renderer.render(this.mesh, new Camera());
    renderer.setRenderTarget(null);
    this.hasBaked = true;
  }
}
