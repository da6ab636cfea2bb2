// Where a matchup stands in the story, in the words that the pages use for it.

import { CHAPTERS, matchupById } from '../../../../game/duel/content/story/chapters';
import type { Chapter, Matchup } from '../../../../game/duel/matchup';
import { type Career, isOpen, isWon, nextMatchup } from '../../../../game/duel/progress/career';

export type Standing = 'won' | 'open' | 'locked';

export function numeralOf(chapter: Chapter): string {
  return String(CHAPTERS.indexOf(chapter) + 1).padStart(2, '0');
}

export function chapterOf(matchup: Matchup): Chapter {
  const holds = ({ fights, sideFights }: Chapter) => [...fights, ...sideFights].includes(matchup);
  return CHAPTERS.find(holds) ?? CHAPTERS[0];
}

export function standingOf(career: Career, matchup: Matchup): Standing {
  if (isWon(career, matchup.id)) return 'won';
  return isOpen(career, matchup) ? 'open' : 'locked';
}

export function billingOf(matchup: Matchup): string {
  if (matchup.isBoss) return 'Boss';
  const place = chapterOf(matchup).fights.indexOf(matchup);
  return place < 0 ? 'Side fight' : `Fight ${place + 1}`;
}

export function foeNameOf({ foes: [first, ...rest] }: Matchup): string {
  return rest.length > 0 ? `${first.name} and ${rest.length} more` : first.name;
}

export function lockOf({ after }: Matchup): string {
  const gate = matchupById(after ?? '');
  return `Opens once ${gate ? foeNameOf(gate) : 'an earlier foe'} has fallen.`;
}

/** The fight that a chapter opens on: its first that is not won, or else its boss. */
export function frontOf(career: Career, { fights }: Chapter): Matchup {
  return fights.find(({ id }) => !isWon(career, id)) ?? fights[fights.length - 1];
}

export function frontOfStory(career: Career): Matchup {
  return nextMatchup(career) ?? frontOf(career, CHAPTERS[CHAPTERS.length - 1]);
}
