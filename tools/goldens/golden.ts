import type { InputFrame } from '../../game/core/input-frame';
import { Recorder, type Recording, ticksOf } from '../../game/core/recorder';
import type { Simulation } from '../../game/core/simulation';
import { TICKS_PER_SECOND } from '../../game/core/time';

/** A golden holds whole numbers: millimetres, and thousandths of a point. */
export function thousandths(value: number): number {
  return Math.round(value * 1000) + 0;
}

/** What a golden notes of a state: each second, and at the end. */
export interface Observer<State> {
  fighters(state: State): number[][];
  outcome(state: State): object;
}

export function traceOf<Setup, State, Event>(
  simulation: Simulation<Setup, State, Event>,
  observer: Observer<State>,
  recording: Recording<Setup>,
) {
  const state = simulation.create(recording.setup);
  const seconds = [];
  let tick = 0;
  for (const inputs of ticksOf(recording)) {
    simulation.step(state, inputs);
    if (++tick % TICKS_PER_SECOND === 0) seconds.push(observer.fighters(state));
  }
  return {
    seconds,
    outcome: { tick, ...observer.outcome(state), fighters: observer.fighters(state) },
  };
}

/** Plays until `play` gives no inputs. */
export function record<Setup, State, Event>(
  simulation: Simulation<Setup, State, Event>,
  setup: Setup,
  play: (state: State) => readonly InputFrame[] | null,
): Recording<Setup> {
  const recorder = new Recorder(simulation, setup);
  for (let inputs = play(recorder.state); inputs; inputs = play(recorder.state))
    recorder.step(inputs);
  return { setup, inputs: recorder.inputs };
}
