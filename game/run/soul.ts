import { type InputFrame, steering } from '../core/input-frame';
import { clamp, magnitude, type Point } from '../core/maths';
import { SECONDS_PER_TICK } from '../core/time';
import { ARENA, WALL_MARGIN } from './arena';
import type { Battle, Soul } from './battle-state';

const LIMIT_X = ARENA.halfWidth - WALL_MARGIN;
const LIMIT_Y = ARENA.halfHeight - WALL_MARGIN;
/** The share of its distance from the centre that a recalled soul keeps each tick. */
const RECALL_KEEP = 0.85;

function slide(soul: Soul, direction: Point, speed: number): void {
  soul.x = clamp(soul.x + direction.x * speed * SECONDS_PER_TICK, -LIMIT_X, LIMIT_X);
  soul.y = clamp(soul.y + direction.y * speed * SECONDS_PER_TICK, -LIMIT_Y, LIMIT_Y);
}

export function turnSoul(soul: Soul, { x, y }: InputFrame): void {
  const tilt = magnitude(x, y);
  if (tilt > 0) soul.heading = { x: x / tilt, y: y / tilt };
}

export function steerSoul({ state: { soul, effect }, player }: Battle, input: InputFrame): void {
  if (effect?.kind === 'dash') slide(soul, soul.heading, effect.speed);
  else slide(soul, steering(input), player.stats.spd);
}

/** Between waves the soul glides back to the centre, from where it strikes. */
export function recallSoul(soul: Soul): void {
  soul.x *= RECALL_KEEP;
  soul.y *= RECALL_KEEP;
}

export function isInvulnerable(soul: Soul): boolean {
  return soul.recoveryTicks > 0 || soul.shieldTicks > 0;
}
