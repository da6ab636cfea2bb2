import { Filter, FMSynth, type InputNode, NoiseSynth, Synth } from 'tone';
import type { Burst, Clang, Cue, Note } from './cue';
import { forgetPast } from './forget-past';
import { VoicePool } from './voice-pool';

const NOTE_VOICES = 10;
const NOISE_VOICES = 3;
const METAL_VOICES = 4;
/** Far from any whole number, so that the overtones clash. */
const METAL_HARMONICITY = 2.76;
const RELEASE_SECONDS = 0.08;
/** The same cue twice within this would only be louder. */
const MERGE_SECONDS = 0.03;

/** A fixed set of voices that plays cues, however many are asked for at once. */
export class EffectsRack {
  private readonly notes: VoicePool<Synth>;
  private readonly noises: VoicePool<{ synth: NoiseSynth; filter: Filter }>;
  private readonly metals: VoicePool<FMSynth>;
  private readonly lastPlayed = new WeakMap<Cue, number>();

  constructor(output: InputNode) {
    const envelope = { attack: 0.004, decay: 0.12, sustain: 0.4, release: RELEASE_SECONDS };
    const noteVoice = () =>
      forgetPast(new Synth({ oscillator: { type: 'triangle' }, envelope })).connect(output);
    const ringing = { attack: 0.001, sustain: 0, release: RELEASE_SECONDS };
    const metalVoice = () =>
      forgetPast(
        new FMSynth({
          harmonicity: METAL_HARMONICITY,
          volume: 8,
          modulation: { type: 'sine' },
          envelope: ringing,
          modulationEnvelope: ringing,
        }),
      ).connect(output);
    const noiseVoice = () => {
      const filter = forgetPast(new Filter({ type: 'lowpass' })).connect(output);
      return { filter, synth: forgetPast(new NoiseSynth({ envelope })).connect(filter) };
    };
    this.notes = new VoicePool(Array.from({ length: NOTE_VOICES }, noteVoice));
    this.metals = new VoicePool(Array.from({ length: METAL_VOICES }, metalVoice));
    this.noises = new VoicePool(Array.from({ length: NOISE_VOICES }, noiseVoice));
  }

  play(cue: Cue, time: number): void {
    if (time - (this.lastPlayed.get(cue) ?? -Infinity) < MERGE_SECONDS) return;
    this.lastPlayed.set(cue, time);
    for (const note of cue.notes ?? []) this.playNote(note, time + (note.at ?? 0));
    for (const burst of cue.bursts ?? []) this.playBurst(burst, time + (burst.at ?? 0));
    for (const clang of cue.clangs ?? []) this.playClang(clang, time + (clang.at ?? 0));
  }

  private playClang({ pitch, seconds, level, harshness }: Clang, start: number): void {
    const synth = this.metals.take(start, seconds + RELEASE_SECONDS);
    if (!synth) return;
    synth.envelope.decay = seconds;
    synth.modulationEnvelope.decay = seconds * 0.7;
    synth.modulationIndex.setValueAtTime(2 + harshness * 22, start);
    synth.triggerAttackRelease(pitch, seconds, start, level);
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
