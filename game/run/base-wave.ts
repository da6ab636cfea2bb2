import { atan2, cos, type Point, QUARTER_TURN, sin } from '../core/maths';
import type { Random } from '../core/random';
import { SECONDS_PER_TICK, toTicks } from '../core/time';
import { ARENA } from './arena';
import type { Battle } from './battle-state';
import { BULLET_SHAPE, type BulletShape, OUTLINES } from './bullet-shapes';
import { enemyPressure } from './damage';
import { bulletSpeed, shotsPerSecond } from './difficulty';

export const WARNING_TICKS = toTicks(0.3);

const AIMED_SHARE = 0.15;
const BURST_SHARE = 0.1;
const ORB_SHARE = 0.4;
/** How far a stray shot's heading and speed may differ from straight and standard. */
const STRAY_RADIANS = 0.35;
const STRAY_SPEED_SHARE = 0.15;
const AIMED_SPEED_SCALE = 1.15;
/** In units: wide enough for the soul to slip between two bullets of a burst. */
const BURST_SPACING = 0.9;
const CORNER_CLEARANCE = 0.15;

/** A point on a wall, and the heading that leads straight in from it. */
interface Gate extends Point {
  readonly inward: number;
}

function floorOrCeilingGate(random: Random, clearance: number): Gate {
  const side = random.pick([-1, 1]);
  const x = random.spread(ARENA.halfWidth - clearance);
  return { x, y: side * ARENA.halfHeight, inward: -side * QUARTER_TURN };
}

function anyGate(random: Random): Gate {
  if (random.chance(0.5)) return floorOrCeilingGate(random, CORNER_CLEARANCE);
  const side = random.pick([-1, 1]);
  const y = random.spread(ARENA.halfHeight - CORNER_CLEARANCE);
  return { x: side * ARENA.halfWidth, y, inward: side > 0 ? Math.PI : 0 };
}

/** The bullet waits out its warning with its tip on the wall. */
function launch(battle: Battle, from: Point, heading: number, shape: BulletShape, scale = 1): void {
  const { halfLength } = OUTLINES[shape];
  const speedScale = scale * enemyPressure(battle).speedScale * battle.tuning.bulletSpeedScale;
  battle.state.bullets.add({
    shape,
    heading,
    x: from.x - cos(heading) * halfLength,
    y: from.y - sin(heading) * halfLength,
    speed: bulletSpeed(battle.setup.difficulty) * speedScale,
    warningTicks: WARNING_TICKS,
  });
}

function fireAimed(battle: Battle): void {
  const { soul, waveRandom } = battle.state;
  const gate = anyGate(waveRandom);
  const heading = atan2(soul.y - gate.y, soul.x - gate.x);
  launch(battle, gate, heading, battle.enemy.faction.weapon, AIMED_SPEED_SCALE);
}

function fireBurst(battle: Battle): void {
  const gate = floorOrCeilingGate(battle.state.waveRandom, CORNER_CLEARANCE + BURST_SPACING);
  for (const offset of [-BURST_SPACING, 0, BURST_SPACING]) {
    launch(battle, { x: gate.x + offset, y: gate.y }, gate.inward, battle.enemy.faction.weapon);
  }
}

function fireStray(battle: Battle): void {
  const random = battle.state.waveRandom;
  const gate = anyGate(random);
  const shape = random.chance(ORB_SHARE) ? BULLET_SHAPE.orb : battle.enemy.faction.weapon;
  const heading = gate.inward + random.spread(STRAY_RADIANS);
  launch(battle, gate, heading, shape, 1 + random.spread(STRAY_SPEED_SHARE));
}

/** Keeps bullets coming from all four walls. `pace` is how fast time runs for the enemy. */
export function fireBaseWave(battle: Battle, pace: number): void {
  const { state } = battle;
  const rate = shotsPerSecond(battle.setup.difficulty) * enemyPressure(battle).rateScale;
  const burstShare = battle.enemy.fighter.asEnemy?.burstShare ?? BURST_SHARE;
  state.shotCharge += rate * pace * SECONDS_PER_TICK;
  for (; state.shotCharge >= 1; state.shotCharge--) {
    const roll = state.waveRandom.fraction();
    if (roll < AIMED_SHARE) fireAimed(battle);
    else if (roll < AIMED_SHARE + burstShare) fireBurst(battle);
    else fireStray(battle);
    battle.events.push({ kind: 'fired' });
  }
}
