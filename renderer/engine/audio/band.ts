import { BiquadFilter, FeedbackDelay, getContext, type InputNode } from 'tone';
import { type ArrangedNote, arrange, type Part } from './arrangement';
import type { Sampler } from './sampler';
import { stepSecondsOf, type Theme } from './theme';

export interface Music {
  readonly theme: Theme;
  readonly isLayered: boolean;
}

function createChannels(output: InputNode): Record<Part, InputNode> {
  // Tone's Filter drives its settings with signals, and so is worked out anew for every sample.
  const through = (type: 'lowpass' | 'highpass', frequency: number, to = output) =>
    new BiquadFilter({ type, frequency: Math.min(frequency, getContext().sampleRate / 2) }).connect(
      to,
    );
  const echo = new FeedbackDelay({ delayTime: 0.31, feedback: 0.28, wet: 0.22 }).connect(output);
  const soft = through('lowpass', 2600, echo);
  return {
    lead: soft,
    arpeggio: echo,
    layer: soft,
    bass: through('lowpass', 520),
    kick: output,
    snare: through('highpass', 1100),
    hat: through('highpass', 7500),
  };
}

/** Plays one theme at a time, and keeps only that theme's notes. */
export class Band {
  private readonly channels: Record<Part, InputNode>;
  private readonly context = getContext();
  private music: Music | null = null;
  private steps: readonly ArrangedNote[][] = [];
  private step = 0;
  private stepTime = 0;

  constructor(
    private readonly sampler: Sampler,
    output: InputNode,
  ) {
    this.channels = createChannels(output);
    // Tone's transport would make as much garbage as all the rest of Run.
    this.context.on('tick', () => this.playDueSteps());
  }

  /** A change of layer alone keeps the place in the tune. */
  play(music: Music): void {
    if (music.theme !== this.music?.theme) {
      this.step = 0;
      this.steps = arrange(music.theme);
      this.sampler.prepare(new Set(this.steps.flat().map(({ sound }) => sound)));
    }
    if (!this.music) this.stepTime = this.context.now();
    this.music = music;
  }

  private playDueSteps(): void {
    const { music, context } = this;
    if (!music) return;
    for (; this.stepTime < context.now(); this.stepTime += stepSecondsOf(music.theme)) {
      const notes = this.steps[this.step++ % this.steps.length];
      // After a stall, every late note would start at once.
      if (!context.isOffline && this.stepTime < context.currentTime) continue;
      for (const { part, sound, isAdded } of notes)
        if (music.isLayered || !isAdded)
          this.sampler.play(sound, this.channels[part], this.stepTime);
    }
  }
}
