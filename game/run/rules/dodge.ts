import type { InputFrame } from '../../core/input-frame';
import { ARENA, FIRM_GROUND } from '../arena';
import { BUTTON, type Combat, type CombatState } from '../fight';
import { ageAbility, reflectBullets, slowingOf, useAbility } from './abilities';
import { flyBullets } from './contact';
import { enemyPressure, FURY } from './damage';
import { trigger } from './effects';
import { floorOf, moveSoul, turnSoul } from './soul';
import { WaveRunner } from './wave-runner';

function aim({ soul, effect, wave }: CombatState, input: InputFrame): void {
  if (effect?.kind !== 'dash' || wave.shift === 'guard') turnSoul(soul, input, wave.shift);
}

function move(fight: Combat, input: InputFrame): void {
  const { state, player, events } = fight;
  const { soul, effect, wave, arena, ground } = state;
  const { rise, lane, y } = soul;
  const dashSpeed = effect?.kind === 'dash' ? effect.speed : 0;
  moveSoul(soul, input, { shift: wave.shift, arena, speed: player.stats.spd, dashSpeed, ground });
  if ((soul.rise > 0 && rise <= 0) || soul.lane !== lane) events.push({ kind: 'jumped' });
  const hasLanded = wave.shift === 'weight' && y > floorOf(arena) && soul.y <= floorOf(arena);
  if (hasLanded) trigger(fight, 'onLand', { x: soul.x, y: soul.y });
}

/** One tick of moving about with no bullets in the air. */
export function stepFreely(fight: Combat, input: InputFrame): void {
  aim(fight.state, input);
  move(fight, input);
}

/** One tick of the enemy's turn. */
export function stepDodge(fight: Combat, input: InputFrame): void {
  const { state, tuning } = fight;
  const runner = new WaveRunner(fight);
  for (const own of state.effects) own.cooldown = Math.max(0, own.cooldown - 1);
  aim(state, input);
  if (input.pressed & BUTTON.act) useAbility(fight);
  runner.moveWalls();
  move(fight, input);

  const time = { slowing: slowingOf(state) };
  trigger(fight, 'onTick', time);
  const { slowing } = time;
  const fury = 1 + state.fury * FURY.speedScale;
  const pace = slowing * enemyPressure(fight).speedScale * tuning.bulletSpeedScale * fury;
  runner.tendBullets(slowing, pace);
  if (state.effect?.kind === 'reflect') reflectBullets(fight, state.effect);
  flyBullets(fight, pace);
  runner.fireVolleys(slowing);
  ageAbility(state);
}

export function clearWave(state: CombatState): void {
  state.bullets.clear();
  state.effect = null;
  state.ground = FIRM_GROUND;
  for (const own of state.effects) own.cooldown = 0;
  state.soul.recoveryTicks = 0;
  state.soul.shieldTicks = 0;
  state.soul.isFocused = false;
  Object.assign(state.arena, ARENA);
}
