import { type InputFrame, NO_INPUT } from './input-frame';
import { framesOf, type InputRun, logInput } from './input-log';
import type { Simulation, Stamped } from './simulation';

/** All that is needed to play a fight again. */
export interface Recording<Setup> {
  readonly setup: Setup;
  /** One log for each person. */
  readonly inputs: readonly (readonly InputRun[])[];
}

/** Steps a simulation, and writes down its inputs. */
export class Recorder<Setup, State, Event> implements Recording<Setup> {
  readonly state: State;
  readonly inputs: InputRun[][] = [[]];

  constructor(
    readonly simulation: Simulation<Setup, State, Event>,
    readonly setup: Setup,
  ) {
    this.state = simulation.create(setup);
  }

  step(inputs: readonly InputFrame[]): readonly Stamped<Event>[] {
    for (const [seat, input] of inputs.entries()) {
      this.inputs[seat] ??= [];
      logInput(this.inputs[seat], input);
    }
    return this.simulation.step(this.state, inputs);
  }
}

/** Everyone's inputs, tick by tick. */
export function* ticksOf({ inputs }: Pick<Recording<unknown>, 'inputs'>): Generator<InputFrame[]> {
  const [first, ...others] = inputs.map(framesOf);
  for (const frame of first)
    yield [frame, ...others.map((frames) => frames.next().value ?? NO_INPUT)];
}
