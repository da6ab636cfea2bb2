// The ways of the lower acts. Each is one curve, stroked several times over.
import { lerp, type Point } from '../../../../../game/core/maths';
import { spineBetween } from './flight';
import type { Passage } from './passage';

/** Lengths are in units, at a bulk of 1. */
export interface Strand {
  readonly paint: 'ink' | 'riser' | 'tread' | 'gleam';
  readonly width: number;
  readonly dash?: readonly number[];
  /** How far below the curve it lies. */
  readonly drop?: number;
}

export interface Weave {
  curve(from: Point, to: Point): string;
  /** From the back to the front. */
  readonly strands: readonly Strand[];
}

/** A way that rises or falls by less than this share of its run is level. */
const LEVEL_SLOPE = 0.55;
const SAG_SHARE = 0.16;
/** Any more, and a long way would hang over the landing below. */
const MOST_SAG = 20;

const straight: Weave['curve'] = (a, b) => `M${a.x} ${a.y}L${b.x} ${b.y}`;

/** It leaves and arrives on the level. */
const swooping: Weave['curve'] = (a, b) =>
  `M${a.x} ${a.y}C${lerp(a.x, b.x, 0.62)} ${a.y} ${lerp(a.x, b.x, 0.3)} ${b.y} ${b.x} ${b.y}`;

const sagging: Weave['curve'] = (a, b) => {
  const sag = Math.min(MOST_SAG, Math.hypot(b.x - a.x, b.y - a.y) * SAG_SHARE);
  return `M${a.x} ${a.y}Q${(a.x + b.x) / 2} ${(a.y + b.y) / 2 + sag} ${b.x} ${b.y}`;
};

const SLIDE: Weave = {
  curve: swooping,
  strands: [
    { paint: 'ink', width: 25, drop: 4 },
    { paint: 'ink', width: 25 },
    { paint: 'riser', width: 21, drop: 4 },
    { paint: 'gleam', width: 21 },
    { paint: 'riser', width: 15.5 },
    { paint: 'tread', width: 10.5, drop: 1.5 },
    { paint: 'gleam', width: 2, dash: [26, 7, 5, 30], drop: 1.5 },
  ],
};

const LADDER: Weave = {
  curve: straight,
  strands: [
    { paint: 'ink', width: 24 },
    { paint: 'gleam', width: 20 },
    { paint: 'ink', width: 12.5 },
    { paint: 'riser', width: 13, dash: [4, 8], drop: 2 },
    { paint: 'gleam', width: 14, dash: [3.4, 8.6] },
  ],
};

const ROPE_BRIDGE: Weave = {
  curve: sagging,
  strands: [
    { paint: 'riser', width: 20, dash: [1.6, 10.4], drop: -12 },
    { paint: 'ink', width: 6, drop: -22 },
    { paint: 'gleam', width: 3, drop: -22 },
    { paint: 'ink', width: 21, drop: 2 },
    { paint: 'riser', width: 13, dash: [9.5, 2.5], drop: 4 },
    { paint: 'gleam', width: 13, dash: [9.5, 2.5] },
  ],
};

const TWISTED: readonly Strand[] = [
  { paint: 'ink', width: 16, drop: 1 },
  { paint: 'riser', width: 11 },
  { paint: 'tread', width: 8, drop: -1.2 },
  { paint: 'riser', width: 8, dash: [1.4, 11], drop: -1.2 },
  { paint: 'gleam', width: 2.6, dash: [6, 6.4], drop: -2 },
];

const TAUT_THREAD: Weave = { curve: swooping, strands: TWISTED };
const SLACK_THREAD: Weave = { curve: sagging, strands: TWISTED };

export type Weaves = Readonly<Record<'down' | 'level' | 'up' | 'last', Weave>>;

export const PLAY_FRAMES: Weaves = { down: SLIDE, level: ROPE_BRIDGE, up: LADDER, last: SLIDE };
export const HABERDASHERY: Weaves = {
  down: TAUT_THREAD,
  level: SLACK_THREAD,
  up: TAUT_THREAD,
  last: TAUT_THREAD,
};

/** The path that a passage follows, and what it is made of. */
export function woven({ start, end, isLast }: Passage, weaves: Weaves) {
  const [from, to] = spineBetween(start, end);
  const slope = (to.y - from.y) / Math.abs(to.x - from.x);
  const kind = Math.abs(slope) < LEVEL_SLOPE ? 'level' : slope > 0 ? 'down' : 'up';
  const { curve, strands } = weaves[isLast ? 'last' : kind];
  return { path: curve(from, to), strands };
}
