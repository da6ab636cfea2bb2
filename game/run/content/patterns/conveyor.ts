import type { Pattern } from '../../pattern';
import { LANE_SPACING, LANES } from '../../rules/soul';
import { BAR, fromSide } from '../pattern-kit';

/** Each belt carries its crates the other way from its neighbour. */
export const conveyor: Pattern = {
  id: 'conveyor',
  name: 'Conveyor',
  shift: 'rails',
  volleys: [
    {
      every: [0.62, 0.4],
      fire(wave, count) {
        const lane = count === 0 ? 0 : wave.random.pick(LANES);
        const side = lane === 0 ? wave.flip : -wave.flip;
        wave.fire({
          ...fromSide(side, lane * LANE_SPACING),
          shape: BAR,
          spine: wave.random.between(0.2, 0.7),
          radius: 0.36,
          speed: wave.by(3.6, 4.8),
        });
      },
    },
  ],
};
