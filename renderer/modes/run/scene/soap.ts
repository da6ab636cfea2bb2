// Bubble Bath's orbs are drawn as soap bubbles. The rules, and so replays, know them only as orbs.

import type { BulletField } from '../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../game/run/bullet-shapes';
import { bubbleBath } from '../../../../game/run/content/patterns/bubble-bath';

/** A shape of the bullet shader's own, after all of the rules'. */
export const SOAP_SHAPE = Object.keys(BULLET_SHAPE).length;
const LEAST_RADIUS = 0.2;

/** A champion's wave is named for both of its patterns. */
export function isBath(waveName: string): boolean {
  return waveName.includes(bubbleBath.name);
}

/** A bubble's size is drawn at random. Any orb that shares its wave has a round one. */
export function isBubble({ shape, radius }: BulletField, index: number): boolean {
  const hundredths = radius[index] * 100;
  return (
    shape[index] === BULLET_SHAPE.orb &&
    radius[index] > LEAST_RADIUS &&
    Math.abs(hundredths - Math.round(hundredths)) > 1e-4
  );
}
