import { clamp } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { LANE_SPACING, LANES } from '../../rules/soul';
import { fromSide } from '../pattern-kit';

const HOP_SPEED = 12;

/** Knives race down the lanes, and jump to the next one as they come. */
export const switchback: Pattern = {
  id: 'switchback',
  name: 'Switchback',
  shift: 'rails',
  volleys: [
    {
      every: [0.85, 0.5],
      fire(wave) {
        const lane = wave.random.pick(LANES);
        const next = lane === 0 ? wave.random.pick([-1, 1]) : 0;
        const speed = wave.by(3, 3.6);
        const side = wave.flip;
        for (const lag of [0, 0.2]) {
          wave.fire({
            ...fromSide(side, lane * LANE_SPACING),
            speed,
            warning: 0.3 + lag,
            script(knife) {
              const goal = (knife.x * side < 3.6 ? next : lane) * LANE_SPACING;
              knife.setVelocity(-side * speed, clamp((goal - knife.y) * 30, -HOP_SPEED, HOP_SPEED));
            },
          });
        }
      },
    },
  ],
};
