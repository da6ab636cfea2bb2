import { FULL_TILT, type InputFrame, steering } from '../../core/input-frame';
import { clamp, cos, magnitude, type Point, sin } from '../../core/maths';
import { SECONDS_PER_TICK, toTicks } from '../../core/time';
import { type Box, FIRM_GROUND, type Ground, WALL_MARGIN } from '../arena';
import type { Soul } from '../fight';
import { BUTTON } from '../fight';
import type { SoulShift } from '../pattern';

/** What decides how a soul moves, besides the input. */
export interface Footing {
  readonly shift: SoulShift | null;
  readonly arena: Box;
  /** In units a second. `dashSpeed` is 0 unless it is dashing. */
  readonly speed: number;
  readonly dashSpeed: number;
  readonly ground?: Ground;
}

export const LANE_SPACING = 2;
export const LANES = [-1, 0, 1] as const;
const TWIN_START_X = -2;

const FOCUS_SHARE = 0.5;
/** A stick must be pushed this far to jump or hop. */
const PUSH_SHARE = 0.4;
const GRAVITY = 32;
const JUMP_SPEED = 14;
/** Letting go cuts a jump short at this speed. */
const RELEASED_JUMP_SPEED = 3;
const DIVE_GRAVITY_SCALE = 2.2;
const HOP_SPEED = 24;
const HOP_REPEAT_TICKS = toTicks(0.25);
/** The share of its distance from home that a recalled soul keeps each tick. */
const RECALL_KEEP = 0.85;

export function createSoul(): Soul {
  return {
    x: 0,
    y: 0,
    previousX: 0,
    previousY: 0,
    headingX: 1,
    headingY: 0,
    formerX: 1,
    formerY: 0,
    sinceTurn: 0,
    pushX: 0,
    pushY: 0,
    rise: 0,
    lane: 0,
    hopWay: 0,
    hopWait: 0,
    isFocused: false,
    recoveryTicks: 0,
    shieldTicks: 0,
  };
}

export function floorOf(arena: Box): number {
  return arena.y - arena.halfHeight + WALL_MARGIN;
}

export function homeFor(shift: SoulShift | null, arena: Box): Point {
  return { x: shift === 'twin' ? TWIN_START_X : 0, y: shift === 'weight' ? floorOf(arena) : 0 };
}

/** Between waves the soul glides home: to the centre, or to where the next wave starts it. */
export function recallSoul(soul: Soul, home: Point): void {
  soul.x = home.x + (soul.x - home.x) * RECALL_KEEP;
  soul.y = home.y + (soul.y - home.y) * RECALL_KEEP;
}

export function isInvulnerable(soul: Soul): boolean {
  return soul.recoveryTicks > 0 || soul.shieldTicks > 0;
}

function pushOf(axis: number): number {
  return Math.abs(axis) > FULL_TILT * PUSH_SHARE ? Math.sign(axis) : 0;
}

/** Points the soul the way that it is steered, as far as its shift allows. */
export function turnSoul(soul: Soul, { x, y }: InputFrame, shift: SoulShift | null): void {
  const isLevel = shift === 'weight' || shift === 'rails';
  const tilt = magnitude(x, isLevel ? 0 : y);
  if (shift === 'guard') turnShield(soul, pushOf(x), pushOf(y), Math.abs(x) - Math.abs(y));
  else if (tilt > 0) Object.assign(soul, { headingX: x / tilt, headingY: isLevel ? 0 : y / tilt });
}

/** With two keys down, the shield goes to the newer. */
function turnShield(soul: Soul, x: number, y: number, lean: number): void {
  soul.sinceTurn++;
  const [isNewX, isNewY] = [x !== soul.pushX, y !== soul.pushY];
  Object.assign(soul, { pushX: x, pushY: y });
  if ((x === 0 && y === 0) || (lean === 0 && !isNewX && !isNewY)) return;
  const isSideways = lean === 0 ? isNewX : lean > 0;
  const [headingX, headingY] = isSideways ? [x, 0] : [0, y];
  if (headingX === soul.headingX && headingY === soul.headingY) return;
  Object.assign(soul, {
    formerX: soul.headingX,
    formerY: soul.headingY,
    headingX,
    headingY,
    sinceTurn: 0,
  });
}

