import { magnitude, type Point } from '../../../../core/maths';
import { isInsideArena } from '../../../arena';
import { around, BAR, ORB, spaced, UP } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { ending, PAUSED, type Sequel } from './wave-kit';

const STITCHES = spaced(7, 1.6);
const POP_SECONDS = 0.13;
/** Fluff keeps this share of its speed each tick, until it is down to a drift. */
const FLUFF = { keep: 0.96, drift: 1.1, life: 2.8 };

export function fluff(wave: Wave, at: Point, heading: number): void {
  wave.fire({
    ...at,
    shape: ORB,
    radius: wave.random.between(0.17, 0.33),
    heading: heading + wave.random.spread(0.3),
    speed: wave.by(3, 3.6),
    ...PAUSED,
    life: FLUFF.life,
    script(puff) {
      puff.setVelocity(puff.vx * FLUFF.keep, puff.vy * FLUFF.keep);
      if (magnitude(puff.vx, puff.vy) < FLUFF.drift) puff.coast();
    },
  });
}

/** A seam gives way under the soul, stitch by stitch, and fluff billows out on both sides. */
export const comingUnstuffed: Pattern = {
  id: 'coming-unstuffed',
  name: 'Coming Unstuffed',
  volleys: [
    {
      every: [1.15, 0.95],
      fire(wave, count) {
        const turn = wave.angle + count * 1.9;
        const places = STITCHES.map((offset) => around(wave.soul, turn, offset));
        for (const [index, at] of places.filter(isInsideArena).entries()) {
          const warning = 0.75 + index * POP_SECONDS;
          const stitch = {
            ...at,
            shape: BAR,
            facing: turn + UP,
            spine: 0.28,
            radius: 0.08,
            warning,
          };
          const give: Sequel = (wave) => {
            for (const way of [UP, -UP]) fluff(wave, at, turn + way);
          };
          wave.fire(ending(stitch, 0.15, give));
        }
      },
    },
  ],
};
