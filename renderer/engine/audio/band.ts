import { BiquadFilter, FeedbackDelay, getContext, getTransport, type InputNode } from 'tone';
import { renderNote } from './instruments';
import { Sampler } from './sampler';
import { type Part, type ScoredNote, scoreOf } from './score';
import { STEPS_PER_BAR, type Theme } from './theme';

/** Tone does some work on every pulse, and by default has 192 to a beat. These are one to a step. */
const PULSES_PER_BEAT = STEPS_PER_BAR / 4;

export interface Music {
  readonly theme: Theme;
  readonly isLayered: boolean;
}

function createSamplers(output: InputNode): Record<Part, Sampler<string>> {
  // Tone's Filter drives its settings with signals, and so is worked out anew for every sample.
  const through = (type: 'lowpass' | 'highpass', frequency: number, to = output) =>
    new BiquadFilter({ type, frequency: Math.min(frequency, getContext().sampleRate / 2) }).connect(
      to,
    );
  const echo = new FeedbackDelay({ delayTime: 0.31, feedback: 0.28, wet: 0.22 }).connect(output);
  const soft = through('lowpass', 2600, echo);
  return {
    lead: new Sampler(soft),
    arpeggio: new Sampler(echo),
    layer: new Sampler(soft),
    bass: new Sampler(through('lowpass', 520)),
    kick: new Sampler(output),
    snare: new Sampler(through('highpass', 1100)),
    hat: new Sampler(through('highpass', 7500)),
  };
}

/** Plays one theme at a time, and keeps only that theme's notes. */
export class Band {
  private readonly samplers: Record<Part, Sampler<string>>;
  private readonly transport = getTransport();
  private readonly context = getContext();
  private music: Music | null = null;
  private score: readonly ScoredNote[][] = [];
  private step = 0;

  constructor(output: InputNode) {
    this.samplers = createSamplers(output);
    this.transport.PPQ = PULSES_PER_BEAT;
    this.transport.scheduleRepeat((time) => this.playStep(time), '16n');
  }

  /** A change of layer alone keeps the place in the tune. */
  play(music: Music): void {
    if (music.theme !== this.music?.theme) {
      this.step = 0;
      this.score = scoreOf(music.theme);
      this.transport.bpm.value = music.theme.bpm;
      for (const sampler of Object.values(this.samplers)) sampler.forget();
    }
    if (!this.music) this.transport.start();
    this.music = music;
  }

  private playStep(time: number): void {
    const notes = this.score[this.step++ % this.score.length];
    // After a stall, every late note would start at once.
    if (!this.context.isOffline && time < this.context.currentTime) return;
    for (const note of notes) {
      if (note.isAdded && !this.music?.isLayered) continue;
      this.samplers[note.part].play(note.key, time, (rate) => renderNote(note.patch, note, rate));
    }
  }
}
