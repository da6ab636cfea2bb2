import { getContext, immediate, start } from 'tone';
import type { Cue } from './cue';
import { MixGraph, type Volumes } from './mix-graph';

/** Just enough for the audio thread to hear of a sound before it is due. */
const LEAD_SECONDS = 0.01;

/** The mix on the real audio device. This module is what pulls Tone in. */
export class LiveAudio {
  readonly graph: MixGraph;

  constructor(
    volumes: Volumes,
    onRunning: (running: boolean) => void,
    onError: (error: unknown) => void,
  ) {
    const worker = new Worker(new URL('./sound-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = ({ message }) => onError(new Error(`The sound worker failed: ${message}`));
    this.graph = new MixGraph(volumes, worker);
    const report = () => onRunning(getContext().state === 'running');
    getContext().on('statechange', report);
    report();
  }

  resume(): Promise<void> {
    return start();
  }

  play(cue: Cue): void {
    this.graph.effects.play(cue, immediate() + LEAD_SECONDS);
  }
}
