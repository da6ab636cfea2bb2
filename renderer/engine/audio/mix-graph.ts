import { Gain, WaveShaper } from 'tone';
import { Band } from './band';
import { EffectsRack } from './effects-rack';
import { Sampler } from './sampler';
import { Wind } from './wind';

/** Each from 0 to 1. */
export interface Volumes {
  readonly master: number;
  readonly music: number;
  readonly effects: number;
}

/** The ceiling takes signals this many times over full scale before it flattens them. */
const HEADROOM = 4;
const CEILING = 0.95;
const CURVE_POINTS = 4097;
const FADE_SECONDS = 0.12;

/** The buses and the voices on them, built on Tone's current context: live or offline. */
export class MixGraph {
  readonly effects: EffectsRack;
  readonly band: Band;
  readonly wind: Wind;
  private readonly musicBus: Gain;
  private readonly effectsBus: Gain;
  private readonly master: Gain;

  /** Without a worker, each sound is rendered as it is first played. */
  constructor(volumes: Volumes, worker?: Worker) {
    // Unlike a compressor, a curve has no attack time, so no peak can slip past it.
    const soften = (level: number) => CEILING * Math.tanh((level * HEADROOM) / CEILING);
    const ceiling = new WaveShaper(soften, CURVE_POINTS).toDestination();
    this.master = new Gain(0).connect(ceiling);
    this.musicBus = new Gain(0).connect(this.master);
    this.effectsBus = new Gain(0).connect(this.master);
    const sampler = new Sampler(worker);
    this.effects = new EffectsRack(sampler, this.effectsBus);
    this.band = new Band(sampler, this.musicBus);
    this.wind = new Wind(this.effectsBus);
    this.setVolumes(volumes, 0);
  }

  /** Gains are the squares of the volumes, which the ear hears as even steps. */
  setVolumes({ master, music, effects }: Volumes, seconds = FADE_SECONDS): void {
    const gains = [
      [this.master, master ** 2 / HEADROOM],
      [this.musicBus, music ** 2],
    ] as const;
    for (const [{ gain }, level] of gains) {
      if (seconds > 0) gain.rampTo(level, seconds);
      else gain.value = level;
    }
    // This bus is idle between cues, and an idle node runs its fades late, and out of order.
    this.effectsBus.gain.cancelScheduledValues(0).setValueAtTime(effects ** 2, 0);
  }
}
