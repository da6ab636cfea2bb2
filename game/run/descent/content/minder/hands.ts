// Where her bullets come from, and the gestures that several of her games share.

import type { Point } from '../../../../core/maths';
import type { BulletShape } from '../../../bullet-shapes';
import {
  alternate,
  fromEnd,
  HALF_HEIGHT,
  HALF_WIDTH,
  spaced,
  toward,
} from '../../../content/pattern-kit';
import { type Note, type Performer, run } from '../../boss';
import { MARBLE } from './toys';

export const BPM = 150;
export const SECONDS_PER_BEAT = 60 / BPM;

/** What she lets go of appears just inside the arena, where its outline gives warning. */
export const LID = HALF_HEIGHT - 0.15;
export const MOUTH: Point = { x: 0, y: LID };

/** Over the top of the arena, beside her face. */
export function handOver(side: number): Point {
  return { x: side * 3.6, y: LID };
}

/** Round the side of the arena. */
export function handBeside(side: number): Point {
  return { x: side * (HALF_WIDTH - 0.15), y: 1.4 };
}

/** A spring horse stands on each side of the arena, with its muzzle through the wall. */
export function horseMouth(side: number): Point {
  return { x: side * (HALF_WIDTH - 0.15), y: 0 };
}

interface Handful {
  readonly marbles: number;
  /** Between neighbours, in radians. */
  readonly gap: number;
  readonly speed: number;
  /** How many follow one another along each line. */
  readonly deep: number;
}

export const FLICK: Handful = { marbles: 1, gap: 0, speed: 4.6, deep: 3 };
export const FAN: Handful = { marbles: 5, gap: 0.3, speed: 3.4, deep: 2 };

/** Marbles at the soul, wherever it has got to, so that no corner is safe. */
export function toss(
  minder: Performer,
  side: number,
  { marbles, gap, speed, deep }: Handful,
): void {
  const hand = handOver(side);
  const aim = toward(hand, minder.wave.soul);
  const shots = spaced(marbles, gap).flatMap((turn) =>
    Array.from({ length: deep }, (_, place) => ({
      ...hand,
      ...MARBLE,
      heading: aim + turn,
      speed,
      late: place / 4,
    })),
  );
  minder.perform('toss', hand, 1, shots);
}

/** From each hand in turn. */
export function tosses(from: number, count: number, gap: number, handful: Handful): Note[] {
  return run(from, count, gap, (minder, turn) =>
    toss(minder, -alternate(minder.wave, turn), handful),
  );
}

const BAND_RADIUS = 0.26;

/** Bands that sweep down from her face and span the arena: they are obeyed, and never dodged. */
export function sweep(minder: Performer, shape: BulletShape, bands: number, speed: number): void {
  const shots = Array.from({ length: bands }, (_, band) => ({
    ...fromEnd(1, 0),
    y: HALF_HEIGHT + band * BAND_RADIUS * 2,
    shape,
    facing: 0,
    spine: HALF_WIDTH,
    radius: BAND_RADIUS,
    speed,
  }));
  minder.perform('scold', MOUTH, 1.5, shots);
}
