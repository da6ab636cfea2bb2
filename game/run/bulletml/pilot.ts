import type { Conditions } from './expression';
import { type Helms, QUANTITY, type Quantity } from './helms';
import { count, LIMITS } from './mistake';
import type { Action, Change, Direction, FireDefinition, Speed, Use } from './program';
import { NEVER, paramsFor, Thread } from './thread';

/** The actions of one scripted bullet, which run side by side: the first, and its siblings. */
export type Pilot = Thread;

/** The field that a pilot flies in, as the bullet that is being stepped sees it. */
export interface Sky extends Conditions {
  /** That bullet is `index` in `helms`. */
  readonly helms: Helms;
  readonly index: number;
  readonly liveBullets: number;
  /** The direction of the player. */
  aim(): number;
  /** Without a pilot, it flies straight. */
  launch(direction: number, speed: number, pilot: Pilot | null): void;
}

type Params = readonly number[];

const DEFAULT_SPEED = 1;

/** The first of a sequence has nothing to follow, and takes the default. */
function directionFor(
  direction: Direction | undefined,
  params: Params,
  last: number | null,
  sky: Sky,
): number {
  const degrees = (direction?.value(params, sky) ?? 0) % 360;
  switch (direction?.type) {
    case 'absolute':
      return degrees;
    case 'relative':
      return sky.helms.get(sky.index, QUANTITY.direction) + degrees;
    case 'sequence':
      return last === null ? sky.aim() : (last + degrees) % 360;
    default:
      return sky.aim() + degrees;
  }
}

function speedFor(speed: Speed | undefined, params: Params, last: number | null, sky: Sky): number {
  if (!speed) return DEFAULT_SPEED;
  const value = speed.value(params, sky);
  if (speed.type === 'sequence') return last === null ? DEFAULT_SPEED : last + value;
  return speed.type === 'relative' ? sky.helms.get(sky.index, QUANTITY.speed) + value : value;
}

/** What `fire` says of the direction or the speed overrules what its bullet says. */
function fire(use: Use<FireDefinition>, thread: Thread, sky: Sky): void {
  if (sky.liveBullets >= LIMITS.liveBullets)
    throw thread.runaway(`more than ${count(LIMITS.liveBullets)} bullets are in the air at once`);
  const shot = use.definition();
  const bullet = shot.bullet.definition();
  const shotParams = paramsFor(use, thread.params, sky);
  const bulletParams = paramsFor(shot.bullet, shotParams, sky);
  const direction = directionFor(
    shot.direction ?? bullet.direction,
    shot.direction ? shotParams : bulletParams,
    thread.lastDirection,
    sky,
  );
  const speed = speedFor(
    shot.speed ?? bullet.speed,
    shot.speed ? shotParams : bulletParams,
    thread.lastSpeed,
    sky,
  );
  thread.lastDirection = direction;
  thread.lastSpeed = speed;
  sky.launch(direction, speed, createPilot(bullet.actions, bulletParams, sky));
}

function ramp(quantity: Quantity, { type, value }: Speed, term: number, params: Params, sky: Sky) {
  let total = value(params, sky);
  if (type === 'absolute') total -= sky.helms.get(sky.index, quantity);
  else if (type === 'sequence') total *= term;
  sky.helms.ramp(sky.index, quantity, total, Math.max(1, term));
}

/** It goes the shorter way round. */
function turnFor(direction: Direction, term: number, params: Params, sky: Sky): number {
  if (direction.type === 'sequence') return direction.value(params, sky) * term;
  const now = sky.helms.get(sky.index, QUANTITY.direction);
  const turn = directionFor(direction, params, null, sky) - now;
  return turn - 360 * Math.round(turn / 360);
}

/** The type "sequence" gives the change in each tick of the term. */
function change(order: Change, params: Params, sky: Sky): void {
  const term = Math.max(0, Math.trunc(order.term(params, sky)));
  if (order.kind === 'changeSpeed') ramp(QUANTITY.speed, order.speed, term, params, sky);
  else if (order.kind === 'accel') {
    if (order.horizontal) ramp(QUANTITY.driftX, order.horizontal, term, params, sky);
    if (order.vertical) ramp(QUANTITY.driftY, order.vertical, term, params, sky);
  } else {
    const turn = turnFor(order.direction, term, params, sky);
    sky.helms.ramp(sky.index, QUANTITY.direction, turn, Math.max(1, term));
  }
}

/** Null for a bullet without actions. */
export function createPilot(
  actions: readonly Use<Action>[],
  params: Params,
  conditions: Conditions,
): Pilot | null {
  conditions.steps += actions.length;
  const threadOf = (sibling: Thread | null, use: Use<Action>) =>
    new Thread(use.definition(), paramsFor(use, params, conditions), use.line, sibling);
  return actions.reduceRight(threadOf, null);
}

/** The age of its bullet at which the first of its actions goes on. */
export function nextWaking(pilot: Pilot | null): number {
  let age = NEVER;
  for (let thread = pilot; thread; thread = thread.sibling) age = Math.min(age, thread.wakesAt);
  return age;
}

/** For when its helm wakes. It runs until every action waits, and says whether the bullet vanished. */
export function wake(pilot: Pilot, sky: Sky, age = nextWaking(pilot)): boolean {
  for (let thread: Thread | null = pilot; thread; thread = thread.sibling) {
    for (let order = thread.next(age, sky); order; order = thread.next(age, sky)) {
      if (order.kind === 'vanish') return true;
      if (order.kind === 'fire') fire(order.fire, thread, sky);
      else change(order, thread.params, sky);
    }
  }
  const next = nextWaking(pilot);
  sky.helms.sleep(sky.index, next === NEVER ? Infinity : next - age);
  return false;
}
