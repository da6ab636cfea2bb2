// What the Descent does to the save. Each function returns a new save, or the same one if it refuses.

import type { RuleAssists } from '../../../core/assists';
import { addCounts, gainShards, gainXp } from '../../../profile/profile';
import { readSection, type Save } from '../../../profile/save';
import type { Checkpoint } from '../../checkpoint';
import type { Fighter } from '../../fighter';
import { SOUL_SHIFTS } from '../../pattern';
import { runOf } from '../../progress/progress';
import { dueUnlocks, grantUnlocks } from '../../progress/unlocks';
import type { Descent, PlaceOf } from '../descent';
import type { Meeting } from '../foe';
import { DESCENT_SECTION, type DescentProgress } from './descent-section';
import type { Entry } from './events';
import { playable } from './playable';
import { createDescent } from './travel';

/** What a run pays: for each node that it reached, for each foe that it overcame, and for a win. */
const PAY = {
  xp: { node: 6, foe: 24, win: 120 },
  shards: { node: 2, foe: 10, win: 60 },
} as const;
const MEETINGS: readonly Meeting[] = ['spared', 'felled', 'fellTo'];

export function progressOf(save: Save): DescentProgress {
  return readSection(save, DESCENT_SECTION);
}

export function changeProgress(save: Save, changes: Partial<DescentProgress>): Save {
  return { ...save, [DESCENT_SECTION.key]: { ...progressOf(save), ...changes } };
}

/** The run that is under way, as far as this version can play it. */
export function descentOf(save: Save): Descent | null {
  const { current } = progressOf(save);
  return current && playable(current);
}

export function lastMeeting(save: Save, foeId: string): Meeting | undefined {
  return MEETINGS.find((meeting) => meeting === progressOf(save).meetings[foeId]);
}

export function entryFor(save: Save, assists: RuleAssists): Entry {
  return {
    assists,
    newShifts: SOUL_SHIFTS.filter((shift) => !runOf(save).shiftsMet.includes(shift)),
  };
}

export function beginDescent(save: Save, fighter: Fighter, seed: number): Save {
  const place = descentOf(save)?.place;
  if (place && place.kind !== 'result') return save;
  const current = createDescent(fighter, seed);
  return changeProgress(save, { current, lastFighterId: fighter.id, wasSuggested: true });
}

/** Once its result has been seen. */
export function closeDescent(save: Save): Save {
  return descentOf(save)?.place.kind === 'result' ? changeProgress(save, { current: null }) : save;
}

export function isWin({ ending }: PlaceOf<'result'>): boolean {
  return ending === 'felled' || ending === 'spared';
}

function payOut(save: Save, descent: Descent, result: PlaceOf<'result'>): Save {
  const { runs, wins, deepest } = progressOf(save);
  const win = Number(isWin(result));
  const foes = descent.felled.length + descent.spared.length;
  const [xp, shards] = [PAY.xp, PAY.shards].map(
    (pay) => pay.node * descent.path.length + pay.foe * foes + pay.win * win,
  );
  const paid = gainShards(gainXp(save.profile, xp), shards);
  const unlocked = dueUnlocks(paid).map(({ id }) => id);
  const gain = { xp, shards, levels: paid.level - save.profile.level, unlocked };
  return changeProgress(
    { ...save, profile: grantUnlocks(paid) },
    {
      current: { ...descent, place: { ...result, gain } },
      runs: addCounts(runs, 1),
      wins: addCounts(wins, win),
      deepest: Math.max(deepest, descent.path.length),
    },
  );
}

function meetingsBetween(before: Descent, after: Descent): Record<string, Meeting> {
  const { place } = after;
  const since = (list: 'spared' | 'felled') =>
    after[list].slice(before[list].length).map((id) => [id, list]);
  const killerId = place.kind === 'result' && place.killer?.foeId;
  return Object.fromEntries([
    ...since('spared'),
    ...since('felled'),
    ...(killerId ? [[killerId, 'fellTo']] : []),
  ]);
}

/** A run that ends is paid in the same change, so that quitting neither loses nor doubles it. */
export function changeDescent(save: Save, change: (descent: Descent) => Descent): Save {
  const before = descentOf(save);
  const current = before && change(before);
  if (!before || !current || current === before) return save;
  const meetings = { ...progressOf(save).meetings, ...meetingsBetween(before, current) };
  const changed = changeProgress(save, { current, meetings });
  return current.place.kind === 'result' ? payOut(changed, current, current.place) : changed;
}

export function withCheckpoint(descent: Descent, checkpoint: Checkpoint | null): Descent {
  const { place } = descent;
  return place.kind === 'battle' ? { ...descent, place: { ...place, checkpoint } } : descent;
}
