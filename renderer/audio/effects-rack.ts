import { Filter, type InputNode, NoiseSynth, Synth } from 'tone';
import type { Burst, Cue, Note } from './cue';
import { VoicePool } from './voice-pool';

const NOTE_VOICES = 10;
const NOISE_VOICES = 3;
const RELEASE_SECONDS = 0.08;
/** The same cue twice within this would only be louder. */
const MERGE_SECONDS = 0.03;

/** A fixed set of voices that plays cues, however many are asked for at once. */
export class EffectsRack {
  private readonly notes: VoicePool<Synth>;
  private readonly noises: VoicePool<{ synth: NoiseSynth; filter: Filter }>;
  private readonly lastPlayed = new WeakMap<Cue, number>();

  constructor(output: InputNode) {
    const envelope = { attack: 0.004, decay: 0.12, sustain: 0.4, release: RELEASE_SECONDS };
    const noteVoice = () =>
      new Synth({ oscillator: { type: 'triangle' }, envelope }).connect(output);
    const noiseVoice = () => {
      const filter = new Filter({ type: 'lowpass' }).connect(output);
      return { filter, synth: new NoiseSynth({ envelope }).connect(filter) };
    };
    this.notes = new VoicePool(Array.from({ length: NOTE_VOICES }, noteVoice));
    this.noises = new VoicePool(Array.from({ length: NOISE_VOICES }, noiseVoice));
  }

  play(cue: Cue, time: number): void {
    if (time - (this.lastPlayed.get(cue) ?? -Infinity) < MERGE_SECONDS) return;
    this.lastPlayed.set(cue, time);
    for (const note of cue.notes ?? []) this.playNote(note, time + (note.at ?? 0));
    for (const burst of cue.bursts ?? []) this.playBurst(burst, time + (burst.at ?? 0));
  }

  private playNote({ pitch, seconds, level, glideTo }: Note, start: number): void {
    const synth = this.notes.take(start, seconds + RELEASE_SECONDS);
    synth?.triggerAttackRelease(pitch, seconds, start, level);
    if (glideTo) synth?.frequency.exponentialRampToValueAtTime(glideTo, start + seconds);
  }

  private playBurst({ seconds, level, cutoff: [from, to] }: Burst, start: number): void {
    const voice = this.noises.take(start, seconds + RELEASE_SECONDS);
    voice?.filter.frequency
      .setValueAtTime(from, start)
      .exponentialRampToValueAtTime(to, start + seconds);
    voice?.synth.triggerAttackRelease(seconds, start, level);
  }
}
