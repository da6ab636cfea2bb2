// Setting out, and going from node to node. Each function gives the same run back if it refuses.

import type { Fighter } from '../../fighter';
import { FLOORS, STAIR } from '../act';
import type { Descent, MapNode, PlaceOf, Recipe } from '../descent';
import { beginEvent, type Entry } from './events';
import { changeHp, gainRelics, healingOf, rollFor } from './inventory';
import { currentNode, generateMap, openNodes } from './map';
import { stockShop } from './shop';

/** On top of a fighter's own health. */
const EXTRA_HP = 12;
/** Healing is a share of it, so a frail fighter would fall further behind in each act. */
const LEAST_HP = 44;
const FIRST_SPARKS = 20;

export function maxHpOf({ stats }: Fighter): number {
  return Math.max(LEAST_HP, stats.hp + EXTRA_HP);
}

export function mapOf(run: Pick<Descent, 'seed' | 'act' | 'depth' | 'fighterId'>): MapNode[] {
  return generateMap(rollFor({ ...run, path: [] }, 'map'), run);
}

/** At Depth 0, with every relic in the pool, and no stray wave. */
export function plainRecipe(seed: number): Recipe {
  return { seed, depth: 0, lockedRelics: [] };
}

export function createDescent(
  fighter: Fighter,
  { seed, depth, lockedRelics, strayId }: Recipe,
  origin: Descent['origin'] = 'fresh',
): Descent {
  // No key is left undefined, so that a run equals itself once it has been stored.
  const stray = strayId === undefined ? {} : { strayId };
  const start = { seed, depth, lockedRelics, ...stray, origin, fighterId: fighter.id, act: 0 };
  return {
    ...start,
    map: mapOf(start),
    path: [],
    place: { kind: 'map' },
    hp: maxHpOf(fighter),
    maxHp: maxHpOf(fighter),
    sparks: FIRST_SPARKS,
    resolve: 0,
    shields: 0,
    relics: [],
    marks: [],
    eventsMet: [],
    spared: [],
    felled: [],
    allies: [],
    wavesMet: [],
    lastOpeningId: null,
    assists: [],
  };
}

/** How many nodes it has entered, in all its acts. */
export function nodesEntered({ act, path }: Pick<Descent, 'act' | 'path'>): number {
  return act * (FLOORS + 1) + path.length;
}

/** Down the stair, to the gate of the next act. */
export function nextAct(before: Descent): Descent {
  const act = before.act + 1;
  const map = mapOf({ ...before, act });
  const maxHp = before.maxHp + STAIR.maxHp;
  const below = { ...before, act, map, maxHp, path: [], allies: [] };
  const healed = healingOf(below, STAIR.healShare);
  return { ...changeHp(below, healed), place: { kind: 'map', healed } };
}

export function enterNode(before: Descent, nodeId: number, entry: Entry): Descent {
  const node = openNodes(before).find(({ id }) => id === nodeId);
  if (before.place.kind !== 'map' || !node) return before;
  const descent = { ...before, path: [...before.path, nodeId] };
  if (node.kind === 'event') return beginEvent(descent);
  if (node.kind === 'shop') return { ...descent, place: stockShop(descent) };
  if (node.kind === 'rest') return { ...descent, place: { kind: 'rest' } };
  return { ...descent, place: { kind: 'battle', ...entry, trial: null, checkpoint: null } };
}

/** Back to the map: from a reward without taking any, from the shop, or from an event that is over. */
export function moveOn(descent: Descent): Descent {
  const { place } = descent;
  const isFree =
    place.kind === 'reward' || place.kind === 'shop' || (place.kind === 'event' && place.receipt);
  if (!isFree) return descent;
  const isPastBoss = currentNode(descent)?.kind === 'boss';
  return isPastBoss ? nextAct(descent) : { ...descent, place: { kind: 'map' } };
}

export function takeReward(descent: Descent, id: string): Descent {
  const { place } = descent;
  const relic = place.kind === 'reward' && place.offer.find((each) => each.id === id);
  return relic ? moveOn(gainRelics(descent, [relic])) : descent;
}

type Ending = Pick<PlaceOf<'result'>, 'ending' | 'killer'>;

/** What it has earned is filled in as it is paid. */
export function endDescent(descent: Descent, { ending, killer }: Ending): Descent {
  const gain = { xp: 0, shards: 0, levels: 0, unlocked: [] };
  return { ...descent, place: { kind: 'result', ending, killer, gain } };
}

export function giveUp(descent: Descent): Descent {
  if (descent.place.kind === 'result') return descent;
  // A battle that is walked out of does not count as reached.
  const path = descent.place.kind === 'battle' ? descent.path.slice(0, -1) : descent.path;
  return endDescent({ ...descent, path }, { ending: 'gaveUp', killer: null });
}
