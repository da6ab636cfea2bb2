import type { Effect } from '../../effect';
import type { Battle } from '../battle';
import { gainResolve } from './resolve';

/** A run has one life for some thirty waves, so a hit costs less than in Play. */
const DAMAGE_TAKEN_SCALE = 0.68;

/** What the Descent itself adds to every battle. It acts after all else. */
export const HOUSE_RULES: Effect<Battle> = {
  tuning: () => ({ damageTakenScale: DAMAGE_TAKEN_SCALE }),
  onGraze(battle) {
    gainResolve(battle, battle.tuning.resolveGainScale);
    battle.state.waveGrazes++;
  },
  beforeHit({ state, events }, _power, hit) {
    state.wasTouched = true;
    if (state.shields === 0) return;
    state.shields--;
    hit.isStopped = true;
    events.push({ kind: 'shieldBroke', at: hit.at });
  },
};
