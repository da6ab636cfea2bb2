import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import type { Point } from '../../core/maths';
import { BUTTON, type Fight } from '../fight';
import { type FightSetup, waveTicksOf } from '../fight-setup';
import type { Fighter } from '../fighter';
import { BASE_TUNING } from '../rules/effects';
import { stepFight } from '../rules/step-fight';
import { NO_RANKS } from '../rules/upgrades';
import { copyState } from '../simulation/clone';
import { CONTENT, createFight } from '../simulation/create-fight';
import { movesUnder } from './moves';

/** The handicaps that a route must survive. */
const SOLVER_SPEED = 6;
const SOLVER_HIT_RADIUS_SCALE = 1.5;
const TICKS_PER_MOVE = 6;

/** The search keeps one state for each cell of a grid, and tries finer grids until its budget ends. */
const CELL_SIZES = [2, 1, 0.5, 0.3];
const ROOMY_UNITS = 1;
const TURN_COST = 0.2;
const MEMORY = 0.8;

export interface Route {
  /** Each is held for TICKS_PER_MOVE ticks. */
  readonly moves: readonly InputFrame[];
  /** Where the soul is, and which way it heads, after each tick. */
  readonly path: readonly (Point & { headingX: number; headingY: number })[];
}

interface Branch {
  readonly move: InputFrame;
  readonly parent: Branch | null;
  readonly merit: number;
}

/** The drill's fight with a plain soul at the solver's speed, standing at the start of its wave. */
function atWaveStart(setup: FightSetup, hitRadiusScale: number, content: typeof CONTENT): Fight {
  const handicapped = (fighter: Fighter): Fighter => {
    const { name, power, describe } = fighter.special;
    const tuning = () => ({ hitRadius: BASE_TUNING.hitRadius * hitRadiusScale });
    return {
      ...fighter,
      stats: { ...fighter.stats, spd: SOLVER_SPEED },
      special: { name, power, describe, tuning },
    };
  };
  const fight = createFight(
    { ...setup, ranks: NO_RANKS, newShifts: [] },
    { ...content, fighterById: (id) => handicapped(content.fighterById(id)) },
  );
  while (fight.state.step.kind !== 'dodge') stepFight(fight, { ...NO_INPUT, pressed: BUTTON.act });
  return fight;
}

/** Holds a move, and says whether the soul came through unhurt. A broken pattern has no route. */
function survives(fight: Fight, move: InputFrame, ticks: number): boolean {
  for (let tick = 0; tick < ticks; tick++) {
    stepFight(fight, move);
    if (fight.state.hitSinceStrike || fight.state.bullets.emitter?.fault) return false;
  }
  return true;
}

function roomAround({ state: { bullets, soul } }: Fight): number {
  let room = ROOMY_UNITS;
  for (let index = 0; index < bullets.count; index++)
    room = Math.min(room, bullets.gap(index, soul.x, soul.y));
  return room;
}

function cellOf({ state: { soul, wave } }: Fight, size: number): string {
  if (wave.shift === 'guard') return `${soul.headingX} ${soul.headingY}`;
  return `${Math.round(soul.x / size)} ${Math.round(soul.y / size)} ${Math.round(soul.rise / 5)} ${soul.hopWay}`;
}

/** One pass through the wave on one grid. */
function search(fresh: () => Fight, cellSize: number): InputFrame[] | null {
  const start = fresh();
  const moves = movesUnder(start.state.wave.shift);
  const spare: Fight[] = [];
  let front = [{ fight: start, branch: { move: NO_INPUT, parent: null, merit: 0 } as Branch }];

  for (let left = waveTicksOf(start.setup); left > 0; left -= TICKS_PER_MOVE) {
    const cells = new Map<string, (typeof front)[number]>();
    for (const { fight: from, branch: parent } of front) {
      for (const move of moves) {
        const fight = spare.pop() ?? fresh();
        copyState(from.state, fight.state);
        if (!survives(fight, move, Math.min(left, TICKS_PER_MOVE))) {
          spare.push(fight);
          continue;
        }
        const merit =
          parent.merit * MEMORY + roomAround(fight) - (move === parent.move ? 0 : TURN_COST);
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

/** Plays moves in the real simulation, with the real hit radius. Gives the path if nothing hits. */
export function confirmRoute(
  setup: FightSetup,
  moves: readonly InputFrame[],
  content = CONTENT,
): Route | null {
  const fight = atWaveStart(setup, 1, content);
  const path = [];
  for (let tick = 0; tick < waveTicksOf(setup); tick++) {
    if (!survives(fight, moves[Math.floor(tick / TICKS_PER_MOVE)] ?? NO_INPUT, 1)) return null;
    const { x, y, headingX, headingY } = fight.state.soul;
    path.push({ x, y, headingX, headingY });
  }
  return { moves, path };
}

/** Looks for a way through a drill's wave without a hit. Null means "not found", not "impossible". */
export function solve(setup: FightSetup, content = CONTENT): Route | null {
  for (const cellSize of CELL_SIZES) {
    const moves = search(() => atWaveStart(setup, SOLVER_HIT_RADIUS_SCALE, content), cellSize);
    const route = moves && confirmRoute(setup, moves, content);
    if (route) return route;
  }
  return null;
}
