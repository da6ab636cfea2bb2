// Setting out, and going from node to node. Each function gives the same run back if it refuses.

import { Random } from '../../../core/random';
import type { Fighter } from '../../fighter';
import type { Descent, PlaceOf } from '../descent';
import { beginEvent, type Entry } from './events';
import { gainRelics } from './inventory';
import { generateMap, openNodes } from './map';
import { stockShop } from './shop';

/** On top of a fighter's own health. */
const EXTRA_HP = 12;
const FIRST_SPARKS = 20;

export function maxHpOf({ stats }: Fighter): number {
  return stats.hp + EXTRA_HP;
}

export function createDescent(fighter: Fighter, seed: number): Descent {
  return {
    seed,
    fighterId: fighter.id,
    map: generateMap(new Random(seed), fighter.id),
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
    lastOpeningId: null,
    assists: [],
  };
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
  return isFree ? { ...descent, place: { kind: 'map' } } : descent;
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
