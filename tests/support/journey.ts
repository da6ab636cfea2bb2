import { BASICS } from '../../game/journey/content/basics';
import { strike } from '../../game/journey/content/foes/moves';
import { FORMS, revert, transformInto } from '../../game/journey/content/forms';
import { aro } from '../../game/journey/content/hero';
import { dabble } from '../../game/journey/content/shop';
import { STAGES } from '../../game/journey/content/story/sagas';
import { JOURNEY_SECTION } from '../../game/journey/progress/journey-section';
import { createBattle } from '../../game/journey/rules/create-battle';
import { advance, awaited, command } from '../../game/journey/rules/turns';

export const ITEMS = dabble.wares.flatMap(({ technique }) => technique ?? []);
const ROUND = { hp: 1000, ki: 100, power: 100, defence: 0 };

/** It never does anything. */
export const POST = { id: 'post', name: 'Post', techniques: [] };
/** It hits for 100, and prefers the hero. */
export const THUG = {
  id: 'thug',
  name: 'Thug',
  temper: 'hunter',
  techniques: [strike('Thump', 1)],
};
export const FRIEND = { id: 'friend', name: 'Friend', techniques: [] };

export function runOn(battle) {
  const events = [];
  while (!battle.outcome && !awaited(battle)) events.push(...advance(battle));
  return events;
}

/**
 * Everyone has 1,000 health, 100 ki and 100 power, and acts in the order given. The party know all
 * their skills. With `isRolled` unset every roll is average, though foes still choose.
 */
export function skirmish(party = [aro], foes = [POST], { isRolled = false, ...changes } = {}) {
  const extras = [...BASICS, ...ITEMS, ...FORMS.map(transformInto), revert];
  const entrant = (character, index, more) => ({
    character,
    stats: { ...ROUND, speed: 100 - index },
    techniques: [...character.techniques, ...more],
  });
  const battle = createBattle({
    seed: 1,
    party: party.map((each, index) => entrant(each, index, extras)),
    foes: foes.map((each, index) => entrant(each, index + party.length, [])),
    bag: Object.fromEntries(ITEMS.map(({ id }) => [id, 1])),
    startingKi: 1,
    criticalChance: 0,
    damageTaken: 1,
    ...changes,
  });
  if (!isRolled) {
    battle.random.spread = () => 0;
    for (const unit of battle.units) unit.intent = null;
  }
  runOn(battle);
  return battle;
}

/** Gives one command, on the first foe unless told otherwise. A refusal is thrown. */
export function order(
  battle,
  techniqueId,
  targetId = battle.units.find(({ side }) => side === 'foes').id,
) {
  const answer = command(battle, { techniqueId, targetId });
  if ('refusal' in answer) throw new Error(answer.refusal);
  return answer.events;
}

/** The same, and then all that follows until the next command. */
export function act(battle, techniqueId, targetId) {
  return [...order(battle, techniqueId, targetId), ...runOn(battle)];
}

export const damageIn = (events, id) =>
  events
    .filter(({ unit, damage }) => unit === id && damage)
    .reduce((sum, { damage }) => sum + damage, 0);

export const statusesOf = ({ held }) => held.map(({ status }) => status.id);

/** With the first so many stages won. */
export function progressAfter(count, changes = {}) {
  const wins = Object.fromEntries(STAGES.slice(0, count).map(({ id }) => [id, 1]));
  return { ...JOURNEY_SECTION.fresh(), wins, ...changes };
}
