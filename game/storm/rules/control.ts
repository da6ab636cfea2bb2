// Turns a fighter's buttons into actions.

import type { InputFrame } from '../../core/input-frame';
import { clamp, QUARTER_TURN, wrapAngle } from '../../core/maths';
import { toSeconds, toTicks } from '../../core/time';
import type { Action, Fight, Fighter } from '../fight';
import { bearing, gap, yawOf } from '../ground';
import { BUTTON } from '../input';
import type { Technique } from '../technique';
import { parryTicks } from './blows';
import { formOf, free, perform, subjectOf, targetOf } from './fighter';
import { killsOutright, tryGhost } from './ghost';

export const BUFFER_TICKS = 14;
/** After its active ticks, an attack can be chained from so soon, and guarded out of so soon. */
const CHAIN_TICKS = 5;
const CANCEL_SHARE = 0.5;
/** Mashing Block earns no parries: a press this soon after the window closes only blocks. */
const PARRY_REST_TICKS = 14;
/** The furthest that soft targeting lengthens a step, in metres. */
export const LUNGE_METRES = 0.7;
const CHASE_METRES = 0.8;
/** A blow is placed to land with this much of its span. */
const SWEET_SPOT = 0.86;
const MIN_DRAW_TICKS = 12;
const BUFFERED = [BUTTON.dodge, BUTTON.ability, BUTTON.heavy, BUTTON.light];
const DODGES = ['dodgeAhead', 'dodgeLeft', 'dodgeBack', 'dodgeRight'] as const;

/** The tick from which each kind of action can be left by blocking or dodging, and by attacking. */
const LEAVING: Partial<Record<Action['kind'], readonly [defend: number, attack: number]>> = {
  free: [0, 0],
  guard: [0, 0],
  draw: [0, Infinity],
  absorb: [7, 7],
  deflect: [3, 3],
  dodge: [20, 17],
  flinch: [13, Infinity],
  // Before its protection ends, or a blow timed for that tick would floor a fighter for ever.
  rise: [26, Infinity],
};

function canDefend({ action }: Fighter): boolean {
  if (action.kind !== 'attack') return action.tick >= (LEAVING[action.kind]?.[0] ?? Infinity);
  const { startUp, active, recovery } = action.move;
  return action.tick >= startUp + active + recovery * CANCEL_SHARE;
}

function lungeFor(
  fighter: Fighter,
  { move, step, span, overshoot }: Technique,
  target?: Fighter,
): number {
  const { size } = fighter.kit;
  if (!target || step <= 0) return 1;
  // One who is running away is aimed at where they will be.
  const { x, z } = target.velocity;
  const seconds = toSeconds(move.startUp);
  const lead = clamp(
    gap(fighter, { x: target.x + x * seconds, z: target.z + z * seconds }) - gap(fighter, target),
    0,
    CHASE_METRES,
  );
  const wanted = gap(fighter, target) + lead + (overshoot ?? -span * size * SWEET_SPOT);
  return clamp(wanted / (step * size), 0.1, 1 + (LUNGE_METRES + lead) / (step * size));
}

function begin(
  fight: Fight,
  fighter: Fighter,
  technique: Technique,
  link: number | null,
  input: InputFrame,
): void {
  const steered = technique.overshoot === undefined ? null : yawOf(input);
  const target = steered === null ? targetOf(fight, fighter) : undefined;
  if (technique.overshoot !== undefined)
    fighter.yaw = steered ?? (target ? bearing(fighter, target) : fighter.yaw);
  const lunge = lungeFor(fighter, technique, target);
  const { move } = technique;
  fighter.action = {
    kind: 'attack',
    move,
    technique,
    link,
    lunge,
    tick: 0,
    began: fight.tick,
    struck: [],
  };
  if (technique.blow?.isUnblockable) fight.events.push({ kind: 'glinted', ...subjectOf(fighter) });
}

/** The place in a chain that an attack would take now, if one can start. */
function nextLink({ action }: Fighter): number | null {
  if (action.kind !== 'attack')
    return action.tick >= (LEAVING[action.kind]?.[1] ?? Infinity) ? 0 : null;
  if (action.tick < action.move.startUp + action.move.active + CHAIN_TICKS) return null;
  return action.link === null ? 0 : action.link + 1;
}

