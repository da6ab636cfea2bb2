import type { Object3D } from 'three';

/** Three composes every matrix in every frame, and makes garbage of it, unless it is told not to. */
export function fix(...objects: Object3D[]): void {
  for (const object of objects)
    object.traverse((each) => {
      each.matrixAutoUpdate = false;
    });
}

/** Turns an object that has been fixed. */
export function turn(object: Object3D, angle: number): void {
  object.matrix.makeRotationZ(angle);
  object.matrixWorldNeedsUpdate = true;
}
