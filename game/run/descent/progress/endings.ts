import { BOSSES } from '../content/bestiary';
import type { Descent } from '../descent';

export const ENDINGS = ['loose-ends', 'needle', 'whole-cloth'] as const;
export type EndingId = (typeof ENDINGS)[number];

/** So many different foes can hold the edges, as one spared boss can. */
export const FEWEST_HELPERS = 5;

/** How a run that is won ends, by whom it spared. */
export function endingOf({ spared }: Pick<Descent, 'spared'>): EndingId {
  const bosses = BOSSES.filter(({ fighter }) => spared.includes(fighter.id));
  if (bosses.length === BOSSES.length) return 'whole-cloth';
  return bosses.length > 0 || new Set(spared).size >= FEWEST_HELPERS ? 'needle' : 'loose-ends';
}
