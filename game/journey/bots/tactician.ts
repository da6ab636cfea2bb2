// Plays allies who are on auto, and the bots. It sees what the player sees: the intents, and no rolls.

import type { Battle, Command, Unit } from '../battle';
import { defenderOf, forecast } from '../rules/blows';
import { imagine } from '../rules/create-battle';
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
export function plainAttack(battle: Battle, unit: Unit): Command | null {
  const attack = techniquesOf(unit).find(({ kind }) => kind === 'attack');
  if (!attack) return null;
  let best = { targetId: 0, share: -1 };
  for (const foe of enemiesOf(battle, unit)) {
    const share = forecast(battle, unit, attack, foe) / foe.hp;
    if (share > best.share) best = { targetId: foe.id, share };
  }
  return { techniqueId: attack.id, targetId: best.targetId };
}

/** What a friend can be counted on to do: see a gathering through, protect one, or else attack. */
function routineOf(battle: Battle, friend: Unit): Command {
  const isThreatened = ({ intent }: Unit) => {
    const target = intent?.technique.reach === 'enemy' && battle.units[intent.targetId];
    return target && isGathering(target) && defenderOf(battle, target) === target;
  };
  const protects = !isGathering(friend) && enemiesOf(battle, friend).some(isThreatened);
  const attack = !protects && plainAttack(battle, friend);
  if (attack) return attack;
  const ready = techniquesOf(friend).filter((each) => !refusalOf(battle, friend, each));
  return {
    techniqueId: (ready.find(({ kind }) => kind === 'guard') ?? ready[0]).id,
    targetId: friend.id,
  };
}

/** Plays on until the unit's next turn, with foes as they intend and friends on their routine. */
function scoreOf(battle: Battle, unit: Unit, first: Command): number {
  const future = imagine(battle);
  command(future, first);
  const haste = future.outcome === 'won' ? HASTE * unit.stats.power : 0;
  while (!future.outcome && future.queue[0] !== unit.id) {
    const friend = awaited(future);
    if (friend) command(future, routineOf(future, friend));
    else advance(future);
  }
  advance(future);
  return appraise(future) + haste;
}

function bestAction(battle: Battle, unit: Unit, usesItems: boolean): Choice {
  let best: Choice | null = null;
  for (const technique of techniquesOf(unit)) {
    const { id, kind } = technique;
    if (kind === 'transform' || (kind === 'item' && !usesItems)) continue;
    if (refusalOf(battle, unit, technique)) continue;
    for (const target of isAimed(technique) ? targetsOf(battle, unit, technique) : [unit]) {
      const tried = { techniqueId: id, targetId: target.id };
      const thrift = kind === 'item' ? ITEM_THRIFT * unit.stats.power : 0;
      const score = scoreOf(battle, unit, tried) - thrift;
      if (!best || score > best.score) best = { command: tried, technique, score };
    }
  }
  if (!best) throw new Error(`${unit.name} has nothing to do`);
  return best;
}

/** For whoever is awaited. A form is judged by the best action that could follow it. */
export function bestChoice(battle: Battle, unit: Unit, usesItems: boolean): Choice {
  let best = bestAction(battle, unit, usesItems);
  if (unit.form || best.technique.kind === 'item') return best;
  for (const technique of techniquesOf(unit)) {
    const { id, becomes } = technique;
    if (!becomes || unit.ki < becomes.entry + FORM_RESERVE || refusalOf(battle, unit, technique))
      continue;
    const tried = { techniqueId: id, targetId: unit.id };
    const future = imagine(battle);
    command(future, tried);
    const { score } = bestAction(future, future.units[unit.id], false);
    if (score > best.score) best = { command: tried, technique, score };
  }
  return best;
}
