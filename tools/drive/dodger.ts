import { FULL_TILT, NO_INPUT } from '../../game/core/input-frame';
import type { Point } from '../../game/core/maths';
import { safestMove } from '../../game/run/bots/foresight';
import { createFight } from '../../game/run/simulation/create-fight';
import type { FightSnapshot } from './game-page';

/** Which way to hold the keys, for a battle seen `staleness` ticks ago. */
export function safestDirection({ setup, state }: FightSnapshot, staleness: number): Point {
  if (state.step.kind !== 'dodge') return { x: 0, y: 0 };
  const { soul, bullets, wave, arena } = state;
  const footing = {
    shift: wave.shift,
    arena,
    speed: createFight(setup).player.stats.spd,
    dashSpeed: 0,
  };
  const { move } = safestMove({
    sight: bullets,
    staleness,
    soul,
    footing,
    current: NO_INPUT,
    usesFocus: false,
  });
  return { x: move.x / FULL_TILT, y: move.y / FULL_TILT };
}
