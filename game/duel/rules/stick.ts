import { FULL_TILT, type InputFrame } from '../../core/input-frame';
import { magnitude } from '../../core/maths';
import { BUTTON, type Button, type StringSet, type Technique, type Way } from '../technique';

/** A stick tilted less than this is centred. */
const LEAST_TILT = FULL_TILT * 0.35;
/** The sine of the angle at which a direction tips into the next of eight. */
const EIGHTH = 0.38;

/** By rows from the top, each from back to forward. */
const WAYS: readonly Way[] = [
  'upBack',
  'up',
  'upForward',
  'back',
  'neutral',
  'forward',
  'downBack',
  'down',
  'downForward',
];

export function wayOf({ x, y }: InputFrame, facing: number): Way {
  const tilt = magnitude(x, y);
  const step = (axis: number) =>
    tilt >= LEAST_TILT && Math.abs(axis) > tilt * EIGHTH ? Math.sign(axis) : 0;
  return WAYS[4 - step(y) * 3 + step(x) * facing];
}

/** Forward and upward, each −1, 0 or 1. */
export function axesOf(way: Way): [forward: number, up: number] {
  const index = WAYS.indexOf(way);
  return [(index % 3) - 1, 1 - Math.floor(index / 3)];
}

export function frameOf(way: Way, facing: number, button?: Button): InputFrame {
  const [forward, up] = axesOf(way);
  const bit = button ? BUTTON[button] : 0;
  return { x: forward * facing * FULL_TILT + 0, y: up * FULL_TILT, held: bit, pressed: bit };
}

/** A diagonal with no move of its own is up or down, and any other way is neutral. */
export function stringFor(strings: StringSet, way: Way): readonly Technique[] {
  const [, up] = axesOf(way);
  return strings[way] ?? strings[WAYS[4 - up * 3]] ?? strings.neutral ?? [];
}
