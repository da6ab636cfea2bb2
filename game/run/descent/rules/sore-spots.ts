import { magnitude } from '../../../core/maths';
import type { Effect } from '../../effect';
import type { Battle } from '../battle';

const SPOT_UNITS = 0.4;
const DAMAGE_PER_TOUCH = 2;

/**
 * A boss's hit hurts more for each time that it has touched the soul on that spot. Without this, the
 * right shields and healing would outlast it in a corner.
 */
export const SORE_SPOTS: Effect<Battle> = {
  beforeHit({ state }, _power, hit, own) {
    own.isOn = false;
    // Under Guard, the soul cannot leave its spot.
    if (state.wave.shift === 'guard') return;
    const { at } = hit;
    const earlier = state.soreSpots.filter(
      ({ x, y }) => magnitude(x - at.x, y - at.y) < SPOT_UNITS,
    );
    state.soreSpots = [...state.soreSpots, at];
    hit.extraDamage += earlier.length * DAMAGE_PER_TOUCH;
    own.isOn = earlier.length > 0;
  },
  onHit({ events }, _power, _wound, { isOn }) {
    if (isOn) events.push({ kind: 'spotStruck' });
  },
};
