// Ranged weapons and conjured things.

import { SECONDS_PER_TICK, toTicks } from '../../core/time';
import { ARENA_METRES, type Fight, type Fighter, FULL, type Projectile } from '../fight';
import type { Missile, Technique } from '../technique';
import { land } from './blows';
import { foeOf, isUntouchable } from './fighter';
import { contactOf, hurtboxesOf, projectileCapsule } from './hitboxes';

/** In metres: above a ducking head, and below a jumper's feet. */
const THROWN_HEIGHT = 1.2;
const THROWN_RADIUS = 0.07;
const HAND_METRES = 0.6;
/** No body reaches further from where it stands. */
const BODY_METRES = 1.3;

function launch(
  fight: Fight,
  thrower: Fighter,
  technique: Technique,
  missile: Missile,
): Projectile {
  const { facing, side } = thrower;
  const {
    origin,
    speed,
    climb = 0,
    height = THROWN_HEIGHT,
    radius = THROWN_RADIUS,
    delay = 0,
  } = missile;
  const x =
    origin === 'foe' ? foeOf(fight, thrower).x : thrower.x + (origin ? 0 : facing * HAND_METRES);
  return {
    missile,
    technique,
    side,
    facing,
    radius,
    x,
    y: height,
    velocity: { x: speed * facing, y: climb },
    age: 0 - toTicks(delay),
  };
}

export function releaseMissiles(fight: Fight, thrower: Fighter): void {
  const { action } = thrower;
  if (action.kind !== 'attack' || action.tick !== action.move.startUp + 1) return;
  for (const missile of action.technique.missiles ?? [])
    fight.projectiles.push(launch(fight, thrower, action.technique, missile));
}

/** Says whether it is still in the air. */
export function fly(projectile: Projectile): boolean {
  const {
    missile: { acceleration: [along, up] = [0, 0], seconds = Infinity },
    velocity,
  } = projectile;
  if (++projectile.age <= 0) return true;
  velocity.x += along * projectile.facing * SECONDS_PER_TICK;
  velocity.y += up * SECONDS_PER_TICK;
  projectile.x += velocity.x * SECONDS_PER_TICK;
  projectile.y += velocity.y * SECONDS_PER_TICK;
  const isComingBack = along < 0;
  return (
    projectile.age * SECONDS_PER_TICK <= seconds &&
    (isComingBack || Math.abs(projectile.x) < ARENA_METRES + 2)
  );
}

function hits(fight: Fight, projectile: Projectile): boolean {
  const { missile, technique, radius } = projectile;
  const attacker = fight.fighters[projectile.side];
  const victim = foeOf(fight, attacker);
  if (
    projectile.age < 0 ||
    isUntouchable(victim) ||
    Math.abs(victim.x - projectile.x) > radius + BODY_METRES
  )
    return false;
  const contact = contactOf([projectileCapsule(projectile)], hurtboxesOf(victim));
  if (!contact) return false;
  const damage = land(fight, {
    ...contact,
    attacker,
    victim,
    technique,
    blow: missile,
    isUnblockable: true,
  });
  if (attacker.hp > 0) attacker.hp = Math.min(FULL, attacker.hp + damage * (missile.leech ?? 0));
  return true;
}

export function moveProjectiles(fight: Fight): void {
  fight.projectiles = fight.projectiles.filter(
    (projectile) => fly(projectile) && !(fight.phase === 'fight' && hits(fight, projectile)),
  );
}
