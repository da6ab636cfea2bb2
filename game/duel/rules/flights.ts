// Ranged weapons and conjured things.

import { SECONDS_PER_TICK, toTicks } from '../../core/time';
import { ARENA_METRES, type Duellist, type Fight, type Flight, FULL } from '../fight';
import type { Missile, Technique } from '../technique';
import { land } from './blows';
import { foeOf, isUntouchable } from './duellist';
import { contactOf, flightCapsule, hurtboxesOf } from './hitboxes';

/** In metres: above a ducking head, and below a jumper's feet. */
const THROWN_HEIGHT = 1.2;
const THROWN_RADIUS = 0.07;
const HAND_METRES = 0.6;
/** No body reaches further from where it stands. */
const BODY_METRES = 1.3;

function launch(fight: Fight, thrower: Duellist, technique: Technique, missile: Missile): Flight {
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

export function releaseMissiles(fight: Fight, thrower: Duellist): void {
  const { action } = thrower;
  if (action.kind !== 'attack' || action.tick !== action.move.startUp + 1) return;
  for (const missile of action.technique.missiles ?? [])
    fight.flights.push(launch(fight, thrower, action.technique, missile));
}

/** Says whether it is still in the air. */
export function fly(flight: Flight): boolean {
  const {
    missile: { acceleration: [along, up] = [0, 0], seconds = Infinity },
    velocity,
  } = flight;
  if (++flight.age <= 0) return true;
  velocity.x += along * flight.facing * SECONDS_PER_TICK;
  velocity.y += up * SECONDS_PER_TICK;
  flight.x += velocity.x * SECONDS_PER_TICK;
  flight.y += velocity.y * SECONDS_PER_TICK;
  const isComingBack = along < 0;
  return (
    flight.age * SECONDS_PER_TICK <= seconds &&
    (isComingBack || Math.abs(flight.x) < ARENA_METRES + 2)
  );
}

function hits(fight: Fight, flight: Flight): boolean {
  const { missile, technique, radius } = flight;
  const attacker = fight.duellists[flight.side];
  const victim = foeOf(fight, attacker);
  if (
    flight.age < 0 ||
    isUntouchable(victim) ||
    Math.abs(victim.x - flight.x) > radius + BODY_METRES
  )
    return false;
  const contact = contactOf([flightCapsule(flight)], hurtboxesOf(victim));
  if (!contact) return false;
  const damage = land(fight, {
    ...contact,
    attacker,
    victim,
    technique,
    blow: missile,
    isUnblockable: true,
  });
  if (attacker.health > 0)
    attacker.health = Math.min(FULL, attacker.health + damage * (missile.leech ?? 0));
  return true;
}

export function moveFlights(fight: Fight): void {
  fight.flights = fight.flights.filter(
    (flight) => fly(flight) && !(fight.phase === 'fight' && hits(fight, flight)),
  );
}
