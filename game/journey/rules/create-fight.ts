import { Random } from '../../core/random';
import type { Character, Stats } from '../character';
import type { Fight, Fighter, Side } from '../fight';
import type { Technique } from '../technique';
import { effectsOf } from './holding';
import { settleIntents } from './intents';

export interface Entrant {
  readonly character: Character;
  readonly stats: Stats;
  readonly techniques: readonly Technique[];
}

export interface FightSetup {
  readonly seed: number;
  /** The hero is first. */
  readonly party: readonly Entrant[];
  readonly foes: readonly Entrant[];
  readonly bag: Fight['bag'];
  /** The share of their ki that the party begin with. */
  readonly startingKi: number;
  readonly criticalChance: number;
  readonly damageTaken: number;
}

const LETTERS = 'ABCD';

function nameAmong(entrants: readonly Entrant[], index: number): string {
  const { character } = entrants[index];
  const alike = [...entrants.keys()].filter((each) => entrants[each].character === character);
  return alike.length > 1 ? `${character.name} ${LETTERS[alike.indexOf(index)]}` : character.name;
}

export function createFight(setup: FightSetup): Fight {
  const { party, foes, bag, startingKi, criticalChance, damageTaken } = setup;
  const fightersOf = (entrants: readonly Entrant[], side: Side, firstId: number) =>
    entrants.map(
      (entrant, index): Fighter => ({
        id: firstId + index,
        side,
        character: entrant.character,
        name: nameAmong(entrants, index),
        stats: entrant.stats,
        techniques: entrant.techniques,
        hp: entrant.stats.hp,
        ki: Math.round(entrant.stats.ki * startingKi),
        held: [],
        form: null,
        intent: null,
        last: null,
        turn: 0,
        readyOn: {},
      }),
    );
  const fighters = [...fightersOf(party, 'party', 0), ...fightersOf(foes, 'foes', party.length)];
  const fight: Fight = {
    fighters,
    damageTaken,
    criticalChance,
    random: new Random(setup.seed),
    queue: [...fighters].sort((a, b) => b.stats.speed - a.stats.speed).map(({ id }) => id),
    phase: 'opening',
    bag,
    outcome: null,
    events: [],
  };
  for (const fighter of fighters)
    for (const effect of effectsOf(fighter)) effect.onFight?.(fight, fighter);
  settleIntents(fight);
  return fight;
}

/** A copy that can be played on, or kept as it is. It knows nothing of the rolls to come. */
export function forecastCopy(fight: Fight): Fight {
  return {
    ...fight,
    fighters: fight.fighters.map((fighter) => ({ ...fighter })),
    random: null,
    events: [],
  };
}
