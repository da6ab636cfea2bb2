import { Random } from '../../core/random';
import { Opponent } from '../bots/opponent';
import { encounterById } from '../content/story/chapters';
import type { Encounter } from '../encounter';
import { type Fight, type FightSetup, ROUND_TICKS } from '../fight';
import { createDuellist } from '../rules/duellist';
import { kitOf } from '../rules/kit';

export function createFight(
  setup: FightSetup,
  encounter: Encounter | undefined = encounterById(setup.encounterId),
): Fight {
  if (!encounter) throw new RangeError(`There is no encounter called "${setup.encounterId}"`);
  const random = new Random(setup.seed);
  const [foe] = encounter.foes;
  return {
    setup,
    encounter,
    random,
    tick: 0,
    phase: 'intro',
    phaseTick: 0,
    round: 0,
    rounds: [0, 0],
    clock: ROUND_TICKS,
    hitStop: 0,
    duellists: [
      createDuellist(0, kitOf('You', setup.player)),
      createDuellist(1, kitOf(foe.name, foe)),
    ],
    opponent: new Opponent(random.seed(), foe.skill),
    flights: [],
    outcome: null,
    events: [],
  };
}

/** The state as plain data, for hashing and for bots that watch from outside. */
export function summarise({
  tick,
  phase,
  round,
  rounds,
  clock,
  outcome,
  random,
  duellists,
  flights,
}: Fight) {
  return {
    tick,
    phase,
    round,
    rounds,
    clock,
    outcome,
    random: random.state,
    flights: flights.map(({ x, y, age }) => ({ x, y, age })),
    duellists: duellists.map(({ x, facing, health, energy, droppedAt, action }) => ({
      x,
      facing,
      health,
      energy,
      droppedAt,
      action: action.kind === 'attack' ? action.technique.name : action.kind,
      tick: action.tick,
    })),
  };
}