function tryAttack(fight: Fight, fighter: Fighter, button: number, input: InputFrame): boolean {
  const link = nextLink(fighter);
  if (link === null) return false;
  const { light, heavy, bow } = formOf(fighter);
  const { finishers } = fighter.kit;
  const last = fighter.action.kind === 'attack' ? fighter.action.technique : null;
  // Against one whom a blow cannot finish, he keeps his ordinary moves.
  const target = targetOf(fight, fighter);
  if (finishers && (target ? killsOutright(fight, fighter, target) : fighter.ghost > 0)) {
    begin(fight, fighter, finishers[fighter.finishersUsed++ % finishers.length], link, input);
  } else if (button === BUTTON.heavy && bow) {
    if (last && !canDefend(fighter)) return false;
    fighter.action = { kind: 'draw', move: bow.draw, tick: 0 };
    fight.events.push({ kind: 'drew', ...subjectOf(fighter) });
  } else {
    const hasEnded = link > 0 && (last === light.at(-1) || last === heavy.at(-1));
    const next = button === BUTTON.light ? light.at(link) : heavy[Math.min(link, heavy.length - 1)];
    if (hasEnded || !next) return false;
    begin(fight, fighter, next, link, input);
  }
  return true;
}

function tryAbility(fight: Fight, fighter: Fighter, input: InputFrame): boolean {
  const { technique, cooldownSeconds } = formOf(fighter).ability;
  const canStart =
    fighter.action.kind === 'draw' ||
    nextLink(fighter) === 0 ||
    (fighter.action.kind === 'attack' && canDefend(fighter));
  if (fighter.cooldown > 0 || !canStart) return false;
  fighter.cooldown = toTicks(cooldownSeconds);
  begin(fight, fighter, technique, null, input);
  return true;
}

/** Takes the nearest of four dodges, and turns the fighter the rest of the way. */
function tryDodge(fight: Fight, fighter: Fighter, input: InputFrame): boolean {
  if (!canDefend(fighter) || fighter.action.kind === 'dodge') return false;
  const way = yawOf(input) ?? fighter.yaw + Math.PI;
  const quarter = Math.round(wrapAngle(way - fighter.yaw) / QUARTER_TURN);
  fighter.yaw = way - quarter * QUARTER_TURN;
  perform(fighter, 'dodge', DODGES[(quarter + DODGES.length) % DODGES.length]);
  fight.events.push({ kind: 'dodged', ...subjectOf(fighter) });
  return true;
}

function tryButton(fight: Fight, fighter: Fighter, button: number, input: InputFrame): boolean {
  if (button === BUTTON.dodge) return tryDodge(fight, fighter, input);
  if (button === BUTTON.ability) return tryAbility(fight, fighter, input);
  return tryAttack(fight, fighter, button, input);
}

/** Presses count even through hit-stop, when nothing can be done about them. */
export function listen(fight: Fight, fighter: Fighter, input: InputFrame): void {
  if (tryGhost(fight, fighter, input)) return;
  const button = BUFFERED.find((each) => input.pressed & each);
  if (button) fighter.buffered = { button, ticks: BUFFER_TICKS };
  const hasRested = fighter.sinceBlock >= parryTicks(fight, fighter) + PARRY_REST_TICKS;
  if (input.pressed & BUTTON.block && hasRested) fighter.sinceBlock = 0;
}

export function control(fight: Fight, fighter: Fighter, input: InputFrame): void {
  const { buffered, action } = fighter;
  if (buffered && (tryButton(fight, fighter, buffered.button, input) || --buffered.ticks === 0))
    fighter.buffered = null;
  if (fighter.action !== action) return;

  // Even a tap keeps the guard up for as long as it could parry.
  const wantsGuard =
    (input.held & BUTTON.block) !== 0 || fighter.sinceBlock < parryTicks(fight, fighter);
  const isGuardUp =
    action.kind === 'guard' || action.kind === 'absorb' || action.kind === 'deflect';
  const { bow } = formOf(fighter);
  if (wantsGuard && !isGuardUp && canDefend(fighter)) {
    fighter.action = { kind: 'guard', move: null, tick: 0 };
  } else if (action.kind === 'guard' && !wantsGuard) {
    fighter.action = free();
  } else if (
    bow &&
    action.kind === 'draw' &&
    action.tick >= MIN_DRAW_TICKS &&
    !(input.held & BUTTON.heavy)
  ) {
    fighter.drawn = Math.min(1, action.tick / bow.draw.ticks);
    begin(fight, fighter, bow.loose, null, input);
  }
}
