import type { InputFrame } from '../../core/input-frame';
import type { Fight, Fighter } from '../fight';
import { angleBetween, bearing, gap, yawOf } from '../ground';
import { foesOf, formOf, lowestBy } from './fighter';

const MELEE_RANGE = 9;
/** A foe one radian off the stick counts as this many metres further away. */
const METRES_PER_RADIAN = 2.4;
const LOYALTY_METRES = 0.7;
/** An aim this near a foe, in radians, is helped on to it. */
const AIM_ASSIST = 0.2;

/** The foe that a player most likely means: the nearest, leaning the way that they point. */
export function softTarget(fight: Fight, fighter: Fighter, input: InputFrame): Fighter | undefined {
  const foes = foesOf(fight, fighter);
  const hasBow = formOf(fighter).bow !== undefined;
  const aim = hasBow && input.aim ? yawOf(input.aim) : null;
  const offBy = (yaw: number, foe: Fighter) => angleBetween(yaw, bearing(fighter, foe));
  if (aim !== null)
    return lowestBy(
      foes.filter((foe) => offBy(aim, foe) < AIM_ASSIST),
      (foe) => offBy(aim, foe),
    );

  const pointed = hasBow ? null : yawOf(input);
  return lowestBy(
    foes.filter((foe) => hasBow || gap(fighter, foe) < MELEE_RANGE),
    (foe) =>
      gap(fighter, foe) +
      (pointed === null ? 0 : offBy(pointed, foe) * METRES_PER_RADIAN) -
      (foe.id === fighter.targetId ? LOYALTY_METRES : 0),
  );
}

/** Whoever is about to hit this fighter, so that a block can face them. */
export function assailantOf(fight: Fight, fighter: Fighter): Fighter | undefined {
  const ticksToStrike = ({ action, targetId }: Fighter) => {
    if (targetId !== fighter.id || !action.move) return Infinity;
    if (action.kind === 'draw') return action.move.ticks;
    const isComing =
      action.kind === 'attack' && action.tick <= action.move.startUp + action.move.active;
    return isComing ? action.move.startUp - action.tick : Infinity;
  };
  return lowestBy(foesOf(fight, fighter), ticksToStrike);
}