function fall(soul: Soul, push: number, arena: Box): void {
  if (soul.y <= floorOf(arena)) soul.rise = push > 0 ? JUMP_SPEED : 0;
  if (push <= 0) soul.rise = Math.min(soul.rise, RELEASED_JUMP_SPEED);
  soul.rise -= GRAVITY * (push < 0 ? DIVE_GRAVITY_SCALE : 1) * SECONDS_PER_TICK;
  soul.y += soul.rise * SECONDS_PER_TICK;
}

function hop(soul: Soul, push: number): void {
  soul.hopWait = Math.max(0, soul.hopWait - 1);
  if (push !== 0 && (push !== soul.hopWay || soul.hopWait === 0)) {
    soul.lane = clamp(soul.lane + push, LANES[0], LANES[LANES.length - 1]);
    soul.hopWait = HOP_REPEAT_TICKS;
  }
  soul.hopWay = push;
  const stride = HOP_SPEED * SECONDS_PER_TICK;
  soul.y += clamp(soul.lane * LANE_SPACING - soul.y, -stride, stride);
}

function carry(soul: Soul, { drift, spin, tether }: Ground): void {
  soul.x += drift * SECONDS_PER_TICK;
  if (spin !== 0) {
    const { x, y } = soul;
    const turn = spin * SECONDS_PER_TICK;
    soul.x = x * cos(turn) - y * sin(turn);
    soul.y = x * sin(turn) + y * cos(turn);
  }
  if (!tether) return;
  const slack = tether.length / magnitude(soul.x - tether.x, soul.y - tether.y);
  if (slack >= 1) return;
  soul.x = tether.x + (soul.x - tether.x) * slack;
  soul.y = tether.y + (soul.y - tether.y) * slack;
}

/** Where it was goes across too, or it would sweep through every bullet in between. */
function wrap(soul: Soul, middle: number, reach: number): void {
  if (Math.abs(soul.x - middle) <= reach) return;
  const leap = -Math.sign(soul.x - middle) * reach * 2;
  soul.x += leap;
  soul.previousX += leap;
}

/** One tick of movement. Focus caps the speed at half, which a light push of a stick does too. */
export function moveSoul(soul: Soul, input: InputFrame, footing: Footing): void {
  const { shift, arena, speed, dashSpeed, ground = FIRM_GROUND } = footing;
  const isLevel = shift === 'weight' || shift === 'rails';
  const way = steering(isLevel ? { ...input, y: 0 } : input);
  const tilt = magnitude(way.x, way.y);
  const holdsFocus = (input.held & BUTTON.focus) !== 0;
  const stride =
    speed * SECONDS_PER_TICK * (holdsFocus && tilt > FOCUS_SHARE ? FOCUS_SHARE / tilt : 1);
  soul.isFocused = holdsFocus || (tilt > 0 && tilt <= FOCUS_SHARE);
  if (shift === 'guard') return;

  const dash = dashSpeed * SECONDS_PER_TICK;
  soul.x += dash > 0 ? soul.headingX * dash : way.x * stride;
  soul.y += dash > 0 ? soul.headingY * dash : way.y * stride;
  if (ground !== FIRM_GROUND) carry(soul, ground);
  if (shift === 'weight' && dash === 0) fall(soul, pushOf(input.y), arena);
  if (shift === 'rails') hop(soul, pushOf(input.y));
  const reachX = arena.halfWidth - WALL_MARGIN;
  const reachY = arena.halfHeight - WALL_MARGIN;
  if (ground.wraps) wrap(soul, arena.x, reachX);
  soul.x = clamp(soul.x, arena.x - reachX, arena.x + reachX);
  soul.y = clamp(soul.y, floorOf(arena), arena.y + reachY);
}
