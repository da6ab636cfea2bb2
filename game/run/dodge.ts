import type { InputFrame } from '../core/input-frame';
import { toTicks } from '../core/time';
import { fireBaseWave } from './base-wave';
import { type Battle, type BattleState, BUTTON } from './battle-state';
import { hurtPlayer } from './damage';
import { ageEffect, bulletPace, reflectBullets } from './effects';
import { isInvulnerable, steerSoul, turnSoul } from './soul';

function useAbility(battle: Battle): void {
  const { ability } = battle.player.fighter.special;
  if (!ability || battle.state.abilityCooldown > 0) return;
  battle.state.abilityCooldown = toTicks(ability.cooldownSeconds?.(battle.power) ?? Infinity);
  ability.use(battle, battle.power);
}

function collide(battle: Battle): void {
  const { soul, bullets } = battle.state;
  if (isInvulnerable(soul)) {
    soul.recoveryTicks = Math.max(0, soul.recoveryTicks - 1);
    soul.shieldTicks = Math.max(0, soul.shieldTicks - 1);
    return;
  }
  const radius = battle.tuning.hitRadius;
  const bullet = bullets.findTouching({ from: soul.previous, to: soul, radius });
  if (bullet < 0) return;
  bullets.remove(bullet);
  hurtPlayer(battle);
}

/** One tick of the enemy's turn. */
export function stepDodge(battle: Battle, input: InputFrame): void {
  const { state } = battle;
  state.abilityCooldown = Math.max(0, state.abilityCooldown - 1);
  if (state.effect?.kind !== 'dash') turnSoul(state.soul, input);
  if (input.pressed & BUTTON.act) useAbility(battle);
  steerSoul(battle, input);

  const pace = bulletPace(state);
  state.bullets.advance(pace);
  fireBaseWave(battle, pace);
  reflectBullets(battle);
  collide(battle);
  ageEffect(state);
}

export function clearWave(state: BattleState): void {
  state.bullets.clear();
  state.shotCharge = 0;
  state.effect = null;
  state.abilityCooldown = 0;
  state.soul.recoveryTicks = 0;
  state.soul.shieldTicks = 0;
}
