// Which relics win.

import { RELICS, relicById } from '../../../game/run/descent/content/relics/catalogue';
import type { Measurement } from '../../support/report';
import type { Played } from './play-run';
import { shareOf, sum, winShare } from './runs';

export const FAMILIES = [...new Set(RELICS.map(({ family }) => family))];

/**
 * A longer run holds more relics, so only those that it took out of the first act count. Each run is
 * set against the others of its group, which share a player and a Depth.
 */
export function relicEffects(groups: readonly (readonly Played[])[]): Measurement[] {
  const runs = groups.flatMap((group) => {
    const through = group.filter(({ acts }) => acts > 0);
    return through.map((run) => ({ ...run, edge: Number(run.hasWon) - winShare(through) }));
  });
  const meanEdge = (some: typeof runs) => sum(some.map(({ edge }) => edge)) / some.length;
  return RELICS.map(({ id, name }) => {
    const having = runs.filter(({ earlyRelics }) => earlyRelics.includes(id));
    const value = meanEdge(having) - meanEdge(runs.filter((run) => !having.includes(run)));
    return { name: `Win rate with ${name}`, value, detail: `${having.length} runs` };
  }).sort((a, b) => b.value - a.value);
}

/** Nearly every win holds something of each family, so it belongs to those that it held most of. */
export function familyShares(wins: readonly Played[]): Measurement[] {
  const leadersOf = ({ relics }: Played) => {
    const counts = FAMILIES.map(
      (family) => relics.filter((id) => relicById(id).family === family).length,
    );
    return FAMILIES.filter((_, index) => counts[index] === Math.max(...counts));
  };
  return FAMILIES.map((family) => ({
    name: `Wins led by ${family}`,
    value: shareOf(wins, (run) => leadersOf(run).includes(family)),
    atLeast: 0.01,
    atMost: 0.5,
  }));
}
