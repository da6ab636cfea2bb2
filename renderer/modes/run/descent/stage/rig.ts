// A foe works a rig that is built round the arena. It feeds a hopper, which empties into an engine,
// from which conduits run to the mouths. Every rig has them in the same places, in stage pixels.
import { QUARTER_TURN } from '../../../../../game/core/maths';
import type { Candle } from './air-parts';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from './atlas';

export const MUZZLE_GAP = 142;
const MUZZLE_HEIGHTS = [-MUZZLE_GAP, 0, MUZZLE_GAP];
/** The left ones are smaller, to leave room for the fighter. */
export const muzzleScale = (side: number) => (side < 0 ? 0.92 : 1.1);
/** How far behind a muzzle's lip its conduit joins it, before that scale. */
export const PORT_X = 134;
export const SPOUT_OFFSETS = [30, 90, 150, 210, 270];
/** The middle of the channel that carries fire along the lintel to the spouts, at its right end. */
export const CHANNEL = { x: 314, y: -230 };
export const ENGINE = { x: 562, y: -6 };
/** The middle of its rim. A window too narrow to show the engine has it on the lintel. */
export const HOPPER = { x: ENGINE.x, y: -184, narrowX: 280, narrowY: -280 };
/** From the middle of what the foe holds: its wrist, the lip that it pours from, and the hopper. */
export const HELD = { wristX: -100, wristY: 44, lipX: 72, lipY: 84, hopperX: 74, hopperY: 186 };

/** Each spits along its `angle`, from the arena's edge. Those below are hidden in the sill. */
export const MOUTHS = [-1, 1].flatMap((side) => [
  ...MUZZLE_HEIGHTS.map((y) => ({
    kind: 'muzzle',
    x: side * ARENA_HALF_WIDTH,
    y,
    angle: (side + 1) * QUARTER_TURN,
  })),
  ...SPOUT_OFFSETS.flatMap((x) => [
    { kind: 'spout', x: side * x, y: -ARENA_HALF_HEIGHT, angle: QUARTER_TURN },
    { kind: 'vent', x: side * x, y: ARENA_HALF_HEIGHT, angle: -QUARTER_TURN },
  ]),
]);

/** Those that flicker, among the ones that are painted. */
export const CRYPT_CANDLES: readonly Candle[] = [
  [-622, 176, 70, 7],
  [-636, 184, 36, 6],
  [-238, 486, 42, 6],
  [260, 490, 30, 6],
];
