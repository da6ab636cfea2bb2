import type { Conditions } from './expression';
import { LIMITS } from './limits';
import { type MotionTable, QUANTITY, type Quantity } from './motion-table';
import { count } from './pattern-error';
import type { Action, Change, Direction, FireDefinition, Speed, Use } from './program';
import { NEVER, paramsFor, ScriptThread } from './script-thread';

/** The field that a script runs in, as the bullet that is being stepped sees it. */
export interface ScriptContext extends Conditions {
  /** That bullet is `index` in `motions`. */
  readonly motions: MotionTable;
  readonly index: number;
  readonly liveBullets: number;
  /** The direction of the player. */
  aim(): number;
  /** Without a thread, it flies straight. */
  launch(direction: number, speed: number, thread: ScriptThread | null): void;
}

type Params = readonly number[];

const DEFAULT_SPEED = 1;

/** The first of a sequence has nothing to follow, and takes the default. */
function directionFor(
  direction: Direction | undefined,
  params: Params,
  last: number | null,
  context: ScriptContext,
): number {
  const degrees = (direction?.value(params, context) ?? 0) % 360;
  switch (direction?.type) {
    case 'absolute':
      return degrees;
    case 'relative':
      return context.motions.get(context.index, QUANTITY.direction) + degrees;
    case 'sequence':
      return last === null ? context.aim() : (last + degrees) % 360;
    default:
      return context.aim() + degrees;
  }
}

function speedFor(
  speed: Speed | undefined,
  params: Params,
  last: number | null,
  context: ScriptContext,
): number {
  if (!speed) return DEFAULT_SPEED;
  const value = speed.value(params, context);
  if (speed.type === 'sequence') return last === null ? DEFAULT_SPEED : last + value;
  return speed.type === 'relative'
    ? context.motions.get(context.index, QUANTITY.speed) + value
    : value;
}

/** What `fire` says of the direction or the speed overrules what its bullet says. */
function fire(use: Use<FireDefinition>, thread: ScriptThread, context: ScriptContext): void {
  if (context.liveBullets >= LIMITS.liveBullets)
    throw thread.runaway(`more than ${count(LIMITS.liveBullets)} bullets are in the air at once`);
  const shot = use.definition();
  const bullet = shot.bullet.definition();
  const shotParams = paramsFor(use, thread.params, context);
  const bulletParams = paramsFor(shot.bullet, shotParams, context);
  const direction = directionFor(
    shot.direction ?? bullet.direction,
    shot.direction ? shotParams : bulletParams,
    thread.lastDirection,
    context,
  );
  const speed = speedFor(
    shot.speed ?? bullet.speed,
    shot.speed ? shotParams : bulletParams,
    thread.lastSpeed,
    context,
  );
  thread.lastDirection = direction;
  thread.lastSpeed = speed;
  context.launch(direction, speed, createThreads(bullet.actions, bulletParams, context));
}

function ramp(
  quantity: Quantity,
  { type, value }: Speed,
  term: number,
  params: Params,
  context: ScriptContext,
) {
  let total = value(params, context);
  if (type === 'absolute') total -= context.motions.get(context.index, quantity);
  else if (type === 'sequence') total *= term;
  context.motions.ramp(context.index, quantity, total, Math.max(1, term));
}

/** It goes the shorter way round. */
function turnFor(
  direction: Direction,
  term: number,
  params: Params,
  context: ScriptContext,
): number {
  if (direction.type === 'sequence') return direction.value(params, context) * term;
  const now = context.motions.get(context.index, QUANTITY.direction);
  const turn = directionFor(direction, params, null, context) - now;
  return turn - 360 * Math.round(turn / 360);
}

/** The type "sequence" gives the change in each tick of the term. */
function change(order: Change, params: Params, context: ScriptContext): void {
  const term = Math.max(0, Math.trunc(order.term(params, context)));
  if (order.kind === 'changeSpeed') ramp(QUANTITY.speed, order.speed, term, params, context);
  else if (order.kind === 'accel') {
    if (order.horizontal) ramp(QUANTITY.driftX, order.horizontal, term, params, context);
    if (order.vertical) ramp(QUANTITY.driftY, order.vertical, term, params, context);
  } else {
    const turn = turnFor(order.direction, term, params, context);
    context.motions.ramp(context.index, QUANTITY.direction, turn, Math.max(1, term));
  }
}

/** A bullet's actions run side by side. This gives the first, or null if it has none. */
export function createThreads(
  actions: readonly Use<Action>[],
  params: Params,
  conditions: Conditions,
): ScriptThread | null {
  conditions.steps += actions.length;
  const threadOf = (sibling: ScriptThread | null, use: Use<Action>) =>
    new ScriptThread(use.definition(), paramsFor(use, params, conditions), use.line, sibling);
  return actions.reduceRight(threadOf, null);
}

/** The age of its bullet at which the first of its actions goes on. */
function nextWaking(first: ScriptThread): number {
  let age = NEVER;
  for (let thread: ScriptThread | null = first; thread; thread = thread.sibling)
    age = Math.min(age, thread.wakesAt);
  return age;
}

/** For when its sleep ends. It runs until every action waits, and says whether the bullet vanished. */
export function wake(first: ScriptThread, context: ScriptContext): boolean {
  const age = nextWaking(first);
  for (let thread: ScriptThread | null = first; thread; thread = thread.sibling) {
    for (let order = thread.next(age, context); order; order = thread.next(age, context)) {
      if (order.kind === 'vanish') return true;
      if (order.kind === 'fire') fire(order.fire, thread, context);
      else change(order, thread.params, context);
    }
  }
  const next = nextWaking(first);
  context.motions.sleep(context.index, next === NEVER ? Infinity : next - age);
  return false;
}
