// Plays a match in Node with inputs that keys can make, and writes them down.

import { hashState } from '../../../game/core/hash';
import { FULL_TILT, type InputFrame, NO_INPUT } from '../../../game/core/input-frame';
import { toTicks } from '../../../game/core/time';
import type { Command } from '../../../game/storm/command';
import type { Match, MatchSetup } from '../../../game/storm/match';
import { createMatch, summarise } from '../../../game/storm/simulation/create-match';
import { stepMatch } from '../../../game/storm/simulation/step-match';
import type { Player } from './players';

const TICK_LIMIT = toTicks(10 * 60);
/** Fingers do not change direction more often than this. */
const STEER_EVERY_TICKS = 5;
/** The sine of the angle at which a direction tips into the next of eight. */
const EIGHTH = 0.38;

export interface Recording {
  readonly setup: MatchSetup;
  /** For each tick, each seat's input. */
  readonly frames: readonly (readonly InputFrame[])[];
  readonly match: Match;
  readonly hash: string;
}

function toKeys(wanted: Command, last: InputFrame, maySteer: boolean): InputFrame {
  const tilt = Math.hypot(wanted.x, wanted.y);
  const key = (axis: number) => (Math.abs(axis) > tilt * EIGHTH ? Math.sign(axis) * FULL_TILT : 0);
  const { x, y } = maySteer || wanted.pressed ? { x: key(wanted.x), y: key(wanted.y) } : last;
  return { x, y, held: wanted.held, pressed: wanted.held & ~last.held };
}

export function record(
  setup: MatchSetup,
  players: readonly Player[],
  onTick?: (match: Match) => void,
): Recording {
  const match = createMatch(setup);
  const frames: InputFrame[][] = [];
  while (match.phase !== 'over' && match.tick < TICK_LIMIT) {
    const frame = players.map((player, seat) => {
      const fighter = match.fighters.find((each) => each.seat === seat && each.hp > 0);
      const wanted = fighter && match.phase === 'fight' ? player(match, fighter) : NO_INPUT;
      return toKeys(
        wanted,
        frames.at(-1)?.[seat] ?? NO_INPUT,
        match.tick % STEER_EVERY_TICKS === 0,
      );
    });
    frames.push(frame);
    stepMatch(match, frame);
    onTick?.(match);
  }
  return { setup, frames, match, hash: hashState(summarise(match)) };
}
