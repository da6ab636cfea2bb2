import { actOf } from '../content/acts';
import { EVENTS_OF, eventById } from '../content/events/catalogue';
import { OMENS } from '../content/events/omens';
import { isCurse } from '../content/relics/catalogue';
import type { Descent, HeldRelic, PlaceOf, Receipt } from '../descent';
import type { EventChoice, MapEvent, Omen, Outcome } from '../map-event';
import {
  changeHp,
  drawRelics,
  found,
  gainRelics,
  loseRelic,
  rollFor,
  temper,
  temperable,
} from './inventory';

/** An act's events, in the order in which any route meets them. */
export function eventOrder({ seed, act }: Pick<Descent, 'seed' | 'act'>): MapEvent[] {
  return rollFor({ seed, act, path: [] }, 'events').sample(EVENTS_OF[actOf({ act }).id], Infinity);
}

export function beginEvent(descent: Descent): Descent {
  const order = eventOrder(descent);
  const { id } = order.find((event) => !descent.eventsMet.includes(event.id)) ?? order[0];
  const place = { kind: 'event', eventId: id, receipt: null } as const;
  return { ...descent, eventsMet: [...descent.eventsMet, id], place };
}

export function choicesAt(descent: Descent, eventId: string): EventChoice[] {
  return eventById(eventId).choices.filter(({ isShown }) => isShown?.(descent) ?? true);
}

export function omenOf(descent: Descent, { mark = '' }: Outcome): Omen | undefined {
  return OMENS[actOf(descent).id][mark];
}

/** The relics that an outcome would take away. */
export function forfeitsOf({ relics }: Descent, { losesRelic, liftsCurse }: Outcome): HeldRelic[] {
  if (liftsCurse) return relics.filter(isCurse).slice(0, 1);
  return losesRelic ? relics.slice(-1) : [];
}

/** Of those that can be taken, the one that a player who only confirms will regret least. */
export function safestChoice(descent: Descent, eventId: string): EventChoice | undefined {
  const risk = ({ trial, outcome }: EventChoice) =>
    [outcome.sparks, outcome.hp, outcome.maxHp].filter((change = 0) => change < 0).length +
    (outcome.relicId || forfeitsOf(descent, outcome).length > 0 ? 2 : 0) +
    (outcome.isMisdeed || omenOf(descent, outcome)?.hasPrice ? 1.5 : 0) +
    (trial ? 4 : 0);
  return choicesAt(descent, eventId)
    .filter(({ obstacle }) => !obstacle?.(descent))
    .sort((a, b) => risk(a) - risk(b))[0];
}

export function findChoice(eventId: string, choiceId: string): EventChoice | undefined {
  return eventById(eventId).choices.find(({ id }) => id === choiceId);
}

export function outcomeOf(choice: EventChoice, hasFailed: boolean): Outcome {
  return hasFailed && choice.trial ? choice.trial.failure : choice.outcome;
}

/** Applies what a choice leads to, and leaves the run at the event, with a receipt. */
export function settleEvent(
  before: Descent,
  eventId: string,
  choice: EventChoice,
  hasFailed: boolean,
): Descent {
  const outcome = outcomeOf(choice, hasFailed);
  const lost = forfeitsOf(before, outcome);
  const marks = before.marks.filter((mark) => mark !== outcome.clearsMark);
  const gained = [
    ...(outcome.relicId ? [found(outcome.relicId)] : []),
    ...drawRelics(before, rollFor(before, 'outcome'), outcome.randomRelics ?? 0, 0),
  ];
  const tempered = temperable(before).slice(0, outcome.tempers ?? 0);
  let after: Descent = {
    ...gainRelics(before, gained),
    maxHp: before.maxHp + (outcome.maxHp ?? 0),
    sparks: before.sparks + (outcome.sparks ?? 0),
    marks: outcome.mark ? [...marks, outcome.mark] : marks,
  };
  after = changeHp(after, outcome.hp ?? 0);
  for (const { id } of lost) after = loseRelic(after, id);
  for (const { id } of tempered) after = temper(after, id);
  const receipt: Receipt = {
    choiceId: choice.id,
    hasFailed,
    hp: after.hp - before.hp,
    maxHp: after.maxHp - before.maxHp,
    sparks: after.sparks - before.sparks,
    gained,
    lost,
    tempered: tempered.map((held) => ({ ...held, isTempered: true })),
  };
  return { ...after, place: { kind: 'event', eventId, receipt } };
}

/** What a battle takes from outside the run as it is entered. */
export type Entry = Pick<PlaceOf<'battle'>, 'assists' | 'newShifts'>;

export function chooseAtEvent(descent: Descent, choiceId: string, entry: Entry): Descent {
  const { place } = descent;
  if (place.kind !== 'event' || place.receipt) return descent;
  const { eventId } = place;
  const choice = choicesAt(descent, eventId).find(({ id }) => id === choiceId);
  if (!choice || choice.obstacle?.(descent)) return descent;
  if (!choice.trial) return settleEvent(descent, eventId, choice, false);
  const trial = { eventId, choiceId };
  return { ...descent, place: { kind: 'battle', ...entry, trial, checkpoint: null } };
}
