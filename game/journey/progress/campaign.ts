// What the story has opened so far. All of it follows from the stages that have been won.

import { readSection, type Save } from '../../profile/save';
import type { Ally } from '../character';
import { STAGES } from '../content/story/sagas';
import type { Form } from '../effect';
import type { Stage } from '../stage';
import { JOURNEY_SECTION, type Progress } from './journey-section';

const TEAM_SIZE = 2;

/** A change that was made, or why it was not. */
export type Change = { readonly progress: Progress } | { readonly refusal: string };

export function progressOf(save: Save): Progress {
  return readSection(save, JOURNEY_SECTION);
}

export function withProgress(save: Save, progress: Progress): Save {
  return { ...save, [JOURNEY_SECTION.key]: progress };
}

export function isCleared({ wins }: Progress, { id }: Stage): boolean {
  return (wins[id] ?? 0) > 0;
}

/** How many stages have been won, in order from the first. */
export function clearedCount(progress: Progress): number {
  const next = STAGES.findIndex((stage) => !isCleared(progress, stage));
  return next < 0 ? STAGES.length : next;
}

export function isOpen(progress: Progress, stage: Stage): boolean {
  return STAGES.indexOf(stage) <= clearedCount(progress);
}

function cleared(progress: Progress): Stage[] {
  return STAGES.slice(0, clearedCount(progress));
}

export function alliesOf(progress: Progress): Ally[] {
  return cleared(progress).flatMap(({ ally }) => ally ?? []);
}

export function formsOf(progress: Progress): Form[] {
  return cleared(progress).flatMap(({ form }) => form ?? []);
}

export function stonesOf(progress: Progress): number {
  return cleared(progress).filter(({ hasStone }) => hasStone).length;
}

/** Those who were chosen, and then whoever joined first, until the places are full. */
export function teamOf(progress: Progress): Ally[] {
  const joined = alliesOf(progress);
  const chosen = progress.team.flatMap((id) => joined.find((ally) => ally.id === id) ?? []);
  return [...new Set([...chosen, ...joined])].slice(0, TEAM_SIZE);
}

/** Someone who is in the team already changes places. */
export function field(progress: Progress, ally: Ally, place: number): Change {
  if (!alliesOf(progress).includes(ally)) return { refusal: `${ally.name} has not joined yet` };
  const team = teamOf(progress);
  const replaced = team[place];
  if (!replaced) return { refusal: 'There is no such place in the team' };
  const swap = (each: Ally) => (each === replaced ? ally : each === ally ? replaced : each);
  return { progress: { ...progress, team: team.map((each) => swap(each).id) } };
}

export function toggleAuto(progress: Progress, allyId: string): Progress {
  const others = progress.auto.filter((id) => id !== allyId);
  return { ...progress, auto: progress.auto.includes(allyId) ? others : [...others, allyId] };
}
