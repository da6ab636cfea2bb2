// Carries each action on by a tick, and keeps the fighters apart and inside the walls.

import { travelAt } from '../../body/move';
import { JUMP_TICKS } from '../../body/moves/acrobatics';
import { clamp } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { ARENA_METRES, type Fight, type Fighter } from '../fight';
import { begin, isAirborne, release, setAction, styleOf } from './fighter';

/** From one fighter's hips to the other's. */
export const CLOSEST_METRES = 0.85;
const SLIDE_KEPT_PER_TICK = 0.86;
/** Fighters who land on each other are eased apart by this much a tick, in metres. */
const EASING_METRES = 0.07;
const PICK_UP_TICK = 11;
const LANDING_TICKS: Partial<Record<string, number>> = { jump: JUMP_TICKS.landing, down: 23 };

function finish(fighter: Fighter): void {
  const { kind } = fighter.action;
  const { moves } = styleOf(fighter);
  if (kind === 'duck' || kind === 'pose') return;
  if (kind === 'duckBlock')
    setAction(fighter, { kind: 'duck', move: moves.duck, tick: moves.duck.ticks });
  else if (kind !== 'down' && kind !== 'thrown') release(fighter);
  else if (fighter.hp > 0) begin(fighter, 'rise', moves.getUp);
}

function advance(fight: Fight, fighter: Fighter): void {
  const { action } = fighter;
  const { move } = action;
  action.tick++;
  fighter.x += (fighter.walk + fighter.slide) * SECONDS_PER_TICK;
  fighter.slide = Math.abs(fighter.slide) < 0.05 ? 0 : fighter.slide * SLIDE_KEPT_PER_TICK;
  if (!move) return;
  fighter.x +=
    (travelAt(move, action.tick)[2] - travelAt(move, action.tick - 1)[2]) * fighter.facing;
  if (action.tick === LANDING_TICKS[action.kind])
    fight.events.push({ kind: 'landed', fighterId: fighter.side });
  if (action.kind === 'pickUp' && action.tick === PICK_UP_TICK) {
    fighter.droppedAt = null;
    fight.events.push({ kind: 'pickedUp', fighterId: fighter.side });
  }
  if (action.tick >= move.ticks) finish(fighter);
}

function passesThrough(fighter: Fighter): boolean {
  const { kind, tick } = fighter.action;
  return (
    kind === 'thrown' ||
    (kind === 'roll' && tick > 8 && tick < 32) ||
    (kind === 'jump' && isAirborne(fighter))
  );
}

/** Whoever walked into the other is the one who is stopped. */
function separate({ fighters }: Fight, before: readonly number[]): void {
  if (fighters.some(passesThrough)) return;
  const [left, right] =
    before[0] < before[1] || (before[0] === before[1] && fighters[0].facing > 0)
      ? fighters
      : [fighters[1], fighters[0]];
  const overlap = CLOSEST_METRES - (right.x - left.x);
  if (overlap <= 0) return;
  const closing = [
    Math.max(0, left.x - before[left.side]),
    Math.max(0, before[right.side] - right.x),
  ];
  const closed = closing[0] + closing[1];
  const undone = Math.min(overlap, closed);
  const eased = Math.min(overlap - undone, EASING_METRES * 2) / 2;
  left.x -= (closed && (undone * closing[0]) / closed) + eased;
  right.x += (closed && (undone * closing[1]) / closed) + eased;
}

export function moveFighters(fight: Fight): void {
  const before = fight.fighters.map(({ x }) => x);
  for (const fighter of fight.fighters) advance(fight, fighter);
  separate(fight, before);
  for (const fighter of fight.fighters) fighter.x = clamp(fighter.x, -ARENA_METRES, ARENA_METRES);
}
