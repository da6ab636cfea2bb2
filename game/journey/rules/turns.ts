// A fight moves in steps. `advance` takes those that need nobody's choice, and `command` the rest.

import type { Command, Fight, FightEvent, Fighter } from '../fight';
import { isAimed } from '../technique';
import { countDown, dropStances, effectsOf } from './holding';
import { settleIntents } from './intents';
import { refusalOf, targetsOf, techniquesOf } from './options';
import { perform } from './perform';
import { isStanding, note } from './vitals';

/** Those who stand, starting with whoever has the turn. */
export function turnOrder({ queue, fighters }: Fight): Fighter[] {
  return queue.map((id) => fighters[id]).filter(isStanding);
}

/** The member of the party who must be given a command, if anyone must. */
export function awaited({ outcome, phase, queue, fighters }: Fight): Fighter | null {
  const fighter = fighters[queue[0]];
  return !outcome && phase !== 'opening' && fighter.side === 'party' ? fighter : null;
}

function closeTurn(fight: Fight, fighter: Fighter): void {
  countDown(fight, fighter);
  fight.queue = [...fight.queue.slice(1), fighter.id];
  fight.phase = 'opening';
}

function keepForm(fight: Fight, fighter: Fighter): void {
  if (!fighter.form) return;
  if (fighter.ki >= fighter.form.upkeep) {
    fighter.ki -= fighter.form.upkeep;
    return;
  }
  fighter.form = null;
  fight.events.push({ kind: 'transformed', fighter: fighter.id, form: null });
}

function breakOff(fight: Fight, fighter: Fighter): void {
  const technique = fighter.intent?.technique;
  if (!technique?.windUp) return;
  note(fight, fighter, `${technique.name} is broken off`);
  fighter.readyOn = {
    ...fighter.readyOn,
    [technique.id]: fighter.turn + (technique.rest ?? 0) + 1,
  };
  fighter.intent = null;
}

function openTurn(fight: Fight, fighter: Fighter): void {
  fighter.turn++;
  dropStances(fighter);
  keepForm(fight, fighter);
  for (const effect of effectsOf(fighter)) if (isStanding(fighter)) effect.onTurn?.(fight, fighter);
  const status = fighter.held.find((held) => held.status.skipsTurn)?.status;
  if (status) {
    fight.events.push({ kind: 'skipped', fighter: fighter.id, status });
    breakOff(fight, fighter);
  }
  if (status || !isStanding(fighter)) closeTurn(fight, fighter);
  else fight.phase = 'acting';
}

function followIntent(fight: Fight, foe: Fighter): void {
  const { intent } = foe;
  if (intent?.wait) {
    foe.intent = { ...intent, wait: intent.wait - 1 };
    fight.events.push({ kind: 'woundUp', fighter: foe.id, technique: intent.technique });
  } else if (intent) {
    foe.intent = null;
    perform(fight, foe, intent.technique, fight.fighters[intent.targetId]);
  }
  closeTurn(fight, foe);
}

/** Opens a turn, or plays a foe's. It does nothing while a command is awaited. */
export function advance(fight: Fight): FightEvent[] {
  if (fight.outcome || awaited(fight)) return [];
  const fighter = fight.fighters[fight.queue[0]];
  fight.events = [];
  if (fight.phase === 'opening') openTurn(fight, fighter);
  else followIntent(fight, fighter);
  settleIntents(fight);
  return fight.events;
}

export type Answer = { readonly events: FightEvent[] } | { readonly refusal: string };

/** A refusal changes nothing. A change of form does not end the turn. */
export function command(fight: Fight, { techniqueId, targetId }: Command): Answer {
  const fighter = awaited(fight);
  if (!fighter) return { refusal: 'It is not the party’s turn' };
  const technique = techniquesOf(fighter).find(({ id }) => id === techniqueId);
  if (!technique) return { refusal: `${fighter.name} cannot do that` };
  const refusal = refusalOf(fight, fighter, technique);
  if (refusal) return { refusal };
  const target = isAimed(technique)
    ? targetsOf(fight, fighter, technique).find(({ id }) => id === targetId)
    : fighter;
  if (!target) return { refusal: `${technique.name} cannot be used on that target` };

  fight.events = [];
  perform(fight, fighter, technique, target);
  if (technique.kind === 'transform') fight.phase = 'transformed';
  else closeTurn(fight, fighter);
  settleIntents(fight);
  return { events: fight.events };
}
