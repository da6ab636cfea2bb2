// All that a bot knows of its foe: what was on the screen a moment ago.

import { travelAt } from '../../body/move';
import { lerp } from '../../core/maths';
import type { BotState, Fighter, Sighting } from '../fight';
import { isUntouchable } from '../rules/fighter';

/** From a novice's to a master's. */
const REACTION_TICKS = [28, 14] as const;

export function reactionTicksOf({ skill }: BotState): number {
  return Math.round(lerp(...REACTION_TICKS, skill));
}

function sightingOf(foe: Fighter): Sighting {
  const { x, facing, walk, action, actionCount } = foe;
  const attack = action.kind === 'attack' ? action : null;
  return {
    x,
    facing,
    walk,
    actionCount,
    kind: action.kind,
    move: action.move,
    tick: action.tick,
    technique: attack?.technique ?? null,
    sequel: attack?.sequel[0] ?? null,
    isUntouchable: isUntouchable(foe),
  };
}

/**
 * Sees late, and guesses the present from what it saw, as a person does. Call once for each tick in
 * which things move.
 */
export function watch(bot: BotState, foe: Fighter): Sighting {
  const { sightings } = bot;
  if (sightings.push(sightingOf(foe)) > reactionTicksOf(bot) + 1) sightings.shift();
  const [then] = sightings;
  const ticks = sightings.length - 1;
  const { move, tick, facing, walk } = then;
  const carried = move
    ? (travelAt(move, tick + ticks)[2] - travelAt(move, tick)[2]) * facing
    : (walk * ticks) / 120;
  return { ...then, x: then.x + carried, tick: tick + ticks };
}
