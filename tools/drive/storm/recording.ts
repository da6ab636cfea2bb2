// Plays a fight in Node with inputs that keys can make, and writes them down.

import { hashData } from '../../../game/core/hash';
import { FULL_TILT, type InputFrame, NO_INPUT } from '../../../game/core/input-frame';
import { toTicks } from '../../../game/core/time';
import type { Fight, FightSetup } from '../../../game/storm/fight';
import { createFight } from '../../../game/storm/simulation/create-fight';
import { summarise } from '../../../game/storm/simulation/snapshot';
import { stepFight } from '../../../game/storm/simulation/step-fight';
import type { Player } from './players';

const TICK_LIMIT = toTicks(10 * 60);
/** Fingers do not change direction more often than this. */
const STEER_EVERY_TICKS = 5;
/** The sine of the angle at which a direction tips into the next of eight. */
const EIGHTH = 0.38;

export interface Recording {
  readonly setup: FightSetup;
  /** For each tick, each seat's input. */
  readonly frames: readonly (readonly InputFrame[])[];
  readonly fight: Fight;
  readonly hash: number;
}

function toKeys(wanted: InputFrame, last: InputFrame, maySteer: boolean): InputFrame {
  const tilt = Math.hypot(wanted.x, wanted.y);
  const key = (axis: number) => (Math.abs(axis) > tilt * EIGHTH ? Math.sign(axis) * FULL_TILT : 0);
  const { x, y } = maySteer || wanted.pressed ? { x: key(wanted.x), y: key(wanted.y) } : last;
  return { x, y, held: wanted.held, pressed: wanted.held & ~last.held };
}

export function record(
  setup: FightSetup,
  players: readonly Player[],
  onTick?: (fight: Fight) => void,
): Recording {
  const fight = createFight(setup);
  const frames: InputFrame[][] = [];
  while (fight.phase !== 'over' && fight.tick < TICK_LIMIT) {
    const frame = players.map((player, seat) => {
      const fighter = fight.fighters.find((each) => each.seat === seat && each.hp > 0);
      const wanted = fighter && fight.phase === 'fight' ? player(fight, fighter) : NO_INPUT;
      return toKeys(
        wanted,
        frames.at(-1)?.[seat] ?? NO_INPUT,
        fight.tick % STEER_EVERY_TICKS === 0,
      );
    });
    frames.push(frame);
    stepFight(fight, frame);
    onTick?.(fight);
  }
  return { setup, frames, fight, hash: hashData(summarise(fight)) };
}
