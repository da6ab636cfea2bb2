import type { ActId } from '../../act';
import type { MapEvent } from '../../map-event';
import { bellows } from './ossuary/bellows';
import { chorister } from './ossuary/chorister';
import { toll } from './ossuary/toll';
import { well } from './ossuary/well';
import { lostProperty } from './playground/lost-property';
import { party } from './playground/party';
import { seeSaw } from './playground/see-saw';
import { seeker } from './playground/seeker';
import { buttonJar } from './seam/button-jar';
import { looseThread } from './seam/loose-thread';
import { patch } from './seam/patch';
import { patternBook } from './seam/pattern-book';

export { OMENS } from './omens';

export const EVENTS_OF: Record<ActId, readonly MapEvent[]> = {
  ossuary: [well, chorister, bellows, toll],
  playground: [lostProperty, seeSaw, seeker, party],
  seam: [buttonJar, looseThread, patternBook, patch],
};

export const EVENTS: readonly MapEvent[] = Object.values(EVENTS_OF).flat();

export function eventById(id: string): MapEvent {
  const event = EVENTS.find((each) => each.id === id);
  if (!event) throw new RangeError(`There is no event with the id "${id}"`);
  return event;
}

export const TRIALS = EVENTS.flatMap(({ choices }) => choices.flatMap(({ trial }) => trial ?? []));
