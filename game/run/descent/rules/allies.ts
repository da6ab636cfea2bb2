// Each foe that was spared in an act joins one wave of its boss.

import { toTicks } from '../../../core/time';
import type { Effect } from '../../effect';
import { chipEnemy } from '../../rules/damage';
import type { Battle } from '../battle';
import { nearestMissile } from './relic-kit';

/**
 * The turn that each joins, in the order in which they were spared. An act has seven foes on a route
 * at most, and a boss that is spared as soon as it can be plays seven waves.
 */
const JOINING_TURNS = [2, 5, 7, 3, 6, 4, 1];
const COVER = { units: 2.2, restTicks: toTicks(0.45), damage: 1 } as const;

/** The id of the foe that is on the player's side in the present wave, or in the one that last was. */
function allyOf({ boss, setup, state }: Battle): string | undefined {
  return boss ? setup.allies[JOINING_TURNS.indexOf(state.turn)] : undefined;
}

/** The id of the foe that stands by the player now: from its wave's cue until that wave ends. */
export function allyAtHand(battle: Battle): string | undefined {
  const { kind } = battle.state.step;
  return kind === 'cue' || kind === 'dodge' ? allyOf(battle) : undefined;
}

/** An ally shoots down the bullet that is nearest to the soul, and the pieces hurt the boss. */
export const ALLIES: Effect<Battle> = {
  onWaveStart(battle, _power, _wave, own) {
    const foeId = allyOf(battle);
    own.isOn = foeId !== undefined;
    own.ticks = 0;
    if (foeId) battle.events.push({ kind: 'allyJoined', foeId });
  },
  onTick(battle, _power, _time, own) {
    if (!own.isOn || --own.ticks > 0) return;
    const { bullets, soul } = battle.state;
    const index = nearestMissile(battle, soul, COVER.units);
    if (index < 0) return;
    const at = { x: bullets.x[index], y: bullets.y[index] };
    bullets.banish(index);
    own.ticks = COVER.restTicks;
    battle.events.push({ kind: 'allyShot', at });
    chipEnemy(battle, at, COVER.damage);
  },
};
