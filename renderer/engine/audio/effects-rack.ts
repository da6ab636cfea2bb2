import {
  BiquadFilter,
  FMSynth,
  getContext,
  type InputNode,
  NoiseSynth,
  Synth,
  type ToneAudioNode,
} from 'tone';
import type { Burst, Clang, Cue, Note } from './cue';
import { forgetPast } from './forget-past';
import { type Socket, VoicePool } from './voice-pool';

const NOTE_VOICES = 10;
const NOISE_VOICES = 3;
const METAL_VOICES = 4;
/** Far from any whole number, so that the overtones clash. */
const METAL_HARMONICITY = 2.76;
const RELEASE_SECONDS = 0.08;
/** The same cue twice within this would only be louder. */
const MERGE_SECONDS = 0.03;
/** A voice that has been silent for this long is taken out of the mix. */
const IDLE_SECONDS = 1;

/** A fixed set of voices that plays cues, however many are asked for at once. */
export class EffectsRack {
  private readonly notes: VoicePool<Synth>;
  private readonly noises: VoicePool<{ synth: NoiseSynth; filter: BiquadFilter }>;
  private readonly metals: VoicePool<FMSynth>;
  private readonly lastPlayed = new WeakMap<Cue, number>();

  constructor(output: InputNode) {
    const envelope = { attack: 0.004, decay: 0.12, sustain: 0.4, release: RELEASE_SECONDS };
    const noteVoice = () => forgetPast(new Synth({ oscillator: { type: 'triangle' }, envelope }));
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
      );
    const noiseVoice = () => {
      const filter = forgetPast(new BiquadFilter({ type: 'lowpass' }));
      return { filter, synth: forgetPast(new NoiseSynth({ envelope })).connect(filter) };
    };
    const socket: Socket<ToneAudioNode> = {
      plug: (node) => node.connect(output),
      unplug: (node) => node.disconnect(output),
    };
    this.notes = new VoicePool<Synth>(Array.from({ length: NOTE_VOICES }, noteVoice), socket);
    this.metals = new VoicePool<FMSynth>(Array.from({ length: METAL_VOICES }, metalVoice), socket);
    this.noises = new VoicePool(Array.from({ length: NOISE_VOICES }, noiseVoice), {
      plug: ({ filter }) => socket.plug(filter),
      unplug: ({ filter }) => socket.unplug(filter),
    });

    const context = getContext();
    // An offline render is all scheduled before any of it is mixed, so its voices must stay.
    if (context.isOffline) return;
    context.setInterval(() => {
      for (const pool of [this.notes, this.metals, this.noises])
        pool.unplugSilentSince(context.currentTime - IDLE_SECONDS);
    }, IDLE_SECONDS);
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
    if (!voice) return;
    // A headset may run at 16 kHz, and Tone throws for a cutoff above half of that.
    const { frequency } = voice.filter;
    frequency
      .setValueAtTime(Math.min(from, frequency.maxValue), start)
      .exponentialRampToValueAtTime(Math.min(to, frequency.maxValue), start + seconds);
    voice.synth.triggerAttackRelease(seconds, start, level);
  }
}
