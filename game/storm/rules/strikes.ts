// Finds whom a swinging blade reaches.

import { bladesAt, type Segment, touch } from '../../body/blade-path';
import type { V3 } from '../../body/vector';
import type { Attack, Fight, Fighter } from '../fight';
import { bearing, gap } from '../ground';
import { land } from './blows';
import { foesOf, isOutOfReach, trunkOf, wielderOf } from './fighter';

/** A blade covers much ground in a tick, so it is also tested on the way there. */
const MOMENTS = [-0.75, -0.5, -0.25, 0];

function firstTouch(blades: readonly Segment[], victim: Fighter): V3 | null {
  const trunk = trunkOf(victim);
  for (const blade of blades) {
    const at = touch(blade, trunk);
    if (at) return [at[0], Math.min(at[1], trunk.top), at[2]];
  }
  return null;
}

/** Where a shock spreads from, if this is the tick of one. */
function shockAt(fight: Fight, fighter: Fighter, { technique, move, tick }: Attack): V3 | null {
  if (!technique.shock || tick !== move.startUp + move.active) return null;
  const [[, tip]] = bladesAt(move, tick, technique.blade, ['R'], wielderOf(fighter));
  const at: V3 = [tip[0], fighter.y, tip[2]];
  fight.events.push({ kind: 'shock', at, radius: technique.shock });
  return at;
}

export function strike(fight: Fight, attacker: Fighter, attack: Attack): void {
  const { technique, move, tick, struck } = attack;
  const { blow, blade, hands, span, shock = 0 } = technique;
  if (!blow || tick <= move.startUp || tick > move.startUp + move.active) return;
  const centre = shockAt(fight, attacker, attack);
  const near = foesOf(fight, attacker).filter(
    (foe) =>
      !struck.includes(foe.id) &&
      !isOutOfReach(foe) &&
      gap(attacker, foe) < span * attacker.kit.size + shock + 1,
  );
  if (near.length === 0) return;
  const blades = MOMENTS.flatMap((moment) =>
    bladesAt(move, tick + moment, blade, hands, wielderOf(attacker)),
  );
  for (const victim of near) {
    // A parry ends the swing for everyone.
    if (attacker.action !== attack) return;
    const isShaken = centre && gap({ x: centre[0], z: centre[2] }, victim) < shock;
    const at: V3 | null =
      firstTouch(blades, victim) ?? (isShaken ? [victim.x, victim.y + 0.6, victim.z] : null);
    if (!at) continue;
    struck.push(victim.id);
    land(fight, { attacker, victim, at, way: bearing(attacker, victim) }, blow);
  }
}
