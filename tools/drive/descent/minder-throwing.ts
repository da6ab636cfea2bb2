// The Minder with both hands full: one spins the carousel, and the other has just thrown.

import { magnitude } from '../../../game/core/maths';
import type { Battle } from '../../../game/run/descent/battle';
import { handOver } from '../../../game/run/descent/content/minder/hands';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { bestMoment } from './best-moment';
import { atBoss, atGate, quietRelics } from './situations';

const PLAYGROUND = 1;
const SEEDS = Array.from({ length: 14 }, (_, index) => index + 1);
const RUN = { hp: 70, maxHp: 70, relics: quietRelics() };
/** Until the horses first draw breath, they are alight and no streams have crossed. */
const BREATHLESS_TICK = 137;
const HAND = handOver(-1);
/** In units. So far out, a fan has opened and her hand is still alight. */
const FLOWN = { least: 2, most: 2.4 };
/** In radians. */
const OFF_COURSE = 0.02;
/** In units. Any nearer, and a bullet seems to have struck the soul. */
const SOUL_ROOM = 0.4;

const isSpinning = (battle: Battle) => patternOf(battle).id === 'minder-roundabout';

function isThrowing(battle: Battle): boolean {
  const { bullets, soul, wasTouched, stepTick } = battle.state;
  if (wasTouched || stepTick >= BREATHLESS_TICK || !isSpinning(battle)) return false;
  const { count, x, y, vx, vy } = bullets;
  const flights = Array.from({ length: count }, (_, at) => {
    const [across, up] = [x[at] - HAND.x, y[at] - HAND.y];
    const isHers = Math.abs(Math.atan2(up, across) - Math.atan2(vy[at], vx[at])) < OFF_COURSE;
    return isHers ? magnitude(across, up) : 0;
  });
  const isOpen = (flown: number) => flown > FLOWN.least && flown < FLOWN.most;
  return (
    flights.filter(isOpen).length > 2 &&
    flights.every((_, at) => bullets.gap(at, soul.x, soul.y) > SOUL_ROOM)
  );
}

/** The best of a few runs at her. If none has such a moment, it asks for less. */
export function minderThrowing(): ReturnType<typeof bestMoment> {
  const runs = SEEDS.map((seed) => atBoss(atGate(PLAYGROUND, seed, RUN)));
  for (const counts of [isThrowing, isSpinning]) {
    const moments = runs.map((run) => bestMoment(run, counts));
    const best = moments.reduce((most, moment) => (moment.worth > most.worth ? moment : most));
    if (best.tick > 0) return best;
  }
  return bestMoment(runs[0], () => true);
}
