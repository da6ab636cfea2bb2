// What several of the stray waves are built from.

import { cos, type Point, sin, smoothstep, TAU } from '../../../../core/maths';
import { BULLET_SHAPE } from '../../../bullet-shapes';
import { HALF_WIDTH } from '../../../content/pattern-kit';
import type { Script, Shot, Wave } from '../../../pattern';
import { distance } from '../waves/figures';

export const KNIFE = { shape: BULLET_SHAPE.knife } as const;
/** In radians. Things that are set this far round from one another never line up. */
export const GOLDEN_ANGLE = 2.39996;
/** In units. */
const [BESIDE, ROUND] = [3.4, { x: 3.5, y: 2.1 }];

/** How many steps have been taken, if each moves for `share` of its beat and rests for the rest. */
export function inSteps(beats: number, share: number): number {
  const whole = Math.floor(beats);
  return whole + smoothstep(beats - whole, 0, share);
}

/** The same beat, but it only slackens between steps, so the eye can tell where it is going. */
export function inSurges(beats: number): number {
  return beats - (0.4 * sin(beats * TAU)) / TAU;
}

/** A place across the arena. Every other one is the soul's, and those between take away room. */
export function soulOrBeside({ soul, flip }: Wave, count: number): number {
  if (count % 2 === 0) return soul.x;
  const side = count % 4 === 1 ? flip : -flip;
  const fits = Math.abs(soul.x + side * BESIDE) < HALF_WIDTH - 0.5;
  return soul.x + (fits ? side : -side) * BESIDE;
}

/** Room for a large figure, on a round that goes neither where it has just been nor by the soul. */
export function clearing({ soul, angle }: Wave, count: number): Point {
  const at = (turn: number) => ({ x: ROUND.x * cos(turn), y: ROUND.y * sin(turn) });
  const turn = angle + count * GOLDEN_ANGLE;
  return distance(at(turn), soul) > BESIDE - 1 ? at(turn) : at(turn + Math.PI);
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
