import { type Solid, sweepTouches } from '../../core/geometry';
import { magnitude, type Point } from '../../core/maths';
import { toTicks } from '../../core/time';
import type { BulletField } from '../bullet-field';
import { BULLET_SHAPE, CUT_SHAPES, isMissile } from '../bullet-shapes';
import type { Combat, Soul } from '../fight';
import { hurtPlayer } from './damage';
import { trigger } from './effects';
import { SCORE } from './score';
import { isInvulnerable } from './soul';

/** A bullet that passes within this of the soul's hitbox is a graze. */
const GRAZE_UNITS = 0.3;
export const GUARD_RADIUS = 0.8;
/** The cosine of half the shield's arc, which is a little over a quarter turn. */
const GUARD_ARC_COSINE = 0.66;

/** From the soul's centre, in units. */
export function grazeRadius({ tuning }: Combat): number {
  return tuning.hitRadius + GRAZE_UNITS * tuning.grazeReachScale;
}

/** The bullets near the soul in this tick. It is scratch space, and never read across ticks. */
const near: number[] = [];

function toLocal(bullets: BulletField, index: number, pointX: number, pointY: number): Point {
  const x = pointX - bullets.x[index];
  const y = pointY - bullets.y[index];
  const [alongX, alongY] = [bullets.facingX[index], bullets.facingY[index]];
  return { x: x * alongX + y * alongY, y: y * alongX - x * alongY };
}

function solidsOf(bullets: BulletField, index: number): readonly Solid[] {
  const x = bullets.spine[index];
  const capsule = {
    corners: [
      { x: -x, y: 0 },
      { x, y: 0 },
    ],
    radius: bullets.radius[index],
  };
  return CUT_SHAPES[bullets.shape[index]]?.solids ?? [capsule];
}

/** Seen from the bullet only the soul moves, so one sweep covers the motion of both. */
function touches(
  { state: { bullets, soul }, tuning }: Combat,
  index: number,
  side: number,
  gap: number,
): boolean {
  const fromX = soul.previousX * side + bullets.vx[index] * bullets.pace;
  const fromY = soul.previousY + bullets.vy[index] * bullets.pace;
  if (gap > tuning.hitRadius + Math.abs(fromX - soul.x * side) + Math.abs(fromY - soul.y))
    return false;
  const from = toLocal(bullets, index, fromX, fromY);
  const to = toLocal(bullets, index, soul.x * side, soul.y);
  return solidsOf(bullets, index).some((solid) => sweepTouches(solid, from, to, tuning.hitRadius));
}

export function canHurt(shape: number, isMoving: boolean): boolean {
  return shape !== (isMoving ? BULLET_SHAPE.rush : BULLET_SHAPE.halt);
}

export function travelOf(soul: Soul): number {
  return Math.abs(soul.x - soul.previousX) + Math.abs(soul.y - soul.previousY);
}

/** Tests one bullet against the soul (`side` 1) or its twin (−1), and says whether it hit. */
function meet(fight: Combat, index: number, side: number): boolean {
  const { state } = fight;
  const { bullets, soul } = state;
  const shape = bullets.shape[index];
  const gap = bullets.gap(index, soul.x * side, soul.y);
  if (touches(fight, index, side, gap) && canHurt(shape, travelOf(soul) > 0)) {
    if (isMissile(shape)) bullets.remove(index);
    hurtPlayer(fight, { x: soul.x * side, y: soul.y });
    return true;
  }
  if (gap < grazeRadius(fight) && !bullets.grazed[index]) {
    bullets.grazed[index] = 1;
    state.grazes++;
    state.score += SCORE.graze;
    const at = { x: soul.x * side, y: soul.y };
    fight.events.push({ kind: 'grazed', at });
    trigger(fight, 'onGraze', { at, isEcho: false });
  }
  return false;
}

function blockWithShield(fight: Combat): void {
  const { state, tuning, events } = fight;
  const { bullets, soul } = state;
  const lingers = soul.sinceTurn < toTicks(tuning.guardLingerSeconds);
  for (let index = bullets.count - 1; index >= 0; index--) {
    const [x, y] = [bullets.x[index] - soul.x, bullets.y[index] - soul.y];
    if (!isMissile(bullets.shape[index]) || !bullets.isFlying(index)) continue;
    if (bullets.gap(index, soul.x, soul.y) > GUARD_RADIUS) continue;
    const facing = Math.max(
      x * soul.headingX + y * soul.headingY,
      lingers ? x * soul.formerX + y * soul.formerY : 0,
    );
    const distance = magnitude(x, y);
    if (facing <= distance * GUARD_ARC_COSINE) continue;
    bullets.remove(index);
    state.score += SCORE.block;
    const at = { x: (x / distance) * GUARD_RADIUS, y: (y / distance) * GUARD_RADIUS };
    events.push({ kind: 'blocked', at });
    trigger(fight, 'onBlock', at);
  }
}

/** Moves the bullets, and sweeps those near the soul for a hit or a graze. */
export function flyBullets(fight: Combat, pace: number): void {
  const { bullets, soul, wave } = fight.state;
  if (wave.shift === 'guard') blockWithShield(fight);
  // A twin may be anywhere across the arena, so then every bullet in between counts as near.
  const twinSpan = wave.shift === 'twin' ? Math.abs(soul.x) * 2 : 0;
  const range = grazeRadius(fight) + travelOf(soul) + twinSpan;
  const nearCount = bullets.advance(pace, soul, range, near);

  if (isInvulnerable(soul)) {
    soul.recoveryTicks = Math.max(0, soul.recoveryTicks - 1);
    soul.shieldTicks = Math.max(0, soul.shieldTicks - 1);
    return;
  }
  for (let entry = 0; entry < nearCount; entry++) {
    if (meet(fight, near[entry], 1) || (twinSpan > 0 && meet(fight, near[entry], -1))) return;
  }
}
