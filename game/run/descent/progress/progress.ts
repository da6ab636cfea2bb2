// What the Descent does to the save. Each function returns a new save, or the same one if it refuses.

import type { RuleAssists } from '../../../core/assists';
import { addCounts, gainShards, gainXp } from '../../../profile/profile';
import { readSection, type Save } from '../../../profile/save';
import type { Checkpoint } from '../../checkpoint';
import { fighterById } from '../../content/fighters/roster';
import type { Fighter } from '../../fighter';
import { SOUL_SHIFTS } from '../../pattern';
import { runOf } from '../../progress/progress';
import { dueUnlocks, grantUnlocks } from '../../progress/unlocks';
import { MAX_DEPTH } from '../act';
import { LOCKED_RELICS } from '../content/relics/locked';
import type { Descent, PlaceOf, Recipe } from '../descent';
import type { Meeting } from '../foe';
import { isWin } from '../past-run';
import { talkAfter } from './camp-talk';
import { HISTORY_LIMIT, pastRunOf, sightings, union } from './codex';
import { DESCENT_SECTION, type DescentProgress } from './descent-section';
import { endingOf } from './endings';
import type { Entry } from './events';
import { novelSeed } from './novelty';
import { playable } from './playable';
import { strayFor } from './strays';
import { createDescent, nodesEntered } from './travel';

/** What a run pays: for each node that it reached, for each foe that it overcame, and for a win. */
const PAY = {
  xp: { node: 6, foe: 24, win: 120 },
  shards: { node: 2, foe: 10, win: 60 },
  /** Each Depth adds this share. */
  perDepth: 0.1,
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

/** Those that Shards have yet to add to the pool. */
export function lockedRelicsOf(save: Save) {
  return LOCKED_RELICS.filter(({ id }) => !progressOf(save).unlockedRelics.includes(id));
}

export function unlockRelic(save: Save, relicId: string): Save {
  const locked = lockedRelicsOf(save).find(({ id }) => id === relicId);
  if (!locked || locked.shards > save.profile.shards) return save;
  const { unlockedRelics, relicsSeen } = progressOf(save);
  return changeProgress(
    { ...save, profile: gainShards(save.profile, -locked.shards) },
    { unlockedRelics: [...unlockedRelics, relicId], relicsSeen: union(relicsSeen, [relicId]) },
  );
}

export function chooseDepth(save: Save, depth: number): Save {
  const isOpen = Number.isInteger(depth) && depth >= 0 && depth <= progressOf(save).openDepth;
  return isOpen ? changeProgress(save, { lastDepth: depth }) : save;
}

/** From a typed or a daily seed, whose recipe may name any Depth and any pool. */
export function beginSeeded(
  save: Save,
  fighter: Fighter,
  recipe: Recipe,
  origin: Descent['origin'],
): Save {
  const place = descentOf(save)?.place;
  if (place && place.kind !== 'result') return save;
  const current = createDescent(fighter, recipe, origin);
  return changeProgress(save, { current, lastFighterId: fighter.id, wasSuggested: true });
}

/** At the Depth that was last chosen, with the player's own pool. `chance` is any random number. */
export function beginDescent(save: Save, fighter: Fighter, chance: number): Save {
  const progress = progressOf(save);
  const depth = Math.min(progress.lastDepth, progress.openDepth);
  const seed = novelSeed(progress, { seed: chance, depth, fighterId: fighter.id });
  const lockedRelics = lockedRelicsOf(save).map(({ id }) => id);
  const strayId = strayFor(progress, seed)?.id;
  return beginSeeded(save, fighter, { seed, depth, lockedRelics, strayId }, 'fresh');
}

/** From a result, with the same fighter. If that run opened a Depth, this one goes down to it. */
export function descendAgain(save: Save, chance: number): Save {
  const descent = descentOf(save);
  if (descent?.place.kind !== 'result') return save;
  const { openedDepth } = descent.place;
  const chosen = openedDepth ? chooseDepth(save, openedDepth) : save;
  return beginDescent(chosen, fighterById(descent.fighterId), chance);
}

/** Once its result has been seen. */
export function closeDescent(save: Save): Save {
  return descentOf(save)?.place.kind === 'result' ? changeProgress(save, { current: null }) : save;
}

/** It will not be new again. */
export function hearLine(save: Save, lineId: string): Save {
  const { linesHeard } = progressOf(save);
  if (linesHeard.includes(lineId)) return save;
  return changeProgress(save, { linesHeard: [...linesHeard, lineId] });
}

function payFor(descent: Descent, hasWon: boolean): number[] {
  const foes = descent.felled.length + descent.spared.length;
  return [PAY.xp, PAY.shards].map((pay) => {
    const plain = pay.node * nodesEntered(descent) + pay.foe * foes + pay.win * Number(hasWon);
    return Math.round(plain * (1 + PAY.perDepth * descent.depth));
  });
}

/** A typed seed may go deeper than is open, but its win then opens nothing. */
function depthOpenedBy({ depth }: Descent, { openDepth }: DescentProgress): number | undefined {
  return depth === openDepth && depth < MAX_DEPTH ? depth + 1 : undefined;
}

function closeBooks(save: Save, descent: Descent, result: PlaceOf<'result'>): Save {
  const before = progressOf(save);
  const hasWon = isWin(result);
  const [xp, shards] = payFor(descent, hasWon);
  const paid = gainShards(gainXp(save.profile, xp), shards);
  const unlocked = dueUnlocks(paid).map(({ id }) => id);
  const gain = { xp, shards, levels: paid.level - save.profile.level, unlocked };
  const openedDepth = hasWon ? depthOpenedBy(descent, before) : undefined;
  const run = pastRunOf(descent, result, addCounts(before.runs, 1));
  const after: DescentProgress = {
    ...before,
    current: { ...descent, place: { ...result, gain, ...(openedDepth && { openedDepth }) } },
    runs: run.number,
    wins: addCounts(before.wins, Number(hasWon)),
    deepest: Math.max(before.deepest, nodesEntered(descent)),
    openDepth: openedDepth ?? before.openDepth,
    endingsSeen: union(before.endingsSeen, hasWon ? [endingOf(descent)] : []),
    history: [run, ...before.history].slice(0, HISTORY_LIMIT),
  };
  // A run that is given up at the gate moves no story on.
  const talk = nodesEntered(descent) > 0 ? talkAfter(run, after) : before.talk;
  return changeProgress({ ...save, profile: grantUnlocks(paid) }, { ...after, talk });
}

/** A run that ends is paid in the same change, so that quitting neither loses nor doubles it. */
export function changeDescent(save: Save, change: (descent: Descent) => Descent): Save {
  const before = descentOf(save);
  const current = before && change(before);
  if (!before || !current || current === before) return save;
  const changed = changeProgress(save, {
    current,
    ...sightings(progressOf(save), before, current),
  });
  return current.place.kind === 'result' ? closeBooks(changed, current, current.place) : changed;
}

export function withCheckpoint(descent: Descent, checkpoint: Checkpoint | null): Descent {
  const { place } = descent;
  return place.kind === 'battle' ? { ...descent, place: { ...place, checkpoint } } : descent;
}
