import type { Chapter, Encounter } from '../../encounter';
import { NAVE } from './nave';
import { ORRERY } from './orrery';
import { STAIR } from './stair';

export const CHAPTERS: readonly Chapter[] = [NAVE, STAIR, ORRERY];

export const ENCOUNTERS: readonly Encounter[] = CHAPTERS.flatMap(({ fights, sideFights }) => [
  ...fights,
  ...sideFights,
]);

export function encounterById(id: string): Encounter | undefined {
  return ENCOUNTERS.find((encounter) => encounter.id === id);
}
