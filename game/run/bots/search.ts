import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import type { Combat } from '../fight';
import { movesUnder } from './moves';

/** The handicaps that a route must survive. */
export const SOLVER_SPEED = 6;
export const SOLVER_HIT_RADIUS_SCALE = 1.5;
const TICKS_PER_MOVE = 6;

/** The search keeps one state for each cell of a grid, and tries finer grids until its budget ends. */
const CELL_SIZES = [2, 1, 0.5, 0.3];
const ROOMY_UNITS = 1;
const TURN_COST = 0.2;
const MEMORY = 0.8;

/** One wave, to be got through. */
export interface Puzzle<Fight extends Combat> {
  readonly ticks: number;
  /** A fight that stands at the start of the wave. */
  fresh(): Fight;
  copy(from: Fight, to: Fight): void;
  /** Plays one tick, and says whether all is still well. */
  survives(fight: Fight, move: InputFrame): boolean;
  /** How far it has got with whatever else is asked of it. Of two in one place, more is better. */
  headway?(fight: Fight): number;
}

interface Branch {
  readonly move: InputFrame;
  readonly parent: Branch | null;
  readonly merit: number;
}

function roomAround({ state: { bullets, soul } }: Combat): number {
  let room = ROOMY_UNITS;
  for (let index = 0; index < bullets.count; index++)
    room = Math.min(room, bullets.gap(index, soul.x, soul.y));
  return room;
}

function cellOf({ state: { soul, wave } }: Combat, size: number): string {
  if (wave.shift === 'guard') return `${soul.headingX} ${soul.headingY}`;
  return `${Math.round(soul.x / size)} ${Math.round(soul.y / size)} ${Math.round(soul.rise / 5)} ${soul.hopWay}`;
}

/** One pass through the wave on one grid. */
function search<Fight extends Combat>(puzzle: Puzzle<Fight>, cellSize: number) {
  const start = puzzle.fresh();
  const moves = movesUnder(start.state.wave.shift);
  const spare: Fight[] = [];
  const holds = (fight: Fight, move: InputFrame, ticks: number): boolean =>
    ticks === 0 || (puzzle.survives(fight, move) && holds(fight, move, ticks - 1));
  let front = [{ fight: start, branch: { move: NO_INPUT, parent: null, merit: 0 } as Branch }];

  for (let left = puzzle.ticks; left > 0; left -= TICKS_PER_MOVE) {
    const cells = new Map<string, (typeof front)[number]>();
    for (const { fight: from, branch: parent } of front) {
      for (const move of moves) {
        const fight = spare.pop() ?? puzzle.fresh();
        puzzle.copy(from, fight);
        if (!holds(fight, move, Math.min(left, TICKS_PER_MOVE))) {
          spare.push(fight);
          continue;
        }
        const worth = roomAround(fight) + (puzzle.headway?.(fight) ?? 0);
        const merit = parent.merit * MEMORY + worth - (move === parent.move ? 0 : TURN_COST);
        const cell = cellOf(fight, cellSize);
        const rival = cells.get(cell);
        const wins = !rival || merit > rival.branch.merit;
        if (wins) cells.set(cell, { fight, branch: { move, parent, merit } });
        if (rival) spare.push(wins ? rival.fight : fight);
      }
      spare.push(from);
    }
    front = [...cells.values()];
    if (front.length === 0) return null;
  }

  const route: InputFrame[] = [];
  const best = front.reduce((leader, next) =>
    next.branch.merit > leader.branch.merit ? next : leader,
  );
  for (let branch = best.branch; branch.parent; branch = branch.parent) route.unshift(branch.move);
  return route;
}

/** Moves that solve it, each held for TICKS_PER_MOVE: the coarsest grid's first. */
export function* solutionsOf<Fight extends Combat>(puzzle: Puzzle<Fight>): Generator<InputFrame[]> {
  for (const cellSize of CELL_SIZES) {
    const moves = search(puzzle, cellSize);
    if (moves) yield moves;
  }
}

export function moveAt(moves: readonly InputFrame[], tick: number): InputFrame {
  return moves[Math.floor(tick / TICKS_PER_MOVE)] ?? NO_INPUT;
}
