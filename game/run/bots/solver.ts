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
import { moveAt, SOLVER_HIT_RADIUS_SCALE, SOLVER_SPEED, solutionsOf } from './search';

export interface Route {
  /** Each is held for TICKS_PER_MOVE ticks. */
  readonly moves: readonly InputFrame[];
  /** Where the soul is, and which way it heads, after each tick. */
  readonly path: readonly (Point & { headingX: number; headingY: number })[];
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

/** Whether the soul comes through a tick unhurt. A broken pattern has no route. */
function survives(fight: Fight, move: InputFrame): boolean {
  stepFight(fight, move);
  return !fight.state.hitSinceStrike && !fight.state.bullets.emitter?.fault;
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
    if (!survives(fight, moveAt(moves, tick))) return null;
    const { x, y, headingX, headingY } = fight.state.soul;
    path.push({ x, y, headingX, headingY });
  }
  return { moves, path };
}

/** Looks for a way through a drill's wave without a hit. Null means "not found", not "impossible". */
export function solve(setup: FightSetup, content = CONTENT): Route | null {
  const solutions = solutionsOf<Fight>({
    ticks: waveTicksOf(setup),
    fresh: () => atWaveStart(setup, SOLVER_HIT_RADIUS_SCALE, content),
    copy: (from, to) => copyState(from.state, to.state),
    survives,
  });
  for (const moves of solutions) {
    const route = confirmRoute(setup, moves, content);
    if (route) return route;
  }
  return null;
}
