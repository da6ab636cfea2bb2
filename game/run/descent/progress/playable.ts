// A stored run may name a relic, a foe or an event that another version had and this one has not.

import { findFighter } from '../../content/fighters/roster';
import { isLastAct } from '../content/acts';
import { findFoe, findPair } from '../content/bestiary';
import { EVENTS } from '../content/events/catalogue';
import { isKnownRelic } from '../content/relics/catalogue';
import type { Descent, MapNode, Place } from '../descent';
import { currentNode } from './map';
import { nextAct } from './travel';

const MAP: Place = { kind: 'map' };

function findEvent(eventId: string) {
  return EVENTS.find(({ id }) => id === eventId);
}

function playablePlace(place: Place, node: MapNode | undefined): Place {
  switch (place.kind) {
    case 'reward': {
      const offer = place.offer.filter(isKnownRelic);
      return findFoe(place.foeId) && offer.length > 0 ? { ...place, offer } : MAP;
    }
    case 'shop':
      return { ...place, wares: place.wares.filter(({ relic }) => isKnownRelic(relic)) };
    case 'event': {
      const { gained = [], lost = [], tempered = [] } = place.receipt ?? {};
      const isKnown =
        findEvent(place.eventId) && [gained, lost, tempered].flat().every(isKnownRelic);
      return isKnown ? place : MAP;
    }
    case 'battle': {
      const { trial } = place;
      if (!trial) return node?.foeId ? place : MAP;
      const choice = findEvent(trial.eventId)?.choices.find(({ id }) => id === trial.choiceId);
      return choice?.trial && node?.kind === 'event' ? place : MAP;
    }
    default:
      return place;
  }
}

function canBeFought({ kind, foeId, partnerId }: MapNode): boolean {
  if (kind !== 'battle' && kind !== 'champion' && kind !== 'boss') return foeId === undefined;
  if (partnerId !== undefined) return findPair(foeId, partnerId) !== undefined;
  const foe = findFoe(foeId);
  return foe !== undefined && (foe.boss !== undefined) === (kind === 'boss');
}

/** The run without what cannot be played, or null if that leaves no run. */
export function playable(descent: Descent): Descent | null {
  if (!findFighter(descent.fighterId) || !descent.map.every(canBeFought)) return null;
  const node = currentNode(descent);
  const place = playablePlace(descent.place, node);
  const known = { ...descent, place, relics: descent.relics.filter(isKnownRelic) };
  if (place.kind !== 'map' || node?.next.length !== 0) return known;
  return isLastAct(descent) ? null : nextAct(known);
}
