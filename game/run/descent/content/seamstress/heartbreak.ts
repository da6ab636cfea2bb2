// The heart of her sampler. Two hands feed it lace, two pull it in half, and it bursts into needles.

import type { Point } from '../../../../core/maths';
import { BULLET_SHAPE } from '../../../bullet-shapes';
import { around, CENTRE, fromSide, spaced, UP } from '../../../content/pattern-kit';
import type { Shot } from '../../../pattern';
import { type Note, type Performer, run } from '../../boss';
import { SECONDS_PER_BEAT, STITCH, within } from './workbox';

const BEATS = { begun: 4, broken: 5.5 } as const;
/** Its halves part at `speed` units a second, and last for `life` seconds. */
export const HEART = {
  begun: BEATS.begun * SECONDS_PER_BEAT,
  broken: BEATS.broken * SECONDS_PER_BEAT,
  speed: 0.3,
  life: 1.6,
} as const;

/** Round its right half, from the cleft to the point. */
const OUTLINE: readonly Point[] = [
  { x: 0.16, y: 0.74 },
  { x: 0.42, y: 1.03 },
  { x: 0.8, y: 1.12 },
  { x: 1.16, y: 0.97 },
  { x: 1.37, y: 0.64 },
  { x: 1.38, y: 0.25 },
  { x: 1.23, y: -0.11 },
  { x: 0.99, y: -0.42 },
  { x: 0.71, y: -0.7 },
  { x: 0.43, y: -0.97 },
  { x: 0.16, y: -1.26 },
];

/** Each bearing is in radians from straight up, to either side. They leave the lace a clear lane. */
const NEEDLES = { bearings: [0.2, 0.6, 1, 2.52, 2.94], from: 0.7, speed: 2.9 } as const;
const LACE = { y: -0.7, stitches: 7, gap: 0.15, speed: 2.1, life: 1.45 } as const;

function sewHeart(hands: Performer): void {
  for (const side of [-1, 1]) {
    const half = OUTLINE.map(({ x, y }): Shot => {
      const { speed, life } = HEART;
      return { x: x * side, y, ...STITCH, heading: UP - side * UP, speed, life };
    });
    hands.perform('stitch', half[2], BEATS.broken - BEATS.begun, half);
  }
}

function burst(hands: Performer): void {
  const { bearings, from, speed } = NEEDLES;
  for (const side of [-1, 1]) {
    const shots = bearings.map((bearing): Shot => {
      const heading = UP - side * bearing;
      return { ...around(CENTRE, heading, from), shape: BULLET_SHAPE.knife, heading, speed };
    });
    hands.perform('pin', shots[0], 0.75, shots);
  }
}

/** A scallop from each wall, which spreads until the heart takes it up. */
function feedLace(hands: Performer): void {
  const { y, stitches, gap, speed, life } = LACE;
  for (const side of [-1, 1]) {
    const gate = fromSide(side, y);
    const shots = spaced(stitches, gap).map((turn): Shot => {
      const heading = gate.heading + turn;
      return { ...within(gate), ...STITCH, heading, speed, life };
    });
    hands.perform('stitch', gate, 0.75, shots);
  }
}

export const HEARTBREAK: readonly Note[] = [
  [BEATS.begun, sewHeart],
  ...run(BEATS.broken - 0.75, 3, 0.5, burst),
  ...run(BEATS.begun, 5, 0.75, feedLace),
];
