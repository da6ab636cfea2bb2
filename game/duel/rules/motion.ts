// Carries each action on by a tick, and keeps the fighters apart and inside the walls.

import { travelAt } from '../../body/move';
import { JUMP_TICKS } from '../../body/moves/acrobatics';
import { clamp } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { ARENA_METRES, type Duellist, type Fight } from '../fight';
import { begin, isAirborne, release, styleOf } from './duellist';

/** From one fighter's hips to the other's. */
export const CLOSEST_METRES = 0.85;
const SLIDE_KEPT_PER_TICK = 0.86;
/** Fighters who land on each other are eased apart by this much a tick, in metres. */
const EASING_METRES = 0.07;
const PICK_UP_TICK = 11;
const LANDING_TICKS: Partial<Record<string, number>> = { jump: JUMP_TICKS.landing, down: 23 };

function finish(duellist: Duellist): void {
  const { kind } = duellist.action;
  const { moves } = styleOf(duellist);
  if (kind === 'duck' || kind === 'pose') return;
  if (kind === 'duckBlock')
    duellist.action = { kind: 'duck', move: moves.duck, tick: moves.duck.ticks };
  else if (kind !== 'down' && kind !== 'thrown') release(duellist);
  else if (duellist.health > 0) begin(duellist, 'rise', moves.getUp);
}

function advance(fight: Fight, duellist: Duellist): void {
  const { action } = duellist;
  const { move } = action;
  action.tick++;
  duellist.x += (duellist.walk + duellist.slide) * SECONDS_PER_TICK;
  duellist.slide = Math.abs(duellist.slide) < 0.05 ? 0 : duellist.slide * SLIDE_KEPT_PER_TICK;
  if (!move) return;
  duellist.x +=
    (travelAt(move, action.tick)[2] - travelAt(move, action.tick - 1)[2]) * duellist.facing;
  if (action.tick === LANDING_TICKS[action.kind]) fight.events.push({ kind: 'landed', duellist });
  if (action.kind === 'pickUp' && action.tick === PICK_UP_TICK) {
    duellist.droppedAt = null;
    fight.events.push({ kind: 'pickedUp', duellist });
  }
  if (action.tick >= move.ticks) finish(duellist);
}

function passesThrough(duellist: Duellist): boolean {
  const { kind, tick } = duellist.action;
  return (
    kind === 'thrown' ||
    (kind === 'roll' && tick > 8 && tick < 32) ||
    (kind === 'jump' && isAirborne(duellist))
  );
}

/** Whoever walked into the other is the one who is stopped. */
function separate({ duellists }: Fight, before: readonly number[]): void {
  if (duellists.some(passesThrough)) return;
  const [left, right] =
    before[0] < before[1] || (before[0] === before[1] && duellists[0].facing > 0)
      ? duellists
      : [duellists[1], duellists[0]];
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
  const before = fight.duellists.map(({ x }) => x);
  for (const duellist of fight.duellists) advance(fight, duellist);
  separate(fight, before);
  for (const duellist of fight.duellists)
    duellist.x = clamp(duellist.x, -ARENA_METRES, ARENA_METRES);
}
