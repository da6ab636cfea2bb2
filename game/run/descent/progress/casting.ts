// Who waits at each of a map's fights.

import type { Random } from '../../../core/random';
import { ACTS, actOf } from '../content/acts';
import { depthRules } from '../content/depths';
import type { Descent, MapNode } from '../descent';
import type { Foe } from '../foe';

export type Casting = Pick<Descent, 'act' | 'depth' | 'fighterId'>;

/** Fighters are met in the order of their unlock levels, give or take this many. */
const LEVEL_SPREAD = 9;
/** A native may come anywhere among them, and so may a fighter from above. */
const ANY_LEVEL = 20;
/** The floor whose champion is a pair. */
const PAIR_FLOOR = 4;

export function isFight({ kind }: MapNode): boolean {
  return kind === 'battle' || kind === 'champion';
}

/** An act's own foes have most of its fights, and fighters from above fill the rest. */
function lineUp(random: Random, act: number, count: number): Foe[] {
  const { fighters, natives } = ACTS[act];
  const above = ACTS.slice(0, act).flatMap((each) => each.fighters);
  const own = [...natives, ...random.sample(fighters, count - natives.length - Math.sign(act) * 2)];
  return [...own, ...random.sample(above, count - own.length)]
    .map((foe) => {
      const level = act === 0 && fighters.includes(foe) ? foe.fighter.unlockLevel : null;
      return {
        foe,
        rank: level ? level + random.between(0, LEVEL_SPREAD) : random.between(2, ANY_LEVEL),
      };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ foe }) => foe);
}

/** Nobody meets themselves. The others' places stay as they are, so that a seed suits any fighter. */
function withoutPlayer(foes: readonly Foe[], { act, fighterId }: Casting): Foe[] {
  const known = ACTS.slice(0, act + 1).flatMap(({ fighters }) => fighters);
  const others = known.filter(({ fighter }) => fighter.id !== fighterId);
  const understudy = others.find((foe) => !foes.includes(foe)) ?? others[0];
  return foes.map((foe) => (foe.fighter.id === fighterId ? understudy : foe));
}

export function castFoes(map: readonly MapNode[], random: Random, casting: Casting): MapNode[] {
  const { boss, fighters, natives, pairs } = actOf(casting);
  const { isAllFierce, hazardChance } = depthRules(casting.depth);
  const pair = random
    .sample(pairs, Infinity)
    .find(({ leadId, partnerId }) => ![leadId, partnerId].includes(casting.fighterId));
  const pairNode = map.find(({ floor, kind }) => floor === PAIR_FLOOR && kind === 'champion');
  const lone = map.filter((node) => isFight(node) && node !== pairNode);
  const foes = withoutPlayer(lineUp(random, casting.act, lone.length), casting);
  return map.map((node) => {
    if (node.kind === 'boss') return { ...node, foeId: boss.fighter.id };
    if (pair && node === pairNode)
      return { ...node, foeId: pair.leadId, partnerId: pair.partnerId };
    if (!isFight(node)) return node;
    const foe = foes[lone.indexOf(node)];
    const isFierce = !natives.includes(foe) && (isAllFierce || !fighters.includes(foe));
    // Unless a Depth says otherwise, an act's first floor is met on firm ground.
    const hasHazard = random.chance(hazardChance) && (node.floor > 0 || hazardChance === 1);
    return { ...node, foeId: foe.fighter.id, isFierce, hasHazard };
  });
}
