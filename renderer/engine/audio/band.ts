import {
  BiquadFilter,
  FeedbackDelay,
  Frequency,
  getContext,
  getTransport,
  type InputNode,
  MembraneSynth,
  NoiseSynth,
  Synth,
} from 'tone';
import { forgetPast } from './forget-past';
import { type Bar, STEPS_PER_BAR, type Theme } from './theme';

const ARPEGGIO_OCTAVES = 2;
/** Tone does some work on every pulse, and by default has 192 to a beat. These are two to a step. */
const PULSES_PER_BEAT = STEPS_PER_BAR / 2;
const BARS_PER_FILL = 4;
const HELD = { decay: 0.18, sustain: 0.5, release: 0.16 };
const PLUCKED = { decay: 1.1, sustain: 0.08, release: 0.8 };

export interface Music {
  readonly theme: Theme;
  readonly isLayered: boolean;
}

/** The chord's notes go on upward through the octaves: 1 is the root, 4 the root again. */
function chordNote({ chord }: Bar, degree: number, octaves: number): number {
  const octave = octaves + Math.floor((degree - 1) / chord.length);
  return Frequency(chord[(degree - 1) % chord.length]).toFrequency() * 2 ** octave;
}

function createInstruments(output: InputNode) {
  // Tone's Filter drives its settings with signals, and so is worked out anew for every sample.
  const through = (type: 'lowpass' | 'highpass', frequency: number, to = output) =>
    new BiquadFilter({ type, frequency: Math.min(frequency, getContext().sampleRate / 2) }).connect(
      to,
    );
  const envelope = (decay: number, sustain: number, release: number) => ({
    attack: 0.005,
    decay,
    sustain,
    release,
  });
  const echo = new FeedbackDelay({ delayTime: 0.31, feedback: 0.28, wet: 0.22 }).connect(output);
  const soft = through('lowpass', 2600, echo);
  return {
    lead: new Synth({ volume: -14 }).connect(soft),
    arpeggio: new Synth({ volume: -17, envelope: envelope(0.14, 0.1, 0.1) }).connect(echo),
    layer: new Synth({
      volume: -21,
      oscillator: { type: 'square' },
      envelope: envelope(0.08, 0.2, 0.03),
    }).connect(soft),
    bass: new Synth({
      volume: -11,
      oscillator: { type: 'sawtooth' },
      envelope: envelope(0.16, 0.45, 0.06),
    }).connect(through('lowpass', 520)),
    kick: new MembraneSynth({
      volume: -10,
      octaves: 5,
      pitchDecay: 0.035,
      envelope: envelope(0.2, 0, 0.05),
    }).connect(output),
    snare: new NoiseSynth({ volume: -21, envelope: envelope(0.12, 0, 0.03) }).connect(
      through('highpass', 1100),
    ),
    hat: new NoiseSynth({ volume: -27, envelope: envelope(0.03, 0, 0.01) }).connect(
      through('highpass', 7500),
    ),
  };
}

/** Plays themes on one fixed set of instruments, so changing the tune makes no new nodes. */
export class Band {
  private readonly instruments: ReturnType<typeof createInstruments>;
  private readonly transport = getTransport();
  private readonly context = getContext();
  private music: Music | null = null;
  private pulse = 0;
  private lastTime = -1;

  constructor(output: InputNode) {
    this.instruments = createInstruments(output);
    for (const instrument of Object.values(this.instruments)) forgetPast(instrument);
    this.transport.PPQ = PULSES_PER_BEAT;
    this.transport.scheduleRepeat((time) => this.onPulse(time), '32n');
  }

  /** A change of layer alone keeps the place in the tune. */
  play(music: Music): void {
    if (music.theme !== this.music?.theme) {
      this.pulse = 0;
      this.transport.bpm.value = music.theme.bpm;
      this.instruments.lead.oscillator.type = music.theme.lead;
      this.instruments.lead.envelope.set(music.theme.isPlucked ? PLUCKED : HELD);
    }
    if (!this.music) this.transport.start();
    this.music = music;
  }

  /** Notes are costly to start, so a step's drums are ordered one pulse ahead of its pitches. */
  private onPulse(time: number): void {
    const pulse = this.pulse++;
    const step = Math.floor(pulse / 2);
    // After a stall Tone would start every late note at once, and throw.
    const isLate = !this.context.isOffline && time <= this.context.currentTime + 0.01;
    if (!this.music || isLate || time <= this.lastTime) return;
    this.lastTime = time;
    const barNumber = Math.floor(step / STEPS_PER_BAR);
    const pulseSeconds = 60 / this.music.theme.bpm / PULSES_PER_BEAT;
    if (pulse % 2 === 1) this.playPitches(this.music, barNumber, step % STEPS_PER_BAR, time);
    else this.playDrums(this.music, barNumber, step % STEPS_PER_BAR, time + pulseSeconds);
  }

  private playPitches(
    { theme, isLayered }: Music,
    barNumber: number,
    step: number,
    time: number,
  ): void {
    const bar = theme.bars[barNumber % theme.bars.length];
    const stepSeconds = 15 / theme.bpm;
    const parts = [
      ['bass', 0],
      ['arpeggio', ARPEGGIO_OCTAVES],
      ['layer', ARPEGGIO_OCTAVES],
    ] as const;
    for (const [part, octaves] of parts) {
      const degree = Number(theme[part][step]);
      if (!degree || (part === 'layer' && !isLayered)) continue;
      this.instruments[part].triggerAttackRelease(
        chordNote(bar, degree, octaves),
        stepSeconds * 0.9,
        time,
      );
    }

    if (step % 2 === 1) return;
    const [pitch, ...later] = bar.melody.split(' ').slice(step / 2);
    if (pitch === '-' || pitch === '.') return;
    const quavers = 1 + [...later, '.'].findIndex((next) => next !== '-');
    this.instruments.lead.triggerAttackRelease(pitch, (quavers * 2 - 0.4) * stepSeconds, time);
  }

  private playDrums(
    { theme, isLayered }: Music,
    barNumber: number,
    step: number,
    time: number,
  ): void {
    const { kick, snare, hat } = this.instruments;
    const drum = (barNumber % BARS_PER_FILL === BARS_PER_FILL - 1 ? theme.fill : theme.drums)[step];
    if (drum === 'k') kick.triggerAttackRelease('A1', 0.08, time);
    if (drum === 's') snare.triggerAttackRelease(0.06, time);
    if (isLayered || theme.hats[step] === 'x')
      hat.triggerAttackRelease(0.02, time, step % 4 === 0 ? 1 : 0.6);
  }
}
