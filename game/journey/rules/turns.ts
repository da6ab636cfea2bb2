// A battle moves in steps. `advance` takes those that need nobody's choice, and `command` the rest.

import type { Battle, BattleEvent, Command, Unit } from '../battle';
import { isAimed } from '../technique';
import { countDown, dropStances, effectsOf } from './holding';
import { settleIntents } from './intents';
import { refusalOf, targetsOf, techniquesOf } from './options';
import { perform } from './perform';
import { isStanding, note } from './vitals';

/** Those who stand, starting with whoever has the turn. */
export function turnOrder({ queue, units }: Battle): Unit[] {
  return queue.map((id) => units[id]).filter(isStanding);
}

/** The member of the party who must be given a command, if anyone must. */
export function awaited({ outcome, phase, queue, units }: Battle): Unit | null {
  const unit = units[queue[0]];
  return !outcome && phase !== 'opening' && unit.side === 'party' ? unit : null;
}

function closeTurn(battle: Battle, unit: Unit): void {
  countDown(battle, unit);
  battle.queue = [...battle.queue.slice(1), unit.id];
  battle.phase = 'opening';
}

function keepForm(battle: Battle, unit: Unit): void {
  if (!unit.form) return;
  if (unit.ki >= unit.form.upkeep) {
    unit.ki -= unit.form.upkeep;
    return;
  }
  unit.form = null;
  battle.events.push({ kind: 'transformed', unit: unit.id, form: null });
}

function breakOff(battle: Battle, unit: Unit): void {
  const technique = unit.intent?.technique;
  if (!technique?.windUp) return;
  note(battle, unit, `${technique.name} is broken off`);
  unit.readyOn = { ...unit.readyOn, [technique.id]: unit.turn + (technique.rest ?? 0) + 1 };
  unit.intent = null;
}

function openTurn(battle: Battle, unit: Unit): void {
  unit.turn++;
  dropStances(unit);
  keepForm(battle, unit);
  for (const effect of effectsOf(unit)) if (isStanding(unit)) effect.onTurn?.(battle, unit);
  const status = unit.held.find((held) => held.status.skipsTurn)?.status;
  if (status) {
    battle.events.push({ kind: 'skipped', unit: unit.id, status });
    breakOff(battle, unit);
  }
  if (status || !isStanding(unit)) closeTurn(battle, unit);
  else battle.phase = 'acting';
}

function followIntent(battle: Battle, foe: Unit): void {
  const { intent } = foe;
  if (intent?.wait) {
    foe.intent = { ...intent, wait: intent.wait - 1 };
    battle.events.push({ kind: 'woundUp', unit: foe.id, technique: intent.technique });
  } else if (intent) {
    foe.intent = null;
    perform(battle, foe, intent.technique, battle.units[intent.targetId]);
  }
  closeTurn(battle, foe);
}

/** Opens a turn, or plays a foe's. It does nothing while a command is awaited. */
export function advance(battle: Battle): BattleEvent[] {
  if (battle.outcome || awaited(battle)) return [];
  const unit = battle.units[battle.queue[0]];
  battle.events = [];
  if (battle.phase === 'opening') openTurn(battle, unit);
  else followIntent(battle, unit);
  settleIntents(battle);
  return battle.events;
}

export type Answer = { readonly events: BattleEvent[] } | { readonly refusal: string };

/** A refusal changes nothing. A change of form does not end the turn. */
export function command(battle: Battle, { techniqueId, targetId }: Command): Answer {
  const unit = awaited(battle);
  if (!unit) return { refusal: 'It is not the party’s turn' };
  const technique = techniquesOf(unit).find(({ id }) => id === techniqueId);
  if (!technique) return { refusal: `${unit.name} cannot do that` };
  const refusal = refusalOf(battle, unit, technique);
  if (refusal) return { refusal };
  const target = isAimed(technique)
    ? targetsOf(battle, unit, technique).find(({ id }) => id === targetId)
    : unit;
  if (!target) return { refusal: `${technique.name} cannot be used on that target` };

  battle.events = [];
  perform(battle, unit, technique, target);
  if (technique.kind === 'transform') battle.phase = 'transformed';
  else closeTurn(battle, unit);
  settleIntents(battle);
  return { events: battle.events };
}
