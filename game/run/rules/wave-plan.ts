import { TAU } from '../../core/maths';
import { Random } from '../../core/random';
import { SHIFT_DIFFICULTY } from '../difficulty';
import type { Combat, Fight, WaveState } from '../fight';
import type { Fighter } from '../fighter';
import type { Pattern } from '../pattern';

/** The base wave is always first in a fight's repertoire. */
const BASE = 0;

/** The patterns that a fighter can bring as one of a champion's two. */
export function pairable({ asEnemy }: Fighter): Pattern[] {
  return asEnemy.patterns.filter(({ shift, solo }) => !shift && !solo);
}

/** The patterns of a turn: the base wave, then the enemy's own in rotation. */
function patternsFor({ setup, enemy, partner, state, repertoire }: Fight): Pattern[] {
  const { patterns, secondPhase, ordeal } = enemy.fighter.asEnemy;
  const { turn } = state;
  const lead = setup.seed % 2;
  const rotate = (list: readonly Pattern[], step: number) => list[step % list.length];
  if (setup.drill) return repertoire.slice(BASE + 1);
  if (ordeal) return [rotate(patterns, turn - 1)];
  if (turn === 1) return [repertoire[BASE]];
  if (partner) {
    return [
      rotate(pairable(enemy.fighter), turn + lead),
      rotate(pairable(partner), Math.floor(turn / 2)),
    ];
  }

  const usable = ({ shift }: Pattern) => !shift || setup.difficulty >= SHIFT_DIFFICULTY;
  const own = patterns.filter(usable);
  const sinceShift = turn - 1 - state.woundedTurn;
  if (secondPhase && state.phase === 2 && usable(secondPhase.pattern)) {
    return [sinceShift % 2 === 0 ? secondPhase.pattern : rotate(own, (sinceShift - 1) / 2 + lead)];
  }
  const cycle = [...(lead ? own.reverse() : own), repertoire[BASE]];
  return [rotate(cycle, turn - 2)];
}

export function planWave(fight: Fight): WaveState {
  return waveOf(fight, patternsFor(fight));
}

/** Each wave has its own seed, so that how one was played never changes the next. A drill repeats. */
export function waveOf(fight: Combat, patterns: readonly Pattern[]): WaveState {
  const { setup, state, repertoire } = fight;
  const random = new Random(new Random(setup.seed).seed() + (setup.drill ? 0 : state.turn));
  state.waveRandom.state = random.seed();
  return {
    patterns: patterns.map((pattern) => repertoire.lastIndexOf(pattern)),
    shift: patterns[0].shift ?? null,
    flip: random.pick([-1, 1]),
    angle: random.between(0, TAU),
    clock: 0,
    flight: 0,
    hits: 0,
  };
}
