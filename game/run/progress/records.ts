// What meeting patterns, training and shopping do to the save.

import type { AssistName } from '../../core/assists';
import { gainShards } from '../../profile/profile';
import type { Save } from '../../profile/save';
import { PATTERNS } from '../content/fighters/roster';
import {
  type Cosmetic,
  SKINS,
  type Skin,
  TRAILS,
  type Trail,
  type WardrobeSlot,
} from '../content/wardrobe';
import type { Pattern } from '../pattern';
import { changeRun, runOf } from './progress';
import type { Best } from './run-section';

export function recordPatternsMet(save: Save, patterns: readonly Pattern[]): Save {
  const run = runOf(save);
  // Only what Practice offers is listed, but any wave teaches its shift.
  const unmet = patterns.filter(
    (each) => PATTERNS.includes(each) && !run.patternsMet.includes(each.id),
  );
  const shiftsMet = [
    ...new Set([...run.shiftsMet, ...patterns.flatMap(({ shift }) => shift ?? [])]),
  ];
  if (unmet.length === 0 && shiftsMet.length === run.shiftsMet.length) return save;
  return changeRun(save, {
    patternsMet: [...run.patternsMet, ...unmet.map(({ id }) => id)],
    shiftsMet,
  });
}

/** Keeps `value` under `key` if it is higher than the best, or equals it with fewer assists. */
export function recordBest(save: Save, key: string, value: number, assists: AssistName[]): Save {
  const best = bestOf(save, key);
  const isBetter =
    !best || value > best.value || (value === best.value && assists.length < best.assists.length);
  return isBetter
    ? changeRun(save, { bests: { ...runOf(save).bests, [key]: { value, assists } } })
    : save;
}

export function bestOf(save: Save, key: string): Best | undefined {
  return runOf(save).bests[key];
}

/** The keys that records are kept under. */
export const BEST = {
  /** The highest difficulty at which a pattern was dodged without a hit. */
  practice: (patternId: string) => `practice/${patternId}`,
  dailyScore: (date: string) => `daily/${date}`,
  endlessWins: 'endless/wins',
  endlessScore: 'endless/score',
  tutorialScore: 'tutorial',
  fightScore: 'score',
  /** The highest difficulty at which the final boss was beaten. */
  lastShift: 'last-shift',
} as const;

export function owns(save: Save, { id, cost }: Cosmetic): boolean {
  return cost === 0 || runOf(save).owned.includes(id);
}

/** Buys it first if need be. Refuses if it cannot be afforded. */
export function wear(save: Save, slot: WardrobeSlot, item: Cosmetic): Save {
  if (owns(save, item)) return changeRun(save, { [slot]: item.id });
  if (save.profile.shards < item.cost) return save;
  const owned = [...runOf(save).owned, item.id];
  return changeRun(save, { [slot]: item.id, owned }, gainShards(save.profile, -item.cost));
}

export function outfitOf(save: Save): { skin: Skin; trail: Trail } {
  const { skin, trail } = runOf(save);
  return {
    skin: SKINS.find(({ id }) => id === skin) ?? SKINS[0],
    trail: TRAILS.find(({ id }) => id === trail) ?? TRAILS[0],
  };
}

/** The base wave counts as met from the start. */
export function patternsMet(save: Save): Pattern[] {
  return PATTERNS.filter(({ id }, index) => index === 0 || runOf(save).patternsMet.includes(id));
}
