import { Frequency, type InputNode } from 'tone';
import type { Burst, Clang, Cue, Note } from './cue';
import { type Patch, type Pitched, renderBurst, renderClang, renderNote } from './instruments';
import { Sampler } from './sampler';
import type { Channels } from './synthesis';
import { VoicePool } from './voice-pool';

const NOTE_VOICES = 10;
const NOISE_VOICES = 3;
const METAL_VOICES = 4;
const RELEASE_SECONDS = 0.08;
/** The same cue twice within this would only be louder. */
const MERGE_SECONDS = 0.03;
const BEEP: Patch = {
  wave: 'triangle',
  gain: 1,
  envelope: { attack: 0.004, decay: 0.12, sustain: 0.4, release: RELEASE_SECONDS },
};

type Part = Note | Burst | Clang;

function pitched({ pitch, seconds, level, glideTo = pitch }: Note): Pitched {
  const glide = { hertz: Frequency(glideTo).toFrequency(), seconds };
  return { hertz: Frequency(pitch).toFrequency(), seconds, level, glide };
}

function render(part: Part, sampleRate: number): Channels {
  if ('cutoff' in part) return renderBurst(BEEP.envelope, part, sampleRate);
  if ('harshness' in part)
    return renderClang(RELEASE_SECONDS, pitched(part), part.harshness, sampleRate);
  return renderNote(BEEP, pitched(part), sampleRate);
}

/** A fixed number of voices that plays cues, however many are asked for at once. */
export class EffectsRack {
  private readonly notes = new VoicePool(NOTE_VOICES);
  private readonly noises = new VoicePool(NOISE_VOICES);
  private readonly metals = new VoicePool(METAL_VOICES);
  private readonly lastPlayed = new WeakMap<Cue, number>();
  /** Cues are constants, so each part is kept for good. */
  private readonly sampler: Sampler<Part>;

  constructor(output: InputNode) {
    this.sampler = new Sampler(output);
  }

  play(cue: Cue, time: number): void {
    if (time - (this.lastPlayed.get(cue) ?? -Infinity) < MERGE_SECONDS) return;
    this.lastPlayed.set(cue, time);
    this.playParts(cue.notes, this.notes, time);
    this.playParts(cue.bursts, this.noises, time);
    this.playParts(cue.clangs, this.metals, time);
  }

  private playParts(parts: readonly Part[] | undefined, voices: VoicePool, time: number): void {
    for (const part of parts ?? []) {
      const start = time + (part.at ?? 0);
      if (voices.take(start, part.seconds + RELEASE_SECONDS))
        this.sampler.play(part, start, (sampleRate) => render(part, sampleRate));
    }
  }
}
