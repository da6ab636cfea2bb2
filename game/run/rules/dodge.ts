import type { InputFrame } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import { BUTTON, type Fight, type FightState } from '../fight';
import { flyBullets } from './contact';
import { enemyPressure } from './damage';
import { ageEffect, reflectBullets, slowingOf } from './effects';
import { moveSoul, turnSoul } from './soul';
import { WaveRunner } from './wave-runner';

function useAbility(fight: Fight): void {
  const { ability } = fight.player.fighter.special;
  if (!ability || fight.state.abilityCooldown > 0) return;
  fight.state.abilityCooldown = toTicks(ability.cooldownSeconds?.(fight.power) ?? Infinity);
  ability.use(fight, fight.power);
}

function aim({ soul, effect, wave }: FightState, input: InputFrame): void {
  if (effect?.kind !== 'dash' || wave.shift === 'guard') turnSoul(soul, input, wave.shift);
}

function move({ state, player, events }: Fight, input: InputFrame): void {
  const { soul, effect, wave, arena } = state;
  const { rise, lane } = soul;
  const dashSpeed = effect?.kind === 'dash' ? effect.speed : 0;
  moveSoul(soul, input, { shift: wave.shift, arena, speed: player.stats.spd, dashSpeed });
  if ((soul.rise > 0 && rise <= 0) || soul.lane !== lane) events.push({ kind: 'jumped' });
}

/** One tick of moving about with no bullets in the air. */
export function stepFreely(fight: Fight, input: InputFrame): void {
  aim(fight.state, input);
  move(fight, input);
}

/** One tick of the enemy's turn. */
export function stepDodge(fight: Fight, input: InputFrame): void {
  const { state, tuning } = fight;
  const runner = new WaveRunner(fight);
  state.abilityCooldown = Math.max(0, state.abilityCooldown - 1);
  aim(state, input);
  if (input.pressed & BUTTON.act) useAbility(fight);
  runner.moveWalls();
  move(fight, input);

  const slowing = slowingOf(state);
  const pace = slowing * enemyPressure(fight).speedScale * tuning.bulletSpeedScale;
  runner.tendBullets(slowing, pace);
  reflectBullets(fight);
  flyBullets(fight, pace);
  runner.fireVolleys(slowing);
  ageEffect(state);
}

export function clearWave(state: FightState): void {
  state.bullets.clear();
  state.effect = null;
  state.abilityCooldown = 0;
  state.soul.recoveryTicks = 0;
  state.soul.shieldTicks = 0;
  state.soul.isFocused = false;
  Object.assign(state.arena, ARENA);
}
