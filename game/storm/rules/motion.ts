// Turning, walking, being carried by a move, and keeping out of each other.

import { travelAt } from '../../body/move';
import { placement } from '../../body/placement';
import { direction } from '../../body/transform';
import { subtract, ZERO } from '../../body/vector';
import type { InputFrame } from '../../core/input-frame';
import { steering } from '../../core/input-frame';
import { clamp, lerp, wrapAngle } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { confine, rampHeight } from '../arena';
import type { Action, Fight, Fighter } from '../fight';
import { bearing, gap, type Spot, yawOf } from '../ground';
import { formOf, isEvading, radiusOf, STILL, targetOf } from './fighter';
import { assailantOf } from './targeting';

/** In radians a tick. */
const TURN_RATE = 0.24;
const ATTACK_TURN_RATE = 0.5;
/** An attack stops following its target this many ticks before it strikes, so it can be dodged. */
const COMMIT_TICKS = 4;
/** Nearer its target than this, a fighter faces it and sidesteps, unless there is a chase on. */
const SQUARE_UP_METRES = 3.4;
export const FLEEING_SPEED = 3.6;
/** As shares of running speed. */
const PACE: Partial<Record<Action['kind'], number>> = { free: 1, guard: 0.3, draw: 0.5 };
const SQUARED_PACE = 0.56;
const GHOST_PACE = 1.2;
/** The shares of the gap to the wanted speed that is closed, and of knockback that is kept, a tick. */
const GRIP = 0.22;
const PUSH_KEEP = 0.86;

function isSquaredUp(fighter: Fighter, target?: Fighter): boolean {
  if (!target || formOf(fighter).bow || gap(STILL, target.velocity) > FLEEING_SPEED) return false;
  return gap(fighter, target) < SQUARE_UP_METRES * fighter.kit.size;
}

function wantedYaw(
  fight: Fight,
  fighter: Fighter,
  input: InputFrame,
  target?: Fighter,
): number | null {
  const { action } = fighter;
  const facing = (other?: Fighter) => (other ? bearing(fighter, other) : null);
  const steered = yawOf(input);
  switch (action.kind) {
    case 'free':
      return isSquaredUp(fighter, target) ? facing(target) : (steered ?? facing(target));
    case 'guard':
    case 'absorb':
      return facing(assailantOf(fight, fighter) ?? target) ?? steered;
    case 'draw':
      return facing(target) ?? (input.aim && yawOf(input.aim)) ?? steered;
    case 'attack': {
      const isFollowing =
        action.technique.overshoot === undefined &&
        action.tick <= action.move.startUp - COMMIT_TICKS;
      return isFollowing ? (facing(target) ?? steered) : null;
    }
    default:
      return null;
  }
}

/** How far the move carries the fighter in this tick. */
function carriedBy({ action, yaw, kit }: Fighter): Spot {
  if (!action.move) return { x: 0, z: 0 };
  const step = subtract(travelAt(action.move, action.tick), travelAt(action.move, action.tick - 1));
  const scale = kit.size * (action.kind === 'attack' ? action.lunge : 1);
  const [x, , z] = direction(placement(ZERO, yaw, 0, scale), step);
  return { x, z };
}

export function move(fight: Fight, fighter: Fighter, input: InputFrame): void {
  const target = targetOf(fight, fighter);
  const yaw = wantedYaw(fight, fighter, input, target) ?? fighter.yaw;
  const { action, velocity, push } = fighter;
  const rate = action.kind === 'attack' ? ATTACK_TURN_RATE : TURN_RATE;
  fighter.yaw = wrapAngle(fighter.yaw + clamp(wrapAngle(yaw - fighter.yaw), -rate, rate));
  const pace =
    action.kind === 'free' && isSquaredUp(fighter, target)
      ? SQUARED_PACE
      : (PACE[action.kind] ?? 0);
  const speed = formOf(fighter).speed * pace * (fighter.ghost > 0 ? GHOST_PACE : 1);
  const way = steering(input);
  const carried = carriedBy(fighter);
  fighter.velocity = {
    x: lerp(velocity.x, way.x * speed, GRIP),
    z: lerp(velocity.z, -way.y * speed, GRIP),
  };
  fighter.push = { x: push.x * PUSH_KEEP, z: push.z * PUSH_KEEP };
  fighter.x += (fighter.velocity.x + push.x) * SECONDS_PER_TICK + carried.x;
  fighter.z += (fighter.velocity.z + push.z) * SECONDS_PER_TICK + carried.z;
}

function pushApart(first: Fighter, second: Fighter): void {
  const apart = gap(first, second);
  const overlap = radiusOf(first) + radiusOf(second) - apart;
  if (overlap <= 0) return;
  const [x, z] = apart > 0 ? [(second.x - first.x) / apart, (second.z - first.z) / apart] : [1, 0];
  // Eased, so that one who ends a dash inside another slides out.
  const shove = Math.min(overlap / 2, 0.12);
  first.x -= x * shove;
  first.z -= z * shove;
  second.x += x * shove;
  second.z += z * shove;
}

export function settle({ fighters, arena }: Fight): void {
  const isPassing = (fighter: Fighter) => fighter.action.kind === 'attack' && isEvading(fighter);
  const solid = fighters.filter((fighter) => fighter.hp > 0 && !isPassing(fighter));
  for (const [index, first] of solid.entries()) {
    for (let other = index + 1; other < solid.length; other++) pushApart(first, solid[other]);
  }
  for (const fighter of fighters) {
    const { x, z } = confine(arena, fighter, radiusOf(fighter));
    fighter.x = x;
    fighter.z = z;
    fighter.y = rampHeight(arena, x, z);
  }
}
