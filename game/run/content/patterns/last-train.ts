import type { Pattern } from '../../pattern';
import { LANE_SPACING, LANES } from '../../rules/soul';
import { BAR, beam, fromEnd } from '../pattern-kit';

/** Two lanes light up at a time, while sleepers drop across all three. */
export const lastTrain: Pattern = {
  id: 'last-train',
  name: 'The Last Train',
  shift: 'rails',
  volleys: [
    {
      every: [1.4, 1.05],
      fire(wave, count) {
        const clear = count === 0 ? wave.flip : wave.random.pick(LANES);
        for (const lane of LANES.filter((each) => each !== clear)) {
          wave.fire(
            beam({ x: 0, y: lane * LANE_SPACING }, 0, {
              radius: 0.5,
              warning: wave.by(1, 0.85),
              life: 0.22,
            }),
          );
        }
      },
    },
    {
      every: [1, 0.6],
      fire(wave) {
        wave.fire({
          ...fromEnd(1, wave.soul.x + wave.random.spread(1.5)),
          shape: BAR,
          facing: 0,
          spine: 0.5,
          radius: 0.12,
          speed: wave.by(2.8, 3.5),
        });
      },
    },
  ],
};
