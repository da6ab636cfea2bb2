import type { Object3D } from 'three';
import type { Posed } from '../../../game/body/animator';
import { BIND } from '../../../game/body/skeleton';
import { ORIGIN } from '../../../game/body/transform';
import type { V3 } from '../../../game/body/vector';
import type { Detail } from '../graphics/shapes/geometry';
import type { AnimationState } from './animation-state';

export interface Look {
  readonly detail: Detail;
  readonly opacity: number;
  readonly castsShadow: boolean;
  /** A colour laid over the body, and how much of it: white for a hit, black for a silhouette. */
  readonly wash: readonly [red: number, green: number, blue: number, share: number];
}

export const PLAIN_LOOK: Look = {
  detail: 'fine',
  opacity: 1,
  castsShadow: true,
  wash: [0, 0, 0, 0],
};

export const BIND_POSED: Posed = { bones: BIND, place: ORIGIN };

/** All that a scene knows of a fighter's body. It follows the bones, or plays clips of its own. */
export interface Figure<Appearance = Look> {
  readonly object: Object3D;
  /** Its reflection, which must be drawn before anything that stands on the floor. */
  readonly underlay?: Object3D;
  /** `wind` is in metres a second. A scene that takes players' models also gives the `animation`. */
  show(posed: Posed, look: Appearance, seconds: number, wind: V3, animation?: AnimationState): void;
  /** Makes its ribbons forget where they were, so that they hang afresh in its next pose. */
  resetRibbons(): void;
  dispose(): void;
}
