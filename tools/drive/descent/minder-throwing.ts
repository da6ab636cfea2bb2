// The Minder with both hands full: one hauls the roundabout round, and the other has just thrown.

import { magnitude } from '../../../game/core/maths';
import type { Battle } from '../../../game/run/descent/battle';
import { handOver } from '../../../game/run/descent/content/minder/hands';
import type { Descent } from '../../../game/run/descent/descent';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { bestMoment } from './best-moment';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const HAND = handOver(-1);
/** In units. So far out, a fan has opened and her hand is still alight. */
const FLOWN = { least: 1.9, most: 2.5 };
/** In radians. */
const OFF_COURSE = 0.02;
/** In units. Any nearer, and a bullet is hidden behind the soul. */
const SOUL_ROOM = 0.24;

function isThrowing(battle: Battle): boolean {
  const { bullets, soul, wasTouched } = battle.state;
  if (wasTouched || patternOf(battle).id !== 'minder-roundabout') return false;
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

/** The best of a few runs at her. If none has such a moment, the best moment of any kind. */
export function minderThrowing(runFor: (seed: number) => Descent): ReturnType<typeof bestMoment> {
  const moments = SEEDS.map((seed) => bestMoment(runFor(seed), isThrowing));
  const best = moments.reduce((most, moment) => (moment.worth > most.worth ? moment : most));
  return best.tick > 0 ? best : bestMoment(best.descent, () => true);
}
