// What a run leaves in the codex, as it goes and when it ends.

import { addCounts } from '../../../profile/profile';
import type { Descent, Place, PlaceOf } from '../descent';
import type { Meeting } from '../foe';
import type { PastRun } from '../past-run';
import type { DescentProgress } from './descent-section';
import { codeOf } from './seed-code';

export const HISTORY_LIMIT = 50;

const NO_MEETINGS = { spared: 0, felled: 0, fellTo: 0 };

export function union(known: readonly string[], more: readonly string[]): string[] {
  return [...new Set([...known, ...more])];
}

export function tallyOf({ tallies }: DescentProgress, foeId: string): Record<Meeting, number> {
  return tallies[foeId] ?? NO_MEETINGS;
}

function meetingsBetween(before: Descent, after: Descent): [string, Meeting][] {
  const { place } = after;
  const since = (list: 'spared' | 'felled') =>
    after[list].slice(before[list].length).map((id): [string, Meeting] => [id, list]);
  const killerId = place.kind === 'result' && place.killer?.foeId;
  const falls: [string, Meeting][] = killerId ? [[killerId, 'fellTo']] : [];
  return [...since('spared'), ...since('felled'), ...falls];
}

function relicsShown(place: Place) {
  if (place.kind === 'shop') return place.wares.map(({ relic }) => relic);
  return place.kind === 'reward' ? place.offer : [];
}

/** All that has been met on the way from `before` to `after`. */
export function sightings(progress: DescentProgress, before: Descent, after: Descent) {
  const met = meetingsBetween(before, after);
  const tallies = met.map(([id, meeting]) => {
    const tally = tallyOf(progress, id);
    return [id, { ...tally, [meeting]: addCounts(tally[meeting], 1) }] as const;
  });
  const relics = [...after.relics, ...relicsShown(after.place)].map(({ id }) => id);
  return {
    meetings: { ...progress.meetings, ...Object.fromEntries(met) },
    tallies: { ...progress.tallies, ...Object.fromEntries(tallies) },
    relicsSeen: union(progress.relicsSeen, relics),
    wavesMet: union(progress.wavesMet, after.wavesMet),
    eventsMet: union(progress.eventsMet, after.eventsMet),
  };
}

export function pastRunOf(
  descent: Descent,
  { ending, killer }: PlaceOf<'result'>,
  number: number,
): PastRun {
  const { origin, depth, fighterId, act, path, relics, spared, felled, assists } = descent;
  const where = { code: codeOf(descent), origin, depth, act, floor: path.length };
  return { number, ...where, fighterId, ending, killer, relics, spared, felled, assists };
}
