// The instrument: what each gesture fires. A movement is written with these.

import { clamp, type Point } from '../../../../core/maths';
import {
  beam,
  fromEnd,
  HALF_HEIGHT,
  HALF_WIDTH,
  ORB,
  spaced,
  UP,
  upright,
} from '../../../content/pattern-kit';
import type { Performer } from '../../boss';

/** The bells of the four horns are this far above and below the middle of the side walls. */
const HORN_HEIGHT = 1.5;
export const HIGH = 1;
export const LOW = -1;
/** What a bell blows appears this far inside the arena. */
export const BELL_DEPTH = 0.1;
/** Neighbouring keys, as the fingers of one hand find them. */
const FINGER_GAP = 0.7;
/** In keys from the middle: a hand there has its last finger on the last key. */
const LAST_HAND = 5;
/** His notes are a little finer than other foes' orbs, since he plays so many. */
export const NOTE = { shape: ORB, radius: 0.14 } as const;
const DROP_GAP = 0.55;
const LAST_KEY = HALF_WIDTH - 0.25;

export function hornAt(side: number, row: number): Point {
  return { x: side * HALF_WIDTH, y: row * HORN_HEIGHT };
}

/** A finger on one key: a short string of drops. */
export function key(organ: Performer, x: number, drops = 3, speed = 3.6): void {
  const gate = fromEnd(1, clamp(x, -LAST_KEY, LAST_KEY));
  const shots = Array.from({ length: drops }, (_, drop) => ({
    ...gate,
    y: gate.y + drop * DROP_GAP,
    ...NOTE,
    speed,
  }));
  organ.perform('key', gate, 1, shots);
}

/** A key over the soul, wherever it has got to, so that no corner is safe. */
export function pursue(organ: Performer): void {
  key(organ, organ.wave.soul.x, 2);
}

export function chord(organ: Performer, centre: number, keys: number, gap: number): void {
  for (const offset of spaced(keys, gap))
    if (Math.abs(centre + offset) <= HALF_WIDTH) key(organ, centre + offset, 2);
}

/** Five fingers of one hand, whose drops fall as an arrowhead. */
export function spread(organ: Performer, centre: number): void {
  const middle = clamp(Math.round(centre / FINGER_GAP), -LAST_HAND, LAST_HAND) * FINGER_GAP;
  for (const finger of spaced(5, 1))
    key(organ, middle + finger * FINGER_GAP, 3, 3.5 - Math.abs(finger) * 0.3);
}

/** A whole hand on the keys: a pillar of sound from lid to floor. */
export function slam(organ: Performer, x: number): void {
  organ.perform('slam', fromEnd(1, x), 1.75, [beam({ x, y: 0 }, UP, { radius: 0.42 })]);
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
