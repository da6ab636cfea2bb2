// The treble clef that he blows from a horn, as one would a smoke ring.

import { lerp, magnitude, type Point } from '../../../../core/maths';
import { ORB } from '../../../content/pattern-kit';
import type { Note, Stave } from '../../boss';
import { formation, type Member } from '../../formation';
import { BELL_DEPTH } from './organ';

/**
 * One stroke of the pen, from the middle of its curl, in gaps of the stave from its second line.
 * Each curve is two handles, its end, and the radius of the ink there, in units.
 */
const START = [-0.1, -0.42, 0.08];
const CURVES = [
  [-0.8, -0.1, -0.55, 0.9, 0.3, 0.9, 0.15],
  [1.0, 0.9, 1.42, 0.35, 1.38, -0.15, 0.13],
  [1.3, -0.85, 0.65, -1.25, 0, -1.2, 0.09],
  [-1.0, -1.15, -1.6, -0.3, -1.48, 0.55, 0.14],
  [-1.35, 1.45, -0.5, 1.95, 0.15, 2.5, 0.16],
  [0.85, 3.1, 0.95, 4.0, 0.4, 4.55, 0.12],
  [-0.2, 4.25, -0.5, 3.5, -0.32, 2.7, 0.085],
  [-0.05, 1.3, 0.3, -0.3, 0.55, -1.75, 0.085],
  [0.68, -2.75, -0.5, -2.95, -0.65, -2.05, 0.15],
];
const SAMPLES = 60;
/** Between the rims of neighbouring orbs, in units. */
const LEADING = 0.035;
const UNFOLDING_TICKS = 72;
/** Its middle is this far ahead of the bell, so that none of it unfolds into the wall. */
const HEAD_START = 1;

function bezier(a: number, b: number, c: number, d: number, t: number): number {
  const middle = lerp(b, c, t);
  return lerp(lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t), t);
}

/** Orbs along the stroke, rim to rim. Where it crosses itself, the first pass has the place. */
function beads(gap: number): Member[] {
  const placed: (Point & { radius: number })[] = [];
  for (const [index, [x1, y1, x2, y2, x3, y3, endRadius]] of CURVES.entries()) {
    const [x0, y0, startRadius] = (CURVES[index - 1] ?? START).slice(-3);
    for (let sample = 0; sample <= SAMPLES; sample++) {
      const t = sample / SAMPLES;
      const [x, y] = [bezier(x0, x1, x2, x3, t) * gap, (bezier(y0, y1, y2, y3, t) - 1) * gap];
      const radius = lerp(startRadius, endRadius, t);
      const isClear = placed.every(
        (other) => magnitude(other.x - x, other.y - y) >= other.radius + radius + LEADING,
      );
      if (isClear) placed.push({ x, y, radius });
    }
  }
  return placed.map((bead) => ({ ...bead, shape: ORB }));
}

/** It rides a stave that levels out along the middle of the arena. */
export function clef(beat: number, { bell, gap, speed }: Stave): Note {
  const inward = -Math.sign(bell.x);
  const mouth = { x: bell.x + inward * BELL_DEPTH, y: bell.y };
  const origin = { x: bell.x + inward * HEAD_START, y: 0 };
  const flight = { mouth, origin, speed, unfoldingTicks: UNFOLDING_TICKS };
  const shots = formation(flight, beads(gap));
  return [beat, (organ) => organ.perform('horn', bell, 1, shots)];
}
