// The hash that a replay stores for each second. These fields, under these names, are part of the
// replay format: the state may change behind them, but they may not.

import { hashData, hexOf } from '../../core/hash';
import type { FightState } from '../fight';

const STATE = [
  'tick',
  'stepTick',
  'hitStop',
  'bufferedPresses',
  'turn',
  'phase',
  'woundedTurn',
  'playerHp',
  'enemyHp',
  'score',
  'grazes',
  'newShifts',
  'hitSinceStrike',
] as const;
const SOUL = [
  'x',
  'y',
  'previousX',
  'previousY',
  'headingX',
  'headingY',
  'formerX',
  'formerY',
  'sinceTurn',
  'pushX',
  'pushY',
  'rise',
  'lane',
  'hopWay',
  'hopWait',
  'isFocused',
  'recoveryTicks',
  'shieldTicks',
] as const;
const BULLET_COLUMNS = [
  'id',
  'shape',
  'x',
  'y',
  'vx',
  'vy',
  'facingX',
  'facingY',
  'spine',
  'radius',
  'reach',
  'warning',
  'warned',
  'age',
  'life',
  'grazed',
] as const;

type FieldOf<Union> = Union extends unknown ? keyof Union : never;

/** Of a union's fields, it takes those that this member has. */
function pick<Source extends object>(source: Source, names: readonly FieldOf<Source>[]) {
  const wanted = new Set<unknown>(names);
  return Object.fromEntries(Object.entries(source).filter(([name]) => wanted.has(name)));
}

export function replayHashOf(state: FightState): string {
  const { step, soul, arena, bullets, wave, effect, waveRandom, luckRandom } = state;
  const strike = 'result' in step && {
    result: pick(step.result, ['grade', 'cursor', 'damage', 'critical', 'followUps']),
  };
  const fields = {
    ...pick(state, STATE),
    abilityCooldown: state.effects[0].cooldown,
    specialSpent: state.effects[0].isSpent,
    step: { ...pick(step, ['kind', 'shifted']), ...strike },
    soul: pick(soul, SOUL),
    arena: pick(arena, ['x', 'y', 'halfWidth', 'halfHeight']),
    bullets: BULLET_COLUMNS.map((name) => bullets.column(name)),
    wave: pick(wave, ['patterns', 'shift', 'flip', 'angle', 'clock', 'flight', 'hits']),
    effect:
      effect && pick(effect, ['kind', 'ticks', 'ticksLeft', 'pace', 'speed', 'radius', 'damage']),
    waveRandom: { state: waveRandom.state },
    luckRandom: { state: luckRandom.state },
  };
  return hexOf(hashData(fields));
}
