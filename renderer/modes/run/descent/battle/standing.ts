// How a battle stands, in the terms that its HUD needs.

import { toTicks } from '../../../../../game/core/time';
import type { Battle } from '../../../../../game/run/descent/battle';
import { TRIALS } from '../../../../../game/run/descent/content/events/catalogue';
import { allyAtHand } from '../../../../../game/run/descent/rules/allies';
import { BATTLE_SIMULATION } from '../../../../../game/run/descent/simulation/simulation';
import { COUNT_WARNING_TICKS } from '../scene/draw-dare';

/** The end is left to sink in for this long before the way on is offered. */
const AFTERMATH_TICKS = { foe: toTicks(1.1), boss: toTicks(2.6) };
const RALLY_TICKS = toTicks(3);

export function isDecided(battle: Battle): boolean {
  return BATTLE_SIMULATION.result(battle) !== null;
}

export function isOver(battle: Battle): boolean {
  const wait = battle.boss ? AFTERMATH_TICKS.boss : AFTERMATH_TICKS.foe;
  return isDecided(battle) && battle.state.stepTick >= wait;
}

export function allowedHitsOf({ setup }: Battle): number {
  return TRIALS.find(({ pattern }) => pattern.id === setup.trialId)?.allowedHits ?? 0;
}

/** An ally has its say as its wave is cued and begins, and then leaves the view clear. */
export function isAllySpeaking(battle: Battle): boolean {
  return allyAtHand(battle) !== undefined && battle.state.stepTick < RALLY_TICKS;
}

export const COUNT = { none: 0, coming: 1, counting: 2 } as const;

export function countOf({ state: { dare } }: Battle): number {
  if (!dare || dare.untilCount > COUNT_WARNING_TICKS) return COUNT.none;
  return dare.untilCount > 0 ? COUNT.coming : COUNT.counting;
}

/** The index of the effect whose ability a press would set off, or −1 if none is ready. */
export function readyAbility({ effects, state }: Battle): number {
  for (let index = 0; index < effects.length; index++)
    if (effects[index].effect.ability && state.effects[index].cooldown === 0) return index;
  return -1;
}
