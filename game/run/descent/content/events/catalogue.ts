import type { Effect } from '../../../effect';
import type { Battle } from '../../battle';
import type { MapEvent } from '../../map-event';
import { addShield } from '../../rules/relic-kit';
import { bellows } from './bellows';
import { chorister } from './chorister';
import { toll } from './toll';
import { well } from './well';

export const EVENTS: readonly MapEvent[] = [well, chorister, bellows, toll];

export function eventById(id: string): MapEvent {
  const event = EVENTS.find((each) => each.id === id);
  if (!event) throw new RangeError(`There is no event with the id "${id}"`);
  return event;
}

export const TRIALS = EVENTS.flatMap(({ choices }) => choices.flatMap(({ trial }) => trial ?? []));

/** What the marks that events leave do to the boss's battle. */
export const OMENS: Partial<Record<string, Effect<Battle> & { readonly line: string }>> = {
  winded: {
    line: 'The Organist’s bullets will fly slower.',
    tuning: () => ({ bulletSpeedScale: 0.85 }),
  },
  stoked: {
    line: 'The Organist’s bullets will fly faster.',
    tuning: () => ({ bulletSpeedScale: 1.1 }),
  },
  sung: {
    line: 'You will have a shield for each of the Organist’s phases.',
    onWaveStart(battle) {
      if (battle.state.turn === battle.state.phaseTurn + 1) addShield(battle);
    },
  },
};
