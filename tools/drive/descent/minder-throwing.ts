// The Minder with both hands full, as she works the carousel's horses by their strings.

import type { Battle } from '../../../game/run/descent/battle';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { bestMoment } from './best-moment';
import { atBoss, atGate, quietRelics } from './situations';

const PLAYGROUND = 1;
const SEEDS = Array.from({ length: 14 }, (_, index) => index + 1);
const RUN = { hp: 70, maxHp: 70, relics: quietRelics() };
/** Until the horses first draw breath, they are alight and no streams have crossed. */
const BREATHLESS_TICK = 137;
/** By then her first handful has opened, and the hand that threw it is back at its strings. */
const RESTRUNG_TICK = 130;
/** In units. Any nearer, and a bullet seems to have struck the soul. */
const SOUL_ROOM = 0.7;
/** A graze's glint and a relic's pop are over by then. */
const SETTLING_TICKS = 24;

const isSpinning = (battle: Battle) => patternOf(battle).id === 'minder-roundabout';

/** Makes a test, to be put to each tick of one battle, of whether nothing crowds the soul. */
function watchForCalm(): (battle: Battle) => boolean {
  let stirredAt = -Infinity;
  return (battle) => {
    const { bullets, soul, wasTouched, stepTick, tick } = battle.state;
    if (battle.events.some(({ kind }) => kind === 'grazed' || kind === 'relicActed'))
      stirredAt = tick;
    if (wasTouched || stepTick >= BREATHLESS_TICK || !isSpinning(battle)) return false;
    if (stepTick < RESTRUNG_TICK) return false;
    const gaps = Array.from({ length: bullets.count }, (_, at) => bullets.gap(at, soul.x, soul.y));
    return tick - stirredAt > SETTLING_TICKS && gaps.every((gap) => gap > SOUL_ROOM);
  };
}

/** The best of a few runs at her. If none has such a moment, it asks for less. */
export function minderThrowing(): ReturnType<typeof bestMoment> {
  const runs = SEEDS.map((seed) => atBoss(atGate(PLAYGROUND, seed, RUN)));
  for (const watch of [watchForCalm, () => isSpinning]) {
    const moments = runs.map((run) => bestMoment(run, watch()));
    const best = moments.reduce((most, moment) => (moment.worth > most.worth ? moment : most));
    if (best.tick > 0) return best;
  }
  return bestMoment(runs[0], () => true);
}
