// Where an encounter stands in the story, in the words that the pages use for it.

import { CHAPTERS, encounterById } from '../../../../game/duel/content/story/chapters';
import type { Chapter, Encounter } from '../../../../game/duel/encounter';
import { type Career, isOpen, isWon, nextEncounter } from '../../../../game/duel/progress/career';

export type Standing = 'won' | 'open' | 'locked';

export function numeralOf(chapter: Chapter): string {
  return String(CHAPTERS.indexOf(chapter) + 1).padStart(2, '0');
}

export function chapterOf(encounter: Encounter): Chapter {
  const holds = ({ fights, sideFights }: Chapter) => [...fights, ...sideFights].includes(encounter);
  return CHAPTERS.find(holds) ?? CHAPTERS[0];
}

export function standingOf(career: Career, encounter: Encounter): Standing {
  if (isWon(career, encounter.id)) return 'won';
  return isOpen(career, encounter) ? 'open' : 'locked';
}

export function billingOf(encounter: Encounter): string {
  if (encounter.isBoss) return 'Boss';
  const place = chapterOf(encounter).fights.indexOf(encounter);
  return place < 0 ? 'Side fight' : `Fight ${place + 1}`;
}

export function foeNameOf({ foes: [first, ...rest] }: Encounter): string {
  return rest.length > 0 ? `${first.name} and ${rest.length} more` : first.name;
}

export function lockOf({ after }: Encounter): string {
  const gate = encounterById(after ?? '');
  return `Opens once ${gate ? foeNameOf(gate) : 'an earlier foe'} has fallen.`;
}

/** The fight that a chapter opens on: its first that is not won, or else its boss. */
export function frontOf(career: Career, { fights }: Chapter): Encounter {
  return fights.find(({ id }) => !isWon(career, id)) ?? fights[fights.length - 1];
}

export function frontOfStory(career: Career): Encounter {
  return nextEncounter(career) ?? frontOf(career, CHAPTERS[CHAPTERS.length - 1]);
}
