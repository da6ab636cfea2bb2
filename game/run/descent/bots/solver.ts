import type { InputFrame } from '../../../core/input-frame';
import { ACT } from '../../bots/dodger';
import {
  moveAt,
  type Puzzle,
  SOLVER_HIT_RADIUS_SCALE,
  SOLVER_SPEED,
  solutionsOf,
} from '../../bots/search';
import type { Pattern } from '../../pattern';
import type { Battle, BattleSetup } from '../battle';
import { dareOf, setDare } from '../rules/dares';
import { stepBattle } from '../rules/step-battle';
import { waveTicksOf } from '../rules/waves';
import { createBattle } from '../simulation/create-battle';
import { copyBattle } from '../simulation/simulation';

/** One wave of a battle, with or without the dare that Talk would set for it. */
export interface Challenge {
  readonly setup: BattleSetup;
  readonly pattern: Pattern;
  readonly isDared: boolean;
}

const COUNT_WORTH = 3;
const SLACK_WORTH = 2;

export function atWaveStart(
  { setup, pattern, isDared }: Challenge,
  hitRadiusScale: number,
): Battle {
  const made = createBattle({ ...setup, newShifts: [], shields: 0 });
  const battle: Battle = {
    ...made,
    player: { ...made.player, stats: { ...made.player.stats, spd: SOLVER_SPEED } },
    tuning: { ...made.tuning, hitRadius: made.tuning.hitRadius * hitRadiusScale },
    repertoire: [...made.repertoire, pattern],
  };
  battle.state.nextWave = made.repertoire.length;
  if (isDared) setDare(battle);
  while (battle.state.step.kind !== 'dodge') stepBattle(battle, ACT);
  return battle;
}

function survives(battle: Battle, move: InputFrame): boolean {
  const events = stepBattle(battle, move);
  return !battle.state.wasTouched && !events.some(({ kind }) => kind === 'dareFailed');
}

function headway(battle: Battle): number {
  const { dare } = battle.state;
  if (!dare) return 0;
  return dare.count * COUNT_WORTH + (dare.slack / (dareOf(battle).patience + 1)) * SLACK_WORTH;
}

function puzzleOf(challenge: Challenge, hitRadiusScale: number): Puzzle<Battle> {
  const fresh = () => atWaveStart(challenge, hitRadiusScale);
  return { ticks: waveTicksOf(fresh()), fresh, copy: copyBattle, survives, headway };
}

/** Plays moves in the real simulation, with the real hit radius. */
export function confirms(challenge: Challenge, moves: readonly InputFrame[]): boolean {
  const battle = atWaveStart(challenge, 1);
  for (let tick = 0; battle.state.step.kind === 'dodge'; tick++)
    if (!survives(battle, moveAt(moves, tick))) return false;
  return battle.state.hasPassedDare === challenge.isDared;
}

/**
 * Looks for a way through that nothing touches, and that passes the dare. A larger hitbox also
 * grazes from further off, so a dare of grazes is searched for with the real one.
 */
export function solveChallenge(challenge: Challenge): InputFrame[] | null {
  const countsGrazes = challenge.isDared && dareOf(atWaveStart(challenge, 1)).id === 'graze';
  for (const moves of solutionsOf(puzzleOf(challenge, countsGrazes ? 1 : SOLVER_HIT_RADIUS_SCALE)))
    if (confirms(challenge, moves)) return moves;
  return null;
}
