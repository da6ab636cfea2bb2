// A fresh run takes, of a few seeds, the one that has most in it that the player has yet to meet.

import { Random } from '../../../core/random';
import { ACTS } from '../content/acts';
import { foeAt } from '../content/forms';
import type { Descent, MapNode } from '../descent';
import type { DescentProgress } from './descent-section';
import { eventOrder } from './events';
import { routesOf } from './map';
import { mapOf } from './travel';

const CANDIDATES = 24;
/** Of an act's first event, in unmet waves. */
const EVENT_WORTH = 10;
/** The share of runs that get from one act into the next, roughly. */
const SURVIVAL = 0.7;

type Start = Pick<Descent, 'seed' | 'depth' | 'fighterId'>;

export function unmetWaves({ wavesMet }: DescentProgress, node: MapNode): number {
  if (!node.foeId) return 0;
  const { fighter, waves = [] } = foeAt(node.foeId, node);
  const unmet = [...fighter.asEnemy.patterns, ...waves].filter(({ id }) => !wavesMet.includes(id));
  return unmet.length;
}

function noveltyOf(progress: DescentProgress, start: Start): number {
  return ACTS.reduceRight((below, _, act) => {
    const map = mapOf({ ...start, act });
    const unmet = map.map((node) => unmetWaves(progress, node));
    const routes = routesOf(map);
    // On an average route, so that a foe who is hard to miss counts for most.
    const waves = routes.flat().reduce((sum, { id }) => sum + unmet[id], 0) / routes.length;
    const isEventNew = !progress.eventsMet.includes(eventOrder({ ...start, act })[0].id);
    return waves + Number(isEventNew) * EVENT_WORTH + below * SURVIVAL;
  }, 0);
}

/** To a first run, everything is new. */
export function novelSeed(progress: DescentProgress, start: Start): number {
  if (progress.runs === 0) return start.seed;
  const random = new Random(start.seed);
  return Array.from({ length: CANDIDATES }, () => random.seed())
    .map((seed) => ({ seed, novelty: noveltyOf(progress, { ...start, seed }) }))
    .reduce((best, next) => (next.novelty > best.novelty ? next : best)).seed;
}
