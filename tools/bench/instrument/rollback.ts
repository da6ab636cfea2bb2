import { readFileSync } from 'node:fs';
import { type Recording, ticksOf } from '../../../game/core/recorder';
import type { Simulation } from '../../../game/core/simulation';
import { TICK_MILLISECONDS } from '../../drive/stepped-clock';
import { type Measurement, median, percentile } from '../../support/report';

const ROLLED_BACK_TICKS = 8;

/** At every eighth tick of a golden: restore a clone, step and save 8 ticks, and hash the last. */
export function measureRollback<Setup, State, Event>(
  name: string,
  simulation: Simulation<Setup, State, Event>,
  golden: string,
): Measurement {
  const { setup, inputs, track } = JSON.parse(
    readFileSync(`tests/fixtures/golden/${golden}.json`, 'utf8'),
  );
  // Run's are replays, which hold a single log.
  const recording: Recording<Setup> = { setup, inputs: track ? [inputs] : inputs };
  const ticks = [...ticksOf(recording)];
  const times: number[] = [];
  let saved = simulation.create(setup);
  for (let first = 0; first + ROLLED_BACK_TICKS <= ticks.length; first += ROLLED_BACK_TICKS) {
    const start = performance.now();
    const state = simulation.clone(saved);
    for (const frames of ticks.slice(first, first + ROLLED_BACK_TICKS)) {
      simulation.step(state, frames);
      saved = simulation.clone(state);
    }
    simulation.hash(state);
    times.push(performance.now() - start);
  }
  return {
    name: `${name}: a rollback, share of a frame`,
    value: median(times) / TICK_MILLISECONDS,
    atMost: 0.1,
    detail: `${median(times).toFixed(2)} ms; 99th percentile ${percentile(times, 0.99).toFixed(2)} ms`,
  };
}
