// A foe as it is met at one node: alone, in its fiercer form, or at the head of a pair.

import type { MapNode } from '../descent';
import type { FierceForm, Foe, Pair } from '../foe';
import { findPair, foeById } from './bestiary';
import { FIERCE_FORMS } from './foes/fierce-forms';

const FIERCE_HP_SCALE = 1.1;
/** Of the sum of their two healths. */
const PAIR_HP_SCALE = 0.62;

interface Guise {
  readonly name: string;
  readonly line: string;
  readonly tagline: string;
  readonly hp: number;
}

function inGuise(foe: Foe, { name, line, tagline, hp }: Guise): Foe {
  const { fighter } = foe;
  const asEnemy = { ...fighter.asEnemy, lines: { ...fighter.asEnemy.lines, start: line } };
  return {
    ...foe,
    fighter: { ...fighter, name, tagline, asEnemy, stats: { ...fighter.stats, hp } },
  };
}

function fiercer(foe: Foe, form: FierceForm): Foe {
  return inGuise(foe, { ...form, hp: foe.fighter.stats.hp * FIERCE_HP_SCALE });
}

function paired(lead: Foe, pair: Pair): Foe {
  const { taunts, waves, busyWaves } = pair;
  const hp = (lead.fighter.stats.hp + foeById(pair.partnerId).fighter.stats.hp) * PAIR_HP_SCALE;
  const { fighter, ...foe } = inGuise(lead, { ...pair, hp });
  // Its own waves and its second phase are for when it fights alone.
  const asEnemy = { patterns: [], lines: fighter.asEnemy.lines };
  return { ...foe, fighter: { ...fighter, asEnemy }, taunts, waves, busyWaves };
}

export function foeAt(
  foeId: string,
  { partnerId, isFierce }: Pick<MapNode, 'partnerId' | 'isFierce'>,
): Foe {
  const foe = foeById(foeId);
  const pair = findPair(foeId, partnerId);
  const form = isFierce && FIERCE_FORMS[foeId];
  if (pair) return paired(foe, pair);
  return form ? fiercer(foe, form) : foe;
}
