import { add, dot, mix, subtract, type V3, ZERO } from '../../../game/body/vector';
import { lerp, RADIANS_PER_DEGREE } from '../../../game/core/maths';
import { type Comfort, Shake } from '../graphics/comfort';
import type { ToonWorld } from './toon-world';

const FOLLOW_PER_SECOND = 5;

/** In CSS pixels. */
export type Opening = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

export interface Shot {
  /** All of these are kept in the opening, with a margin in metres. */
  readonly points: readonly V3[];
  readonly margin: number;
  /** In degrees: how far the camera goes round to the right, and up. */
  readonly around: number;
  readonly above: number;
  /** The least that the opening spans from top to bottom. A smaller one gets a wider angle. */
  readonly leastDegrees?: number;
}

interface Setting {
  readonly centre: V3;
  readonly metres: number;
  readonly around: number;
  readonly above: number;
}

function halfTangent(degrees: number): number {
  return Math.tan((degrees * RADIANS_PER_DEGREE) / 2);
}

function axesOf({
  around,
  above,
}: Pick<Shot, 'around' | 'above'>): Record<'right' | 'up' | 'back', V3> {
  const [yaw, pitch] = [around * RADIANS_PER_DEGREE, above * RADIANS_PER_DEGREE];
  const [sine, cosine] = [Math.sin(yaw), Math.cos(yaw)];
  return {
    right: [cosine, 0, -sine],
    up: [-sine * Math.sin(pitch), Math.cos(pitch), -cosine * Math.sin(pitch)],
    back: [sine * Math.cos(pitch), Math.sin(pitch), cosine * Math.cos(pitch)],
  };
}

function middleAlong(axis: V3, points: readonly V3[]): number {
  let low = Infinity;
  let high = -Infinity;
  for (const point of points) {
    low = Math.min(low, dot(point, axis));
    high = Math.max(high, dot(point, axis));
  }
  return (low + high) / 2;
}

/** The nearest setting that holds a shot, given the tangents of the opening's half angles. */
function fit(shot: Shot, tanAcross: number, tanUp: number): Setting {
  const { points, margin, around, above } = shot;
  const { right, up, back } = axesOf(shot);
  let centre = ZERO;
  for (const axis of [right, up, back]) centre = add(centre, axis, middleAlong(axis, points));
  let metres = -Infinity;
  for (const point of points) {
    const offset = subtract(point, centre);
    const wide = (Math.abs(dot(offset, right)) + margin) / tanAcross;
    const tall = (Math.abs(dot(offset, up)) + margin) / tanUp;
    metres = Math.max(metres, Math.max(wide, tall) + dot(offset, back));
  }
  return { centre, around, above, metres };
}

/** Frames shots in whatever part of the window the screen has left open. */
export class CameraRig {
  readonly shake: Shake;
  private setting: Setting | null = null;

  constructor(
    private readonly world: ToonWorld,
    private readonly comfort: Comfort,
  ) {
    this.shake = new Shake(comfort);
  }

  /** The next shot is taken up at once. */
  cut(): void {
    this.setting = null;
  }

  update(shot: Shot, opening: Opening, seconds: number): void {
    const { camera, viewport } = this.world;
    const { width, height } = viewport;
    const usual = halfTangent(camera.fov) / height;
    const perPixel = Math.max(
      usual,
      halfTangent(shot.leastDegrees ?? 0) / Math.max(1, opening.height),
    );
    camera.zoom = usual / perPixel;
    const wanted = fit(
      shot,
      Math.max(1, opening.width) * perPixel,
      Math.max(1, opening.height) * perPixel,
    );
    const from = (!this.comfort.reducesMotion && this.setting) || wanted;
    const share = 1 - Math.exp(-seconds * FOLLOW_PER_SECOND);
    const eased = (name: 'metres' | 'around' | 'above') => lerp(from[name], wanted[name], share);
    this.setting = {
      centre: mix(from.centre, wanted.centre, share),
      metres: eased('metres'),
      around: eased('around'),
      above: eased('above'),
    };

    const { x, y } = this.shake.update(seconds);
    const centre = add(this.setting.centre, [x, y, 0]);
    camera.position.set(...add(centre, axesOf(this.setting).back, this.setting.metres));
    camera.lookAt(...centre);
    camera.setViewOffset(
      width,
      height,
      (width - opening.width) / 2 - opening.x,
      (height - opening.height) / 2 - opening.y,
      width,
      height,
    );
    camera.updateMatrixWorld();
  }
}
