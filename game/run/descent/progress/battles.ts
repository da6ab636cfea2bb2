// From a node to its battle, and from the battle's end back into the run.

import { NO_RANKS } from '../../rules/upgrades';
import type { Battle, BattleKind, BattleSetup } from '../battle';
import { actOf, isLastAct } from '../content/acts';
import { isKnownRelic } from '../content/relics/catalogue';
import { keepsakeId } from '../content/relics/keepsake';
import type { Descent, MapNode, PlaceOf } from '../descent';
import { patternOf } from '../rules/waves';
import { findChoice, settleEvent } from './events';
import { drawRelics, found, holds, rollFor } from './inventory';
import { currentNode } from './map';
import { strayIdAt } from './strays';
import { endDescent } from './travel';

const OFFER_SIZE = 3;
const CHAMPION_DIFFICULTY = 3;
/** Two foes at once are hard enough. */
const PAIR_DIFFICULTY = 1;
const SPARKS = { base: 20, perFloor: 3, champion: 25, hazard: 12, boss: 30, sparedShare: 0.5 };

export function difficultyOf(
  run: Pick<Descent, 'act'>,
  { kind, floor, partnerId }: Pick<MapNode, 'kind' | 'floor' | 'partnerId'>,
): number {
  const extra = partnerId ? PAIR_DIFFICULTY : CHAMPION_DIFFICULTY;
  return actOf(run).difficulty + Math.floor(floor / 2) + (kind === 'champion' ? extra : 0);
}

/** What a node's battle pays. */
export function sparksFor({ kind, floor, hasHazard }: MapNode, isSpared: boolean): number {
  const rank = kind === 'champion' || kind === 'boss' ? SPARKS[kind] : 0;
  const full = SPARKS.base + SPARKS.perFloor * floor + rank + (hasHazard ? SPARKS.hazard : 0);
  return Math.round(full * (isSpared ? SPARKS.sparedShare : 1));
}

export function nodeOf(descent: Descent): MapNode {
  return currentNode(descent) ?? descent.map[0];
}

export function foesAt({ foeId, partnerId }: MapNode): string[] {
  return [foeId, partnerId].filter((id) => id !== undefined);
}

function kindOf({ kind }: MapNode): BattleKind {
  return kind === 'battle' || kind === 'champion' || kind === 'boss' ? kind : 'trial';
}

export function battleSetupOf(descent: Descent, place: PlaceOf<'battle'>): BattleSetup {
  const { fighterId, hp, maxHp, relics, resolve, shields, marks, lastOpeningId } = descent;
  const node = nodeOf(descent);
  const { trial, assists, newShifts } = place;
  return {
    kind: kindOf(node),
    seed: rollFor(descent, 'battle').seed(),
    difficulty: difficultyOf(descent, node),
    act: descent.act,
    depth: descent.depth,
    partnerId: node.partnerId,
    isFierce: node.isFierce ?? false,
    hasHazard: node.hasHazard ?? false,
    allies: descent.allies,
    playerId: fighterId,
    ranks: NO_RANKS,
    // A trial has no foe, but its bullets must be somebody's.
    enemyId: node.foeId ?? actOf(descent).boss.fighter.id,
    trialId: trial ? findChoice(trial.eventId, trial.choiceId)?.trial?.pattern.id : undefined,
    startHp: hp,
    assists,
    newShifts,
    maxHp,
    relics,
    resolve,
    shields,
    marks,
    lastOpeningId,
    strayId: strayIdAt(descent, node),
  };
}

function rewardFor(descent: Descent, foeId: string, isSpared: boolean): Descent {
  const node = nodeOf(descent);
  const keepsakes = (isSpared ? foesAt(node) : [])
    .map((id) => found(keepsakeId(id)))
    .filter((keepsake) => isKnownRelic(keepsake) && !holds(descent, keepsake.id));
  const drawn = drawRelics(descent, rollFor(descent, 'reward'), OFFER_SIZE - keepsakes.length, 1);
  const offer = [...drawn.slice(0, 1), ...keepsakes, ...drawn.slice(1)].map((relic) => ({
    ...relic,
    isTempered: node.kind !== 'battle',
  }));
  const sparks = sparksFor(node, isSpared);
  const place = { kind: 'reward', foeId, isSpared, sparks, offer } as const;
  return { ...descent, sparks: descent.sparks + sparks, place };
}

/** Takes a battle that has been decided into the run. */
export function settleBattle(before: Descent, battle: Battle, assists: readonly string[]): Descent {
  const { place } = before;
  if (place.kind !== 'battle') return before;
  const { state, setup, relics } = battle;
  const foeId = setup.enemyId;
  const descent: Descent = {
    ...before,
    hp: state.playerHp,
    resolve: state.resolve,
    shields: state.shields,
    relics: before.relics.map((held, index) => ({
      ...held,
      count: state.effects[relics[index].slot].count,
    })),
    assists: [...new Set([...before.assists, ...assists])],
    wavesMet: [...new Set([...before.wavesMet, ...state.wavesMet])],
  };
  const { trial } = place;
  if (state.step.kind === 'lost') {
    const waveId = patternOf(battle).id;
    const killer = { foeId: trial ? null : foeId, eventId: trial?.eventId ?? null, waveId };
    return endDescent(descent, { ending: 'died', killer });
  }
  const choice = trial && findChoice(trial.eventId, trial.choiceId);
  if (choice) {
    const hasFailed = state.wave.hits > (choice.trial?.allowedHits ?? 0);
    return settleEvent(descent, trial.eventId, choice, hasFailed);
  }
  const ending = state.step.kind === 'spared' ? 'spared' : 'felled';
  const foes = foesAt(nodeOf(descent));
  const after = {
    ...descent,
    [ending]: [...descent[ending], ...foes],
    allies: [...new Set([...descent.allies, ...(ending === 'spared' ? foes : [])])],
    lastOpeningId: battle.rotations[0][0].id,
  };
  if (battle.boss && isLastAct(descent)) return endDescent(after, { ending, killer: null });
  return rewardFor(after, foeId, ending === 'spared');
}
