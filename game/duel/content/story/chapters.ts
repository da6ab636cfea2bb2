import type { Chapter, Matchup } from '../../matchup';
import { NAVE } from './nave';
import { ORRERY } from './orrery';
import { STAIR } from './stair';

export const CHAPTERS: readonly Chapter[] = [NAVE, STAIR, ORRERY];

export const MATCHUPS: readonly Matchup[] = CHAPTERS.flatMap(({ fights, sideFights }) => [
  ...fights,
  ...sideFights,
]);

export function matchupById(id: string): Matchup | undefined {
  return MATCHUPS.find((matchup) => matchup.id === id);
}
