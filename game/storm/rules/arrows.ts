import { touch } from '../../body/blade-path';
import { add, type V3 } from '../../body/vector';
import { atan2, cos, lerp, sin } from '../../core/maths';
import { SECONDS_PER_TICK, toTicks } from '../../core/time';
import { floorHeight } from '../arena';
import type { Arrow, Fight, Fighter } from '../fight';
import { gap } from '../ground';
import type { Blow } from '../technique';
import { land } from './blows';
import { fighterById, foesOf, formOf, isOutOfReach, subjectOf, targetOf, trunkOf } from './fighter';

const SPEED = 26;
const LIFE_TICKS = toTicks(1.1);
/** The share of its damage that a snatched shot does. */
const WEAKEST = 0.2;
/** Short of this share of a draw, an arrow stops nobody. */
const FIRM_DRAW = 0.6;

/** `spread` turns it from where the archer faces, in radians. */
export function shoot(fight: Fight, owner: Fighter, blow: Blow, spread = 0): void {
  const target = targetOf(fight, owner);
  const height = owner.y + 1.4 * owner.kit.size;
  const slope = target
    ? (target.y + 1.15 * target.kit.size - height) / Math.max(3, gap(owner, target))
    : 0;
  const stride = SPEED * SECONDS_PER_TICK;
  const yaw = owner.yaw + spread;
  const flight: V3 = [sin(yaw) * stride, slope * stride, cos(yaw) * stride];
  fight.arrows.push({
    ownerId: owner.id,
    blow,
    flight,
    at: add([owner.x, height, owner.z], flight),
    ticks: 0,
  });
  fight.events.push({ kind: 'loosed', ...subjectOf(owner) });
}

/** A full draw staggers. */
export function loose(fight: Fight, archer: Fighter): void {
  const damage = (formOf(archer).bow?.damage ?? 0) * lerp(WEAKEST, 1, archer.drawn * archer.drawn);
  shoot(fight, archer, {
    damage,
    isGlancing: archer.drawn < FIRM_DRAW,
    force:
      archer.drawn === 1 && archer.rank !== 'soldier' && archer.rank !== 'captain'
        ? 'heavy'
        : 'light',
  });
}

/** Says whether it flies on. */
function fly(fight: Fight, arrow: Arrow): boolean {
  const { flight, at: from } = arrow;
  const attacker = fighterById(fight, arrow.ownerId);
  if (!attacker) return false;
  arrow.at = add(from, flight);
  const [x, y, z] = arrow.at;
  const way = atan2(flight[0], flight[2]);
  for (const victim of foesOf(fight, attacker)) {
    const at =
      gap(victim, { x, z }) < 1.5 &&
      !isOutOfReach(victim) &&
      touch([from, arrow.at], trunkOf(victim));
    if (at && land(fight, { attacker, victim, at, way }, arrow.blow, true)) return false;
  }
  const isStopped = fight.arena.obstacles.some((each) => gap(each, { x, z }) < each.radius);
  return ++arrow.ticks < LIFE_TICKS && !isStopped && y > floorHeight(fight.arena, x, z);
}

export function flyArrows(fight: Fight): void {
  fight.arrows = fight.arrows.filter((arrow) => fly(fight, arrow));
}
