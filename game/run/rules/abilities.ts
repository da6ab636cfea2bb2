import { toTicks } from '../../core/time';
import { isMissile } from '../bullet-shapes';
import type { ActiveAbility, Combat, CombatState } from '../fight';
import { chipEnemy } from './damage';

const DASH_SECONDS = 0.15;
const DASH_UNITS = 2.7;

function lasting(seconds: number): { ticks: number; ticksLeft: number } {
  return { ticks: toTicks(seconds), ticksLeft: toTicks(seconds) };
}

function start({ state, events }: Combat, effect: ActiveAbility): void {
  state.effect = effect;
  events.push({ kind: 'effectBegan', effect: effect.kind });
}

/** Sets off the first ability that is ready, unless another is still running. */
export function useAbility(fight: Combat): void {
  if (fight.state.effect) return;
  for (const [index, { effect, power }] of fight.effects.entries()) {
    const own = fight.state.effects[index];
    if (!effect.ability || own.cooldown > 0) continue;
    own.cooldown = toTicks(effect.ability.cooldownSeconds?.(power) ?? Infinity);
    effect.ability.use(fight, power, own);
    return;
  }
}

export function startSlow(fight: Combat, slow: { seconds: number; pace: number }): void {
  start(fight, { kind: 'slow', pace: slow.pace, ...lasting(slow.seconds) });
}

/** Throws the soul the way it last moved. */
export function startDash(fight: Combat, dash: { shieldSeconds: number }): void {
  const { soul } = fight.state;
  soul.rise = 0;
  soul.shieldTicks = Math.max(soul.shieldTicks, toTicks(dash.shieldSeconds));
  start(fight, { kind: 'dash', speed: DASH_UNITS / DASH_SECONDS, ...lasting(DASH_SECONDS) });
}

export function startReflect(
  fight: Combat,
  { seconds, radius, damage }: { seconds: number; radius: number; damage: number },
): void {
  start(fight, { kind: 'reflect', radius, damage, ...lasting(seconds) });
}

/** How fast time runs for the enemy; 1 is normal. */
export function slowingOf({ effect }: CombatState): number {
  return effect?.kind === 'slow' ? effect.pace : 1;
}

export function reflectBullets(fight: Combat, effect: { radius: number; damage: number }): void {
  const { bullets, soul, wave } = fight.state;
  for (let index = bullets.count - 1; index >= 0; index--) {
    const x = wave.shift === 'twin' ? Math.abs(soul.x) * Math.sign(bullets.x[index]) : soul.x;
    const isNear = bullets.gap(index, x, soul.y) <= effect.radius;
    if (!isNear || !bullets.isFlying(index) || !isMissile(bullets.shape[index])) continue;
    const at = { x: bullets.x[index], y: bullets.y[index] };
    bullets.remove(index);
    chipEnemy(fight, at, effect.damage);
  }
}

export function ageAbility(state: CombatState): void {
  if (state.effect && --state.effect.ticksLeft === 0) state.effect = null;
}
