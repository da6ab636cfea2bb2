// Where a computer player wants to go.

import type { InputFrame } from '../../core/input-frame';
import { NO_INPUT, quantiseAxis } from '../../core/input-frame';
import { cos, QUARTER_TURN, sin, TAU, wrapAngle } from '../../core/maths';
import { confine } from '../arena';
import type { Fight, Fighter } from '../fight';
import { ahead, angleBetween, bearing, gap, type Spot } from '../ground';
import { foesOf, formOf, lowestBy, radiusOf, STILL } from '../rules/fighter';

const LOOK_AHEAD_METRES = 1.3;
const ARRIVED_METRES = 0.3;
const ESCAPE_METRES = 3.5;
const ESCAPES = Array.from({ length: 12 }, (_, index) => (index * TAU) / 12);
/** How far beyond its own reach each kind of fighter waits. One without a turn waits further off. */
const STAND_OFF = { presses: -0.5, circles: 0.5, flanks: -0.5, holdsCentre: 0, keepsRange: 0 };
const CROWD_METRES = 3.8;
/** A fighter who holds the centre goes no further from it than this, unless he is being shot at. */
const CENTRE_METRES = 3;

export function heading(yaw: number, tilt = 1): InputFrame {
  return { ...NO_INPUT, x: quantiseAxis(sin(yaw) * tilt), y: quantiseAxis(-cos(yaw) * tilt) };
}

/** Goes round whatever stands, or seeps, in the way. */
export function goTo(fight: Fight, fighter: Fighter, goal: Spot, tilt = 1): InputFrame {
  const metres = gap(fighter, goal);
  if (metres < ARRIVED_METRES) return NO_INPUT;
  let yaw = bearing(fighter, goal);
  for (const obstacle of [
    ...fight.arena.obstacles,
    ...fight.clouds.filter(({ team }) => team !== fighter.team),
  ]) {
    const apart = gap(fighter, obstacle);
    if (apart > Math.min(metres, obstacle.radius + LOOK_AHEAD_METRES)) continue;
    const toward = bearing(fighter, obstacle);
    const off = wrapAngle(yaw - toward);
    if (Math.abs(off) < QUARTER_TURN * 0.8) yaw = toward + (off < 0 ? -1 : 1) * QUARTER_TURN * 0.9;
  }
  return heading(yaw, Math.min(tilt, metres));
}

/** The way that leads furthest from every foe without ending in a corner. */
export function escapeYaw(fight: Fight, fighter: Fighter): number {
  const foes = foesOf(fight, fighter);
  const danger = (yaw: number) => {
    const wanted = ahead(fighter, yaw, ESCAPE_METRES);
    const reached = confine(fight.arena, wanted, 1);
    let nearest = Infinity;
    for (const foe of foes) nearest = Math.min(nearest, gap(foe, reached));
    return gap(wanted, reached) + gap(STILL, reached) * 0.15 - nearest;
  };
  return lowestBy(ESCAPES, danger) ?? 0;
}

/** Footwork between attacks. */
export function hover(
  fight: Fight,
  fighter: Fighter,
  target: Fighter,
  reach: number,
  isWaiting: boolean,
): InputFrame {
  const { footwork } = fighter.kit.temperament;
  const { bot } = fighter;
  const around = bearing(target, fighter);
  const metres = isWaiting ? CROWD_METRES : reach + STAND_OFF[footwork];
  if (footwork === 'holdsCentre' && !formOf(target).bow) {
    const toward = Math.min(CENTRE_METRES, Math.max(0, gap(STILL, target) - metres));
    return goTo(fight, fighter, ahead(STILL, bearing(STILL, target), toward), 0.7);
  }
  const behind = target.yaw + Math.PI;
  if (footwork === 'flanks' && angleBetween(around, behind) < Math.PI * 0.9)
    bot.way = wrapAngle(behind - around) < 0 ? -1 : 1;
  const orbit = { presses: 0.1, circles: 0.3, flanks: 0.7, holdsCentre: 0, keepsRange: 0 }[
    footwork
  ];
  const goal = ahead(target, around + bot.way * orbit, metres);
  const isBlocked = gap(goal, confine(fight.arena, goal, radiusOf(fighter))) > 0.2;
  if (fight.random.chance(isBlocked ? 0.05 : 0.006)) bot.way = bot.way > 0 ? -1 : 1;
  const isFar = gap(fighter, target) > metres + 1.5;
  return goTo(fight, fighter, goal, isFar || footwork === 'flanks' ? 1 : isWaiting ? 0.3 : 0.6);
}

export function pressing(button: number, base: InputFrame = NO_INPUT): InputFrame {
  return { ...base, held: button, pressed: button };
}
