import { BASICS } from '../../game/journey/content/basics';
import { strike } from '../../game/journey/content/foes/moves';
import { FORMS, revert, transformInto } from '../../game/journey/content/forms';
import { aro } from '../../game/journey/content/hero';
import { dabble } from '../../game/journey/content/shop';
import { STAGES } from '../../game/journey/content/story/sagas';
import { JOURNEY_SECTION } from '../../game/journey/progress/journey-section';
import { createFight } from '../../game/journey/rules/create-fight';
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

export function runOn(fight) {
  const events = [];
  while (!fight.outcome && !awaited(fight)) events.push(...advance(fight));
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
  const fight = createFight({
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
    fight.random.spread = () => 0;
    for (const fighter of fight.fighters) fighter.intent = null;
  }
  runOn(fight);
  return fight;
}

/** Gives one command, on the first foe unless told otherwise. A refusal is thrown. */
export function order(
  fight,
  techniqueId,
  targetId = fight.fighters.find(({ side }) => side === 'foes').id,
) {
  const answer = command(fight, { techniqueId, targetId });
  if ('refusal' in answer) throw new Error(answer.refusal);
  return answer.events;
}

/** The same, and then all that follows until the next command. */
export function act(fight, techniqueId, targetId) {
  return [...order(fight, techniqueId, targetId), ...runOn(fight)];
}

export const damageIn = (events, id) =>
  events
    .filter(({ fighter, damage }) => fighter === id && damage)
    .reduce((sum, { damage }) => sum + damage, 0);

export const statusesOf = ({ held }) => held.map(({ status }) => status.id);

/** With the first so many stages won. */
export function progressAfter(count, changes = {}) {
  const wins = Object.fromEntries(STAGES.slice(0, count).map(({ id }) => [id, 1]));
  return { ...JOURNEY_SECTION.fresh(), wins, ...changes };
}
