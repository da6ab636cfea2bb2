// Which way to hold the stick against what is coming.

import type { Fight, Fighter, Projectile } from '../fight';
import { fly } from '../rules/projectiles';
import type { Technique, Way } from '../technique';
import { reachOf } from './options';

const LOOK_AHEAD_TICKS = 26;
/** A jump is at its highest this long after it is pressed. */
const JUMP_LEAD_TICKS = 19;
const DUCKED_HEIGHT = 1.03;
const BODY = { halfWidth: 0.45, height: 1.75 };

/** The answer to a technique, at a gap in metres. */
export function answerTo(technique: Technique, gap: number): Way {
  const { blow, throws, source, missiles } = technique;
  if (throws || (missiles?.length && source === 'ranged')) return 'down';
  if (source !== 'shadow') return blow?.beats === 'standing' ? 'down' : 'neutral';
  if (!blow) return 'back';
  return reachOf(technique).ducking < gap ? 'down' : 'upBack';
}

/** In how many ticks, and how low, a flight will reach someone who stays put. */
function arrival(projectile: Projectile, x: number): { ticks: number; bottom: number } | null {
  const future = { ...projectile, velocity: { ...projectile.velocity } };
  for (let ticks = 0; ticks <= LOOK_AHEAD_TICKS && fly(future); ticks++) {
    const bottom = future.y - future.radius - (future.missile.stretch ?? 0);
    if (
      future.age >= 0 &&
      Math.abs(future.x - x) < future.radius + BODY.halfWidth &&
      bottom < BODY.height
    )
      return { ticks, bottom };
  }
  return null;
}

/** `delayTicks` is how long a flight must have been out to be noticed. */
export function evasionOf({ projectiles }: Fight, self: Fighter, delayTicks: number): Way | null {
  for (const projectile of projectiles) {
    const { missile, side, age, technique } = projectile;
    const shown = age + (missile.delay ?? 0) * 60 + (missile.origin ? 0 : technique.move.startUp);
    const coming = side !== self.side && shown >= delayTicks ? arrival(projectile, self.x) : null;
    if (!coming) continue;
    if (missile.origin === 'foe' || missile.climb) return 'downForward';
    if (missile.origin === 'self') return 'upBack';
    if (coming.bottom > DUCKED_HEIGHT) return 'down';
    return coming.ticks <= JUMP_LEAD_TICKS ? 'up' : 'neutral';
  }
  return null;
}
