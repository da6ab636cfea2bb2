import type { Effect } from '../../effect';
import { reflectBullets } from '../../rules/abilities';
import type { Battle } from '../battle';
import { gainResolve } from './resolve';

/** A run has one life for some thirty waves, so a hit costs less than in Play. */
const DAMAGE_TAKEN_SCALE = 0.74;
const LULL_PACE = 0.5;
export const MIRROR = { radius: 1.4, damage: 2 } as const;

/** What the Descent itself adds to every battle. It acts after every relic. */
export const HOUSE_RULES: Effect<Battle> = {
  tuning: () => ({ damageTakenScale: DAMAGE_TAKEN_SCALE }),
  onTick(battle, _power, time) {
    const { state } = battle;
    if (state.lullTicks > 0) time.slowing *= LULL_PACE;
    if (state.mirrorTicks > 0) reflectBullets(battle, MIRROR);
    state.lullTicks = Math.max(0, state.lullTicks - 1);
    state.mirrorTicks = Math.max(0, state.mirrorTicks - 1);
  },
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
