// Turns a fighter's buttons into actions.

import { clamp, QUARTER_TURN, wrapAngle } from '../../core/maths';
import { toSeconds, toTicks } from '../../core/time';
import { BUTTON, type Command } from '../command';
import { bearing, gap, yawOf } from '../ground';
import type { Action, Fighter, Match } from '../match';
import type { Technique } from '../technique';
import { parryTicks } from './blows';
import { formOf, free, perform, targetOf } from './fighter';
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
  match: Match,
  fighter: Fighter,
  technique: Technique,
  link: number | null,
  command: Command,
): void {
  const steered = technique.overshoot === undefined ? null : yawOf(command);
  const target = steered === null ? targetOf(match, fighter) : undefined;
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
    began: match.tick,
    struck: [],
  };
  if (technique.blow?.isUnblockable) match.events.push({ kind: 'glinted', fighter });
}

/** The place in a chain that an attack would take now, if one can start. */
function nextLink({ action }: Fighter): number | null {
  if (action.kind !== 'attack')
    return action.tick >= (LEAVING[action.kind]?.[1] ?? Infinity) ? 0 : null;
  if (action.tick < action.move.startUp + action.move.active + CHAIN_TICKS) return null;
  return action.link === null ? 0 : action.link + 1;
}

function tryAttack(match: Match, fighter: Fighter, button: number, command: Command): boolean {
  const link = nextLink(fighter);
  if (link === null) return false;
  const { light, heavy, bow } = formOf(fighter);
  const { finishers } = fighter.kit;
  const last = fighter.action.kind === 'attack' ? fighter.action.technique : null;
  // Against one whom a blow cannot finish, he keeps his ordinary moves.
  const target = targetOf(match, fighter);
  if (finishers && (target ? killsOutright(match, fighter, target) : fighter.ghost > 0)) {
    begin(match, fighter, finishers[fighter.finishersUsed++ % finishers.length], link, command);
  } else if (button === BUTTON.heavy && bow) {
    if (last && !canDefend(fighter)) return false;
    fighter.action = { kind: 'draw', move: bow.draw, tick: 0 };
    match.events.push({ kind: 'drew', fighter });
  } else {
    const hasEnded = link > 0 && (last === light.at(-1) || last === heavy.at(-1));
    const next = button === BUTTON.light ? light.at(link) : heavy[Math.min(link, heavy.length - 1)];
    if (hasEnded || !next) return false;
    begin(match, fighter, next, link, command);
  }
  return true;
}

function tryAbility(match: Match, fighter: Fighter, command: Command): boolean {
  const { technique, cooldownSeconds } = formOf(fighter).ability;
  const canStart =
    fighter.action.kind === 'draw' ||
    nextLink(fighter) === 0 ||
    (fighter.action.kind === 'attack' && canDefend(fighter));
  if (fighter.cooldown > 0 || !canStart) return false;
  fighter.cooldown = toTicks(cooldownSeconds);
  begin(match, fighter, technique, null, command);
  return true;
}

/** Takes the nearest of four dodges, and turns the fighter the rest of the way. */
function tryDodge(match: Match, fighter: Fighter, command: Command): boolean {
  if (!canDefend(fighter) || fighter.action.kind === 'dodge') return false;
  const way = yawOf(command) ?? fighter.yaw + Math.PI;
  const quarter = Math.round(wrapAngle(way - fighter.yaw) / QUARTER_TURN);
  fighter.yaw = way - quarter * QUARTER_TURN;
  perform(fighter, 'dodge', DODGES[(quarter + DODGES.length) % DODGES.length]);
  match.events.push({ kind: 'dodged', fighter });
  return true;
}

function tryButton(match: Match, fighter: Fighter, button: number, command: Command): boolean {
  if (button === BUTTON.dodge) return tryDodge(match, fighter, command);
  if (button === BUTTON.ability) return tryAbility(match, fighter, command);
  return tryAttack(match, fighter, button, command);
}

/** Presses count even through hit-stop, when nothing can be done about them. */
export function listen(match: Match, fighter: Fighter, command: Command): void {
  if (tryGhost(match, fighter, command)) return;
  const button = BUFFERED.find((each) => command.pressed & each);
  if (button) fighter.buffered = { button, ticks: BUFFER_TICKS };
  const hasRested = fighter.sinceBlock >= parryTicks(match, fighter) + PARRY_REST_TICKS;
  if (command.pressed & BUTTON.block && hasRested) fighter.sinceBlock = 0;
}

export function control(match: Match, fighter: Fighter, command: Command): void {
  const { buffered, action } = fighter;
  if (buffered && (tryButton(match, fighter, buffered.button, command) || --buffered.ticks === 0))
    fighter.buffered = null;
  if (fighter.action !== action) return;

  // Even a tap keeps the guard up for as long as it could parry.
  const wantsGuard =
    (command.held & BUTTON.block) !== 0 || fighter.sinceBlock < parryTicks(match, fighter);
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
    !(command.held & BUTTON.heavy)
  ) {
    fighter.drawn = Math.min(1, action.tick / bow.draw.ticks);
    begin(match, fighter, bow.loose, null, command);
  }
}
