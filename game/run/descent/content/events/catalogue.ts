import type { ActId } from '../../act';
import type { MapEvent, Omen } from '../../map-event';
import { addShield } from '../../rules/relic-kit';
import { bellows } from './bellows';
import { chorister } from './chorister';
import { toll } from './toll';
import { well } from './well';

export const EVENTS_OF: Record<ActId, readonly MapEvent[]> = {
  ossuary: [well, chorister, bellows, toll],
  playground: [well, chorister, bellows, toll],
  seam: [well, chorister, bellows, toll],
};

export const EVENTS: readonly MapEvent[] = [...new Set(Object.values(EVENTS_OF).flat())];

export function eventById(id: string): MapEvent {
  const event = EVENTS.find((each) => each.id === id);
  if (!event) throw new RangeError(`There is no event with the id "${id}"`);
  return event;
}

export const TRIALS = EVENTS.flatMap(({ choices }) => choices.flatMap(({ trial }) => trial ?? []));

/** By act, and then by mark. */
export const OMENS: Record<ActId, Partial<Record<string, Omen>>> = {
  ossuary: {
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
  },
  playground: {},
  seam: {},
};
