// Which relics win.

import { RELICS, relicById } from '../../../game/run/descent/content/relics/catalogue';
import type { Family } from '../../../game/run/descent/relic';
import type { Measurement } from '../../support/report';
import type { Played } from './play-run';
import { jobsOf, playJobs, shareOf, sum, winShare } from './runs';

const DEVOTED_RUNS = 34;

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
function isLedBy(family: Family, { relics }: Played): boolean {
  const countOf = (each: Family) => relics.filter((id) => relicById(id).family === each).length;
  return countOf(family) === Math.max(...FAMILIES.map(countOf));
}

export function familyShares(wins: readonly Played[]): Measurement[] {
  return FAMILIES.map((family) => ({
    name: `Wins led by ${family}`,
    value: shareOf(wins, (run) => isLedBy(family, run)),
    atMost: 0.5,
  }));
}

/** Whether each family can win, in the hands of a 250 ms player who takes it whenever it can. */
export async function measureDevotees(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const favours of FAMILIES) {
    const style = { reactionSeconds: 0.25, favours };
    const runs = await playJobs(jobsOf(DEVOTED_RUNS, () => ({ style })));
    const value = shareOf(runs, (run) => run.hasWon && isLedBy(favours, run));
    measurements.push({ name: `Wins with ${favours}, if set on it`, value, atLeast: 0.01 });
  }
  return measurements;
}
