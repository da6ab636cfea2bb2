// Her tools: what each gesture fires. A movement is written with these.

import { clamp, type Point, sin } from '../../../../core/maths';
import { BULLET_SHAPE } from '../../../bullet-shapes';
import {
  around,
  fromEnd,
  type Gate,
  HALF_WIDTH,
  ORB,
  spaced,
  toward,
  UP,
} from '../../../content/pattern-kit';
import type { Shot } from '../../../pattern';
import type { Performer, Tone } from '../../boss';
import { BOSS_GILDED_RADIUS } from '../../formation';

export const BPM = 100;
export const SECONDS_PER_BEAT = 60 / BPM;
export const SEMIQUAVER = 0.25;

export const STITCH = { shape: ORB, radius: 0.125 } as const;
export const BEAD = { shape: ORB, radius: BOSS_GILDED_RADIUS } as const;
/** From the middle of a pin's shaft to the middle of its head, in units. */
const PIN_HEAD = 0.46;
const LAST_HOLE = HALF_WIDTH - 0.25;

/** A dressmaker's pin, whose head leaves `from`. */
export function pin(from: Point, heading: number, speed: number): Shot[] {
  return [
    { ...around(from, heading, PIN_HEAD), shape: BULLET_SHAPE.knife, heading, speed },
    { x: from.x, y: from.y, ...BEAD, heading, speed },
  ];
}

/** Just inside the wall, so that all of a figure is seen before it leaves. */
export function within(gate: Gate): Point {
  return around(gate, gate.heading, 0.2);
}

/** A fan of pins at the soul, wherever it has got to, so that no corner is safe. */
export function prick(hands: Performer, gate: Gate, pins = 1, speed = 7): void {
  const from = within(gate);
  const aim = toward(from, hands.wave.soul);
  const shots = spaced(pins, 0.42).flatMap((turn) => pin(from, aim + turn, speed));
  hands.perform('pin', gate, 0.75, shots);
}

export function overSoul({ wave }: Performer): Gate {
  return fromEnd(1, clamp(wave.soul.x, -LAST_HOLE, LAST_HOLE));
}

/** Stitches that leave a wall one after another. `sway` says how far aside each does, in units. */
export function strand(
  gate: Gate,
  stitches: number,
  speed: number,
  sway: (stitch: number) => number,
): Tone[] {
  return Array.from({ length: stitches }, (_, stitch) => ({
    ...around(within(gate), gate.heading + UP, sway(stitch)),
    ...(stitch === 0 ? BEAD : STITCH),
    heading: gate.heading,
    speed,
    late: stitch * SEMIQUAVER,
  }));
}

/** A short end of thread, still crimped from the cloth. */
export function looseEnd(hands: Performer, gate: Gate, stitches = 5, speed = 2.4): void {
  const shots = strand(gate, stitches, speed, (stitch) => 0.16 * sin(stitch * 1.6));
  hands.perform('stitch', gate, 1, shots);
}
