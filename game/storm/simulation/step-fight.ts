import type { InputFrame } from '../../core/input-frame';
import { NO_INPUT } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { think } from '../bots/think';
import type { FightEvent } from '../events';
import type { Fight, Fighter } from '../fight';
import { flyArrows } from '../rules/arrows';
import { control, listen } from '../rules/control';
import { free, isFighting, LONG_AGO, perform, subjectOf } from '../rules/fighter';
import { ageGhost } from '../rules/ghost';
import { move, settle } from '../rules/motion';
import { spreadPoison } from '../rules/poison';
import { strike } from '../rules/strikes';
import { softTarget } from '../rules/targeting';

const GUARD_REST_TICKS = toTicks(1.2);
const GUARD_REFILL_TICKS = toTicks(3);
/** How long a fallen soldier lies before it is taken away. */
export const CORPSE_TICKS = toTicks(4);
/** These keep their last pose until something else ends them. */
const HELD = new Set(['draw', 'pose', 'dead']);

function inputFor(fight: Fight, fighter: Fighter, inputs: readonly InputFrame[]): InputFrame {
  const mayRoam = fight.phase === 'lull' && fight.ruleset.roamsInLull;
  if (fighter.hp === 0 || fighter.action.kind === 'pose') return NO_INPUT;
  if (fighter.seat === null) {
    const isNeeded = fight.phase === 'fight' || fighter.isWatching;
    return isNeeded ? (fight.ruleset.think ?? think)(fight, fighter) : NO_INPUT;
  }
  const input = fight.phase === 'fight' || mayRoam ? (inputs[fighter.seat] ?? NO_INPUT) : NO_INPUT;
  const { action } = fighter;
  // A target is kept from just after an attack starts until it has struck.
  const isCommitted =
    action.kind === 'attack' && action.tick <= action.move.startUp + action.move.active;
  if (!isCommitted) fighter.targetId = softTarget(fight, fighter, input)?.id ?? null;
  return input;
}

function ageTimers(fighter: Fighter): void {
  const { guard } = fighter.kit;
  fighter.age++;
  fighter.sinceBlock = Math.min(LONG_AGO, fighter.sinceBlock + 1);
  fighter.sinceGuardHit = Math.min(LONG_AGO, fighter.sinceGuardHit + 1);
  fighter.cooldown = Math.max(0, fighter.cooldown - 1);
  fighter.fade = Math.max(0, fighter.fade - 1);
  fighter.poison = Math.max(0, fighter.poison - 1);
  if (fighter.sinceGuardHit > GUARD_REST_TICKS)
    fighter.guard = Math.min(guard, fighter.guard + guard / GUARD_REFILL_TICKS);
}

function advanceAction(fight: Fight, fighter: Fighter): void {
  const { action } = fighter;
  action.tick++;
  if (action.kind === 'attack' && action.tick === action.move.startUp + 1) {
    const { blow, onRelease } = action.technique;
    if (blow) fight.events.push({ kind: 'swung', ...subjectOf(fighter), force: blow.force });
    onRelease?.(fight, fighter);
  }
  if (!action.move || action.tick <= action.move.ticks || HELD.has(action.kind)) return;
  if (action.kind === 'down') perform(fighter, 'rise', 'getUp');
  else if (action.kind === 'absorb') fighter.action = { kind: 'guard', move: null, tick: 0 };
  else fighter.action = free();
}

function isGone({ action, rank }: Fighter): boolean {
  return (
    action.kind === 'dead' &&
    (rank === 'double' || (rank === 'soldier' && action.tick > CORPSE_TICKS))
  );
}

/** One tick. `inputs` are by seat. */
export function stepFight(fight: Fight, inputs: readonly InputFrame[]): FightEvent[] {
  fight.events = [];
  fight.tick++;
  fight.phaseTick++;
  fight.slowMotionTicks = Math.max(0, fight.slowMotionTicks - 1);
  const acting: Fighter[] = [];
  const given = fight.fighters.map(
    (fighter) => [fighter, inputFor(fight, fighter, inputs)] as const,
  );
  for (const [fighter, input] of given) {
    ageGhost(fight, fighter);
    if (fighter.hitStop === 0) ageTimers(fighter);
    listen(fight, fighter, input);
    if (fighter.hitStop > 0) {
      fighter.hitStop--;
      continue;
    }
    control(fight, fighter, input);
    advanceAction(fight, fighter);
    move(fight, fighter, input);
    acting.push(fighter);
  }
  settle(fight);
  // Taken in turns from either end, so that neither team wins every tie.
  for (const fighter of fight.tick % 2 ? acting : acting.reverse()) {
    if (fighter.action.kind === 'attack' && isFighting(fighter))
      strike(fight, fighter, fighter.action);
  }
  flyArrows(fight);
  spreadPoison(fight);
  if (fight.fighters.some(isGone)) fight.fighters = fight.fighters.filter((each) => !isGone(each));
  fight.ruleset.review(fight);
  return fight.events;
}
