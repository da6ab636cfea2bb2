// Turns a fighter's input into what it does next.

import { WIDE_TIMING_SCALE } from '../../core/assists';
import type { InputFrame } from '../../core/input-frame';
import type { Duellist, Fight } from '../fight';
import { BUTTON, type Button } from '../technique';
import { attackFor, beginAttack, continueString, extendString } from './attacks';
import { begin, foeOf, modifier, release, styleOf } from './duellist';
import { canTransform, transform } from './shadow';
import { axesOf, wayOf } from './stick';

export const BUFFER_TICKS = 8;
const DOUBLE_TAP_TICKS = 14;
/** Keys never go down together, so a jump or a roll this young can still become that way's attack. */
const CHORD_TICKS = 5;
const WALK_SPEEDS = { forward: 2.3, back: 1.9 };
export const PICK_UP_METRES = 0.7;

const BUTTONS = Object.keys(BUTTON) as Button[];

function window(fight: Fight, { side }: Duellist, ticks: number): number {
  return side === 0 && fight.setup.assists.wideTiming
    ? Math.round(ticks * WIDE_TIMING_SCALE)
    : ticks;
}

function isReady({ action }: Duellist): boolean {
  return action.kind === 'free' || action.kind === 'duck';
}

/** Runs on every tick, hit-stop included, so that no press is lost. */
export function listen(fight: Fight, duellist: Duellist, frame: InputFrame): void {
  if (isReady(duellist)) duellist.facing = foeOf(fight, duellist).x < duellist.x ? -1 : 1;
  const way = wayOf(frame, duellist.facing);
  const button = BUTTONS.find((each) => frame.pressed & BUTTON[each]);
  const isAllowed = button && (fight.encounter.rule?.buttons?.includes(button) ?? true);
  const { action } = duellist;
  if (isAllowed && !(action.kind === 'attack' && extendString(action, { button, way })))
    duellist.press = { button, way, ticks: window(fight, duellist, BUFFER_TICKS) };

  const isTap = duellist.way === 'neutral' && (way === 'forward' || way === 'back');
  duellist.way = way;
  if (!isTap) return;
  const { tap } = duellist;
  const isDouble =
    tap.way === way && fight.tick - tap.tick <= window(fight, duellist, DOUBLE_TAP_TICKS);
  duellist.tap = { way: isDouble ? 'neutral' : way, tick: fight.tick };
  if (isDouble && duellist.action.kind === 'free' && !duellist.press) {
    begin(
      duellist,
      'dash',
      styleOf(duellist).moves[way === 'forward' ? 'dashForward' : 'dashBack'],
    );
    fight.events.push({ kind: 'moved', duellist });
  }
}

/** Says whether the buffered press began something. */
function obeyPress(fight: Fight, duellist: Duellist): boolean {
  const { press, action } = duellist;
  if (!press) return false;

  const isChord = (action.kind === 'jump' || action.kind === 'roll') && action.tick <= CHORD_TICKS;
  if (!isReady(duellist) && !isChord) {
    // A dash is the way into an attack, so a press waits for its end.
    if (action.kind !== 'dash' && --press.ticks <= 0) duellist.press = null;
    return false;
  }
  duellist.press = null;
  if (press.button === 'shadow' && canTransform(duellist)) {
    transform(fight, duellist);
    return true;
  }
  const string = attackFor(fight, duellist, press.button, press.way);
  if (string.length > 0) beginAttack(fight, duellist, string, press);
  return string.length > 0;
}

function steer(fight: Fight, duellist: Duellist): void {
  const { moves } = styleOf(duellist);
  const { action, droppedAt, x } = duellist;
  const [forward, up] = axesOf(duellist.way);
  if (up < 0 && droppedAt !== null && Math.abs(droppedAt - x) <= PICK_UP_METRES) {
    begin(duellist, 'pickUp', moves.pickUp);
  } else if (up < 0 && forward === 0) {
    if (action.kind !== 'duck') begin(duellist, 'duck', moves.duck);
  } else if (up < 0) {
    begin(duellist, 'roll', forward > 0 ? moves.rollForward : moves.rollBack);
    fight.events.push({ kind: 'moved', duellist });
  } else if (up > 0 && !fight.encounter.rule?.forbidsJumping) {
    begin(duellist, 'jump', [moves.flipBack, moves.jump, moves.flipForward][forward + 1]);
    fight.events.push({ kind: 'moved', duellist });
  } else {
    if (action.kind === 'duck') release(duellist);
    const speed = forward > 0 ? WALK_SPEEDS.forward : WALK_SPEEDS.back;
    duellist.walk = forward * duellist.facing * speed * (1 + modifier(duellist, 'walkSpeed')) + 0;
  }
}

export function act(fight: Fight, duellist: Duellist): void {
  const { action, way } = duellist;
  duellist.walk = 0;
  if (action.kind === 'attack') continueString(fight, duellist, action);
  if (obeyPress(fight, duellist)) return;
  // The same goes for up and then forward, which is a flip.
  const isTakingOff =
    action.kind === 'jump' &&
    action.tick <= CHORD_TICKS &&
    action.move === styleOf(duellist).moves.jump;
  if (isReady(duellist) || (isTakingOff && (way === 'upForward' || way === 'upBack')))
    steer(fight, duellist);
}
