// Plays allies who are on auto, and the bots. It sees what the player sees: the intents, and no rolls.

import type { Command, Fight, Fighter } from '../fight';
import { defenderOf, forecast } from '../rules/blows';
import { forecastCopy } from '../rules/create-fight';
import { isGathering } from '../rules/holding';
import { refusalOf, targetsOf, techniquesOf } from '../rules/options';
import { advance, awaited, command } from '../rules/turns';
import { enemiesOf } from '../rules/vitals';
import { isAimed, type Technique } from '../technique';
import { appraise } from './appraise';

/** What spending an item must gain, in the user's plain attacks. */
const ITEM_THRIFT = 2.2;
/** A form is only entered with this much ki left over to use in it. */
const FORM_RESERVE = 25;
/** Winning now beats winning later in the same round. */
const HASTE = 20;

export interface Choice {
  readonly command: Command;
  readonly technique: Technique;
  readonly score: number;
}

/** A plain attack on whoever it would bring nearest to falling. Null for someone who cannot attack. */
export function plainAttack(fight: Fight, fighter: Fighter): Command | null {
  const attack = techniquesOf(fighter).find(({ kind }) => kind === 'attack');
  if (!attack) return null;
  let best = { targetId: 0, share: -1 };
  for (const foe of enemiesOf(fight, fighter)) {
    const share = forecast(fight, fighter, attack, foe) / foe.hp;
    if (share > best.share) best = { targetId: foe.id, share };
  }
  return { techniqueId: attack.id, targetId: best.targetId };
}

/** What a friend can be counted on to do: see a gathering through, protect one, or else attack. */
function routineOf(fight: Fight, friend: Fighter): Command {
  const isThreatened = ({ intent }: Fighter) => {
    const target = intent?.technique.reach === 'enemy' && fight.fighters[intent.targetId];
    return target && isGathering(target) && defenderOf(fight, target) === target;
  };
  const protects = !isGathering(friend) && enemiesOf(fight, friend).some(isThreatened);
  const attack = !protects && plainAttack(fight, friend);
  if (attack) return attack;
  const ready = techniquesOf(friend).filter((each) => !refusalOf(fight, friend, each));
  return {
    techniqueId: (ready.find(({ kind }) => kind === 'guard') ?? ready[0]).id,
    targetId: friend.id,
  };
}

/** Plays on until the fighter's next turn, with foes as they intend and friends on their routine. */
function scoreOf(fight: Fight, fighter: Fighter, first: Command): number {
  const future = forecastCopy(fight);
  command(future, first);
  const haste = future.outcome === 'won' ? HASTE * fighter.stats.power : 0;
  while (!future.outcome && future.queue[0] !== fighter.id) {
    const friend = awaited(future);
    if (friend) command(future, routineOf(future, friend));
    else advance(future);
  }
  advance(future);
  return appraise(future) + haste;
}

function bestAction(fight: Fight, fighter: Fighter, usesItems: boolean): Choice {
  let best: Choice | null = null;
  for (const technique of techniquesOf(fighter)) {
    const { id, kind } = technique;
    if (kind === 'transform' || (kind === 'item' && !usesItems)) continue;
    if (refusalOf(fight, fighter, technique)) continue;
    for (const target of isAimed(technique) ? targetsOf(fight, fighter, technique) : [fighter]) {
      const tried = { techniqueId: id, targetId: target.id };
      const thrift = kind === 'item' ? ITEM_THRIFT * fighter.stats.power : 0;
      const score = scoreOf(fight, fighter, tried) - thrift;
      if (!best || score > best.score) best = { command: tried, technique, score };
    }
  }
  if (!best) throw new Error(`${fighter.name} has nothing to do`);
  return best;
}

/** For whoever is awaited. A form is judged by the best action that could follow it. */
export function bestChoice(fight: Fight, fighter: Fighter, usesItems: boolean): Choice {
  let best = bestAction(fight, fighter, usesItems);
  if (fighter.form || best.technique.kind === 'item') return best;
  for (const technique of techniquesOf(fighter)) {
    const { id, becomes } = technique;
    if (
      !becomes ||
      fighter.ki < becomes.entry + FORM_RESERVE ||
      refusalOf(fight, fighter, technique)
    )
      continue;
    const tried = { techniqueId: id, targetId: fighter.id };
    const future = forecastCopy(fight);
    command(future, tried);
    const { score } = bestAction(future, future.fighters[fighter.id], false);
    if (score > best.score) best = { command: tried, technique, score };
  }
  return best;
}
