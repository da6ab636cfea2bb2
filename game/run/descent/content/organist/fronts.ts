// Fronts of sound: arcs of orbs, most with one hole in them, which bloom from a horn or from his mouth.

import type { Point } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { around, CENTRE, fromSide, HALF_HEIGHT, spaced, UP } from '../../../content/pattern-kit';
import type { Script, Shot } from '../../../pattern';
import { type Note, type Performer, run } from '../../boss';
import { STEERING_TICKS } from '../../formation';
import { BELL_DEPTH, hornAt, NOTE } from './organ';

interface Arc {
  readonly orbs: number;
  /** Between neighbours as it blooms, in radians. */
  readonly step: number;
  /** The radius that it blooms to, in units. */
  readonly bloom: number;
  /** The share of that spread which it keeps after blooming. With all of it, it would thin to nothing. */
  readonly flare: number;
  readonly speed: number;
}

const HORN_ARC: Arc = { orbs: 14, step: 0.17, bloom: 1.9, flare: 0.5, speed: 2.1 };
/** For when the soul has little room to make for a hole: it can slip between any two of these. */
export const THIN_ARC: Arc = { orbs: 9, step: 0.3, bloom: 1.2, flare: 0.6, speed: 2.4 };
/** It has no hole, and is short enough to go round. */
const RIPPLE_ARC: Arc = { orbs: 9, step: 0.19, bloom: 0.7, flare: 0.9, speed: 1.9 };
const SHOUT_ARC: Arc = { orbs: 17, step: 0.17, bloom: 1.3, flare: 0.9, speed: 2.1 };
const BLOOM_TICKS = 30;
/** A horn's front leans so far towards the middle of the arena, in radians. */
const HORN_LEAN = 0.2;
/** Orbs this near the hole's middle are left out: two of an even arc, and three of an odd one. */
const HOLE_REACH = 1;
export const MOUTH: Point = { x: 0, y: HALF_HEIGHT };

function blooming({ bloom, flare, speed }: Arc, middle: number, turn: number): Script {
  const cruise = around(CENTRE, middle + turn * flare, speed);
  const burst = around(
    CENTRE,
    middle + turn,
    (2 * bloom) / toSeconds(BLOOM_TICKS + STEERING_TICKS),
  );
  return (bullet) => {
    const ticks = bullet.ticks - 1;
    if (ticks % STEERING_TICKS !== 0) return;
    const left = 1 - ticks / BLOOM_TICKS;
    bullet.setVelocity(cruise.x + burst.x * left, cruise.y + burst.y * left);
    if (left === 0) bullet.coast();
  };
}

/** `hole` counts orbs from the middle of the arc, anticlockwise. */
function front(arc: Arc, from: Point, middle: number, hole: number): Shot[] {
  return spaced(arc.orbs, 1)
    .filter((place) => Math.abs(place - hole) > HOLE_REACH)
    .map((place) => ({
      ...around(from, middle, BELL_DEPTH),
      ...NOTE,
      heading: middle + place * arc.step * arc.flare,
      speed: arc.speed,
      script: blooming(arc, middle, place * arc.step),
    }));
}

function blown(bell: Point, hole: number, arc: Arc): Shot[] {
  const [side, row] = [Math.sign(bell.x), Math.sign(bell.y)];
  return front(arc, bell, fromSide(side, 0).heading + side * row * HORN_LEAN, -side * hole);
}

/** `hole` counts orbs from the middle of the arc, upward. */
export function horn(organ: Performer, side: number, row: number, hole: number, arc = HORN_ARC) {
  const bell = hornAt(side, row);
  organ.perform('horn', bell, 1, blown(bell, hole, arc));
}

/** Three short fronts, one inside another. */
export function ripple(from: number, side: number, row: number): Note[] {
  const bell = hornAt(side, row);
  const shots = blown(bell, Infinity, RIPPLE_ARC);
  return run(from, 3, 0.75, (organ) => organ.perform('horn', bell, 1, shots));
}

/** `hole` counts orbs from the middle of the arc, to the right. */
export function shout(organ: Performer, hole: number): void {
  organ.perform('shout', MOUTH, 1, front(SHOUT_ARC, MOUTH, -UP, hole));
}
