// The instrument: what each gesture fires. A movement is written with these.

import { clamp, type Point } from '../../../../core/maths';
import {
  beam,
  fromEnd,
  fromSide,
  HALF_HEIGHT,
  HALF_WIDTH,
  ORB,
  spaced,
  toward,
  UP,
  upright,
} from '../../../content/pattern-kit';
import type { Note, Performer } from '../../boss';

/** The bells of the four horns are this far above and below the middle of the side walls. */
const HORN_HEIGHT = 1.5;
export const HIGH = 1;
export const LOW = -1;
const MOUTH: Point = { x: 0, y: HALF_HEIGHT };
const LAST_KEY = HALF_WIDTH - 0.25;

export function hornAt(side: number, row: number): Point {
  return { x: side * HALF_WIDTH, y: row * HORN_HEIGHT };
}

/** `count` notes, `gap` beats apart. */
export function run(
  from: number,
  count: number,
  gap: number,
  play: (organ: Performer, index: number) => void,
): Note[] {
  return Array.from({ length: count }, (_, index) => [
    from + index * gap,
    (organ) => play(organ, index),
  ]);
}

/** A finger on one key: a short string of drops, which draws out as it falls. */
export function key(organ: Performer, x: number, drops = 3, speed = 3.6): void {
  const gate = fromEnd(1, clamp(x, -LAST_KEY, LAST_KEY));
  const shots = spaced(drops, 0.45).map((more) => ({ ...gate, shape: ORB, speed: speed + more }));
  organ.perform('key', gate, 1, shots);
}

export function chord(organ: Performer, centre: number, keys: number, gap: number): void {
  for (const offset of spaced(keys, gap))
    if (Math.abs(centre + offset) <= HALF_WIDTH) key(organ, centre + offset, 2);
}

/** A whole hand on the keys: a pillar of sound from lid to floor. */
export function slam(organ: Performer, x: number): void {
  organ.perform('slam', fromEnd(1, x), 1.75, [
    { ...beam({ x, y: 0 }, UP, { radius: 0.42 }), warning: 0.875 },
  ]);
}

/** A front of orbs with one hole in it, a little to one side of the soul. */
function front({ wave }: Performer, from: Point, middle: number, count: number, speed: number) {
  const step = 2.7 / count;
  const off = toward(from, wave.soul) - middle;
  const soulAt = off - 2 * Math.PI * Math.round(off / (2 * Math.PI));
  const hole = clamp(soulAt + wave.random.pick([-1, 1]) * wave.random.between(0.25, 0.4), -1, 1);
  return spaced(count, step)
    .filter((turn) => Math.abs(turn - hole) > 0.17)
    .map((turn) => ({ ...from, shape: ORB, heading: middle + turn, speed }));
}

export function horn(organ: Performer, side: number, row: number, count = 21, speed = 2.7): void {
  const bell = hornAt(side, row);
  organ.perform('horn', bell, 1, front(organ, bell, fromSide(side, 0).heading, count, speed));
}

export function shout(organ: Performer, count = 21, speed = 2.6): void {
  organ.perform('shout', MOUTH, 1, front(organ, MOUTH, -UP, count, speed));
}

/** A horn blows a wall of sound, open between `low` and `high`. */
export function barLine(organ: Performer, side: number, low: number, high: number, speed: number) {
  const below = low > -HALF_HEIGHT ? [upright(side, -HALF_HEIGHT - 0.2, low, speed)] : [];
  const above = high < HALF_HEIGHT ? [upright(side, high, HALF_HEIGHT + 0.2, speed)] : [];
  organ.perform('horn', hornAt(side, low + high > 0 && above.length > 0 ? HIGH : LOW), 1, [
    ...below,
    ...above,
  ]);
}
