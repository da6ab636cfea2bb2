// What several of the stray waves are built from.

import { type Point, smoothstep } from '../../../../core/maths';
import { BULLET_SHAPE } from '../../../bullet-shapes';
import type { Script, Shot, Wave } from '../../../pattern';
import { apart, soulSpot } from '../waves/wave-kit';

export const KNIFE = { shape: BULLET_SHAPE.knife } as const;
/** In radians. Things that are set this far round from one another never line up. */
export const GOLDEN_ANGLE = 2.39996;

/** How many steps have been taken, if each moves for `share` of its beat and rests for the rest. */
export function inSteps(beats: number, share: number): number {
  const whole = Math.floor(beats);
  return whole + smoothstep(beats - whole, 0, share);
}

/** Every other thing is meant for the soul. Those between take away room to dodge into. */
export function soulOrBeside(wave: Wave, count: number): Point {
  return count % 2 === 0 ? soulSpot(wave) : apart(wave, 3);
}

/** The shot goes on as it would have, and does this as well. */
export function alongside(shot: Shot, more: Script): Shot {
  return {
    ...shot,
    script(bullet, wave) {
      shot.script?.(bullet, wave);
      more(bullet, wave);
    },
  };
}
