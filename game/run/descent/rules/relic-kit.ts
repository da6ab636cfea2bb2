// What relics, and Arts, are built from.

import { cos, type Point, sin, TAU } from '../../../core/maths';
import { toSeconds, toTicks } from '../../../core/time';
import { isInsideArena } from '../../arena';
import { isMissile } from '../../bullet-shapes';
import type { EffectState } from '../../effect';
import { trigger } from '../../rules/effects';
import type { Battle } from '../battle';
import type { RelicLook } from '../relic';

const MOTE_ORBIT_UNITS = 0.85;
const MOTE_BITE_UNITS = 0.42;
const MOTE_TURNS_PER_SECOND = 0.8;
/** The golden angle keeps any number of motes apart. */
const MOTE_SPACING = 2.4;

function soulPoint({ state: { soul } }: Battle): Point {
  return { x: soul.x, y: soul.y };
}

/** Lets the player see that the relic whose state is `own` has acted. */
export function show(
  battle: Battle,
  own: EffectState,
  look: RelicLook = 'glint',
  radius = 0,
  at = soulPoint(battle),
): void {
  const held = battle.relics.find(({ slot }) => battle.state.effects[slot] === own);
  if (held) battle.events.push({ kind: 'relicActed', relicId: held.relic.id, look, at, radius });
}

/** A missile that is in flight inside the arena. Nothing else can be destroyed. */
function isPrey({ state: { bullets } }: Battle, index: number): boolean {
  const isMoving = isMissile(bullets.shape[index]) && bullets.isFlying(index);
  return isMoving && isInsideArena({ x: bullets.x[index], y: bullets.y[index] });
}

/** The index of the missile that is nearest to a point, or −1 if none is within `radius`. */
export function nearestMissile(battle: Battle, { x, y }: Point, radius: number): number {
  const { bullets } = battle.state;
  let [nearest, least] = [-1, radius];
  for (let index = 0; index < bullets.count; index++) {
    const gap = bullets.gap(index, x, y);
    if (gap < least && isPrey(battle, index)) [nearest, least] = [index, gap];
  }
  return nearest;
}

/** Destroys up to `most` of the missiles within `radius` of a point, and gives their number. */
export function destroyNear(battle: Battle, from: Point, radius: number, most = Infinity): number {
  const { bullets } = battle.state;
  let count = 0;
  for (let index = 0; index < bullets.count && count < most; index++) {
    if (bullets.gap(index, from.x, from.y) > radius || !isPrey(battle, index)) continue;
    const at = { x: bullets.x[index], y: bullets.y[index] };
    bullets.banish(index);
    count++;
    battle.events.push({ kind: 'destroyed', at });
    trigger(battle, 'onDestroy', at);
  }
  return count;
}

/** Writes into `out` where the mote of the relic in `slot` is. `tick` may be fractional. */
export function placeMote(out: Point, soul: Point, slot: number, tick: number): Point {
  const angle = toSeconds(tick) * MOTE_TURNS_PER_SECOND * TAU + slot * MOTE_SPACING;
  out.x = soul.x + cos(angle) * MOTE_ORBIT_UNITS;
  out.y = soul.y + sin(angle) * MOTE_ORBIT_UNITS;
  return out;
}

/** Scratch space, never read across calls. */
const mote: Point = { x: 0, y: 0 };

/** One tick of a mote, which eats a bullet that it touches and then rests. Gives whether it ate. */
export function tendMote(
  battle: Battle,
  own: EffectState,
  isOut: boolean,
  restSeconds: number,
): boolean {
  const { soul, effects, tick } = battle.state;
  if (isOut && !own.isOn) show(battle, own);
  own.isOn = isOut;
  own.ticks = Math.max(0, own.ticks - 1);
  if (!isOut || own.ticks > 0) return false;
  placeMote(mote, soul, effects.indexOf(own), tick);
  if (destroyNear(battle, mote, MOTE_BITE_UNITS, 1) === 0) return false;
  own.ticks = toTicks(restSeconds);
  show(battle, own, 'bite', MOTE_BITE_UNITS, { ...mote });
  return true;
}

export const MAX_SHIELDS = 3;

/** Gives whether there was room for it. */
export function addShield({ state }: Battle, limit = MAX_SHIELDS): boolean {
  if (state.shields >= limit) return false;
  state.shields++;
  return true;
}

/** Runs the wave at half speed. Of two lulls, the longer holds. */
export function lull({ state, events }: Battle, seconds: number): void {
  state.lullTicks = Math.max(state.lullTicks, toTicks(seconds));
  events.push({ kind: 'effectBegan', effect: 'slow' });
}
