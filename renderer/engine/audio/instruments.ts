// Renders one note at a time, with no need of Web Audio. Pitches are in hertz.

import type { Burst } from './cue';
import {
  amplify,
  type Channels,
  type Envelope,
  envelope,
  glide,
  lowPass,
  oscillator,
  type Wave,
  whiteNoise,
} from './synthesis';

/** Far from any whole number, so that the overtones clash. */
const METAL_HARMONICITY = 2.76;
const METAL_GAIN = 0.8;
/** How far the modulator bends the pitch, in multiples of it: for a bell, and more for a clash. */
const METAL_DEPTH = { bell: 0.63, clash: 7 };

export interface Patch {
  readonly wave: Wave | 'noise';
  readonly gain: number;
  readonly envelope: Envelope;
}

export interface Pitched {
  readonly hertz: number;
  readonly seconds: number;
  /** From 0 to 1. */
  readonly level?: number;
  readonly glide?: { readonly hertz: number; readonly seconds: number };
}

/** Plain data, so that a worker can render it. */
export type Sound =
  | { readonly kind: 'note'; readonly patch: Patch; readonly note: Pitched }
  | { readonly kind: 'burst'; readonly shape: Envelope; readonly burst: Burst }
  | {
      readonly kind: 'clang';
      readonly release: number;
      readonly note: Pitched;
      readonly harshness: number;
    };

export function renderSound(sound: Sound, sampleRate: number): Channels {
  switch (sound.kind) {
    case 'note':
      return renderNote(sound.patch, sound.note, sampleRate);
    case 'burst':
      return renderBurst(sound.shape, sound.burst, sampleRate);
    case 'clang':
      return renderClang(sound.release, sound.note, sound.harshness, sampleRate);
  }
}

function renderNote(patch: Patch, note: Pitched, sampleRate: number): Channels {
  const { hertz, seconds, level = 1, glide: end = note } = note;
  const levels = envelope(patch.envelope, seconds, sampleRate);
  const pitches = () =>
    glide(hertz / sampleRate, end.hertz / sampleRate, end.seconds * sampleRate, levels.length);
  const channels =
    patch.wave === 'noise' ? whiteNoise(levels.length) : [oscillator(patch.wave, pitches())];
  return channels.map((samples) => amplify(samples, levels, patch.gain * level));
}

function renderBurst(
  shape: Envelope,
  { seconds, level, cutoff: [from, to] }: Burst,
  sampleRate: number,
): Channels {
  const levels = envelope(shape, seconds, sampleRate);
  const cutoffs = glide(from / sampleRate, to / sampleRate, seconds * sampleRate, levels.length);
  return whiteNoise(levels.length).map((noise) => lowPass(amplify(noise, levels, level), cutoffs));
}

/** One sine bends another's pitch, and dies away the sooner, so the clash leaves a purer ring. */
function renderClang(
  release: number,
  { hertz, seconds, level = 1 }: Pitched,
  harshness: number,
  sampleRate: number,
): Channels {
  const ringing = (decay: number) =>
    envelope({ attack: 0.001, decay, sustain: 0, release }, seconds, sampleRate);
  const levels = ringing(seconds);
  const pitch = hertz / sampleRate;
  const depth = (METAL_DEPTH.bell + METAL_DEPTH.clash * harshness) * level * pitch;
  const bend = oscillator('sine', new Float32Array(levels.length).fill(pitch * METAL_HARMONICITY));
  const pitches = amplify(bend, ringing(seconds * 0.7), depth, pitch);
  return [amplify(oscillator('sine', pitches), levels, METAL_GAIN * level)];
}
