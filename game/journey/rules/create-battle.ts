import { Random } from '../../core/random';
import type { Battle, Side, Unit } from '../battle';
import type { Character, Stats } from '../character';
import type { Technique } from '../technique';
import { effectsOf } from './holding';
import { settleIntents } from './intents';

export interface Entrant {
  readonly character: Character;
  readonly stats: Stats;
  readonly techniques: readonly Technique[];
}

export interface BattleSetup {
  readonly seed: number;
  /** The hero is first. */
  readonly party: readonly Entrant[];
  readonly foes: readonly Entrant[];
  readonly bag: Battle['bag'];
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

export function createBattle(setup: BattleSetup): Battle {
  const { party, foes, bag, startingKi, criticalChance, damageTaken } = setup;
  const unitsOf = (entrants: readonly Entrant[], side: Side, firstId: number) =>
    entrants.map(
      (entrant, index): Unit => ({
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
  const units = [...unitsOf(party, 'party', 0), ...unitsOf(foes, 'foes', party.length)];
  const battle: Battle = {
    units,
    damageTaken,
    criticalChance,
    random: new Random(setup.seed),
    queue: [...units].sort((a, b) => b.stats.speed - a.stats.speed).map(({ id }) => id),
    phase: 'opening',
    bag,
    outcome: null,
    events: [],
  };
  for (const unit of units) for (const effect of effectsOf(unit)) effect.onBattle?.(battle, unit);
  settleIntents(battle);
  return battle;
}

/** A copy that can be played on, or kept as it is. It knows nothing of the rolls to come. */
export function imagine(battle: Battle): Battle {
  return { ...battle, units: battle.units.map((unit) => ({ ...unit })), random: null, events: [] };
}
