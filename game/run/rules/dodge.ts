import type { InputFrame } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import { type Battle, type BattleState, BUTTON } from '../battle-state';
import { flyBullets } from './contact';
import { enemyPressure } from './damage';
import { ageEffect, reflectBullets, slowingOf } from './effects';
import { moveSoul, turnSoul } from './soul';
import { WaveRunner } from './wave';

function useAbility(battle: Battle): void {
  const { ability } = battle.player.fighter.special;
  if (!ability || battle.state.abilityCooldown > 0) return;
  battle.state.abilityCooldown = toTicks(ability.cooldownSeconds?.(battle.power) ?? Infinity);
  ability.use(battle, battle.power);
}

function aim({ soul, effect, wave }: BattleState, input: InputFrame): void {
  if (effect?.kind !== 'dash' || wave.shift === 'guard') turnSoul(soul, input, wave.shift);
}

function move({ state, player, events }: Battle, input: InputFrame): void {
  const { soul, effect, wave, arena } = state;
  const { rise, lane } = soul;
  const dashSpeed = effect?.kind === 'dash' ? effect.speed : 0;
  moveSoul(soul, input, { shift: wave.shift, arena, speed: player.stats.spd, dashSpeed });
  if ((soul.rise > 0 && rise <= 0) || soul.lane !== lane) events.push({ kind: 'jumped' });
}

/** One tick of moving about with no bullets in the air. */
export function stepFreely(battle: Battle, input: InputFrame): void {
  aim(battle.state, input);
  move(battle, input);
}

/** One tick of the enemy's turn. */
export function stepDodge(battle: Battle, input: InputFrame): void {
  const { state, tuning } = battle;
  const runner = new WaveRunner(battle);
  state.abilityCooldown = Math.max(0, state.abilityCooldown - 1);
  aim(state, input);
  if (input.pressed & BUTTON.act) useAbility(battle);
  runner.moveWalls();
  move(battle, input);

  const slowing = slowingOf(state);
  const pace = slowing * enemyPressure(battle).speedScale * tuning.bulletSpeedScale;
  runner.tendBullets(slowing, pace);
  reflectBullets(battle);
  flyBullets(battle, pace);
  runner.fireVolleys(slowing);
  ageEffect(state);
}

export function clearWave(state: BattleState): void {
  state.bullets.clear();
  state.effect = null;
  state.abilityCooldown = 0;
  state.soul.recoveryTicks = 0;
  state.soul.shieldTicks = 0;
  state.soul.isFocused = false;
  Object.assign(state.arena, ARENA);
}
