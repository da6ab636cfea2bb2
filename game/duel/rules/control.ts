// Turns a fighter's input into what it does next.

import { WIDE_TIMING_SCALE } from '../../core/assists';
import type { InputFrame } from '../../core/input-frame';
import type { Fight, Fighter } from '../fight';
import { BUTTON, type Button } from '../technique';
import { attackFor, beginAttack, continueString, extendString } from './attacks';
import { begin, foeOf, modifier, release, styleOf } from './fighter';
import { canTransform, transform } from './shadow';
import { axesOf, wayOf } from './stick';

export const BUFFER_TICKS = 8;
const DOUBLE_TAP_TICKS = 14;
/** Keys never go down together, so a jump or a roll this young can still become that way's attack. */
const CHORD_TICKS = 5;
const WALK_SPEEDS = { forward: 2.3, back: 1.9 };
export const PICK_UP_METRES = 0.7;

const BUTTONS = Object.keys(BUTTON) as Button[];

function window(fight: Fight, { side }: Fighter, ticks: number): number {
  return side === 0 && fight.setup.assists.wideTiming
    ? Math.round(ticks * WIDE_TIMING_SCALE)
    : ticks;
}

function isReady({ action }: Fighter): boolean {
  return action.kind === 'free' || action.kind === 'duck';
}

/** Runs on every tick, hit-stop included, so that no press is lost. */
export function listen(fight: Fight, fighter: Fighter, frame: InputFrame): void {
  if (isReady(fighter)) fighter.facing = foeOf(fight, fighter).x < fighter.x ? -1 : 1;
  const way = wayOf(frame, fighter.facing);
  const button = BUTTONS.find((each) => frame.pressed & BUTTON[each]);
  const isAllowed = button && (fight.matchup.rule?.buttons?.includes(button) ?? true);
  const { action } = fighter;
  if (isAllowed && !(action.kind === 'attack' && extendString(action, { button, way })))
    fighter.press = { button, way, ticks: window(fight, fighter, BUFFER_TICKS) };

  const isTap = fighter.way === 'neutral' && (way === 'forward' || way === 'back');
  fighter.way = way;
  if (!isTap) return;
  const { tap } = fighter;
  const isDouble =
    tap.way === way && fight.tick - tap.tick <= window(fight, fighter, DOUBLE_TAP_TICKS);
  fighter.tap = { way: isDouble ? 'neutral' : way, tick: fight.tick };
  if (isDouble && fighter.action.kind === 'free' && !fighter.press) {
    begin(fighter, 'dash', styleOf(fighter).moves[way === 'forward' ? 'dashForward' : 'dashBack']);
    fight.events.push({ kind: 'moved', fighterId: fighter.side });
  }
}

/** Says whether the buffered press began something. */
function obeyPress(fight: Fight, fighter: Fighter): boolean {
  const { press, action } = fighter;
  if (!press) return false;

  const isChord = (action.kind === 'jump' || action.kind === 'roll') && action.tick <= CHORD_TICKS;
  if (!isReady(fighter) && !isChord) {
    // A dash is the way into an attack, so a press waits for its end.
    if (action.kind !== 'dash' && --press.ticks <= 0) fighter.press = null;
    return false;
  }
  fighter.press = null;
  if (press.button === 'shadow' && canTransform(fighter)) {
    transform(fight, fighter);
    return true;
  }
  const string = attackFor(fight, fighter, press.button, press.way);
  if (string.length > 0) beginAttack(fight, fighter, string, press);
  return string.length > 0;
}

function steer(fight: Fight, fighter: Fighter): void {
  const { moves } = styleOf(fighter);
  const { action, droppedAt, x } = fighter;
  const [forward, up] = axesOf(fighter.way);
  if (up < 0 && droppedAt !== null && Math.abs(droppedAt - x) <= PICK_UP_METRES) {
    begin(fighter, 'pickUp', moves.pickUp);
  } else if (up < 0 && forward === 0) {
    if (action.kind !== 'duck') begin(fighter, 'duck', moves.duck);
  } else if (up < 0) {
    begin(fighter, 'roll', forward > 0 ? moves.rollForward : moves.rollBack);
    fight.events.push({ kind: 'moved', fighterId: fighter.side });
  } else if (up > 0 && !fight.matchup.rule?.forbidsJumping) {
    begin(fighter, 'jump', [moves.flipBack, moves.jump, moves.flipForward][forward + 1]);
    fight.events.push({ kind: 'moved', fighterId: fighter.side });
  } else {
    if (action.kind === 'duck') release(fighter);
    const speed = forward > 0 ? WALK_SPEEDS.forward : WALK_SPEEDS.back;
    fighter.walk = forward * fighter.facing * speed * (1 + modifier(fighter, 'walkSpeed')) + 0;
  }
}

export function act(fight: Fight, fighter: Fighter): void {
  const { action, way } = fighter;
  fighter.walk = 0;
  if (action.kind === 'attack') continueString(fight, fighter, action);
  if (obeyPress(fight, fighter)) return;
  // The same goes for up and then forward, which is a flip.
  const isTakingOff =
    action.kind === 'jump' &&
    action.tick <= CHORD_TICKS &&
    action.move === styleOf(fighter).moves.jump;
  if (isReady(fighter) || (isTakingOff && (way === 'upForward' || way === 'upBack')))
    steer(fight, fighter);
}
