import type { PerspectiveCamera } from 'three';

/** The part of the fighters' plane that is in the picture, in metres. */
export interface Shot {
  readonly x: number;
  readonly bottom: number;
  readonly height: number;
}

const EYE_METRES = 1;
const [NEAR_METRES, FAR_METRES] = [1, 1500];

/** Widening the shot is half a step back and half a zoom, which keeps the architecture large. */
function distanceFor(height: number): number {
  return 4.6 + height * 0.8;
}

/** The lens is shifted and never tilted, so that uprights stay upright and the horizon level. */
export function aimCamera(camera: PerspectiveCamera, { x, bottom, height }: Shot): void {
  const metres = distanceFor(height);
  const near = NEAR_METRES / metres;
  const half = (height * camera.aspect * near) / 2;
  const [low, high] = [(bottom - EYE_METRES) * near, (bottom + height - EYE_METRES) * near];
  camera.position.set(x, EYE_METRES, metres);
  camera.updateMatrixWorld();
  camera.projectionMatrix.makePerspective(-half, half, high, low, NEAR_METRES, FAR_METRES);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}
