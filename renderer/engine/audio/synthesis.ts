// The parts of a synthesiser, as plain arithmetic on whole signals. Frequencies are in cycles a sample.

import { quickSine, TAU } from '../../../game/core/maths';
import { Random } from '../../../game/core/random';

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth';

/** One signal for both ears, or one for each. */
export type Channels = readonly Float32Array[];

/** In seconds, but for `sustain`, which is a share of the peak. */
export interface Envelope {
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
}

/** A decay or a release closes all but about this share of its gap. */
const RESIDUE = 1 / 200;
/** Leaves room for the ringing at a square's or a sawtooth's edges. */
const EDGED_LEVEL = 0.85;
/** A rise of 1 dB at the cutoff. */
const RESONANCE = 1.12;
/** Just under half, where a filter stops being stable. */
const HIGHEST_CUTOFF = 0.49;

/** The level at each sample of a note that is held for `seconds`, and then released. */
export function envelope(shape: Envelope, seconds: number, sampleRate: number): Float32Array {
  const levels = new Float32Array(Math.ceil((seconds + shape.release) * sampleRate));
  const keptEachSample = (over: number) => RESIDUE ** (1 / (Math.log1p(over) * sampleRate));
  const [decay, release] = [keptEachSample(shape.decay), keptEachSample(shape.release)];
  const [peakAt, releaseAt] = [shape.attack * sampleRate, seconds * sampleRate];
  let level = 0;
  for (let index = 0; index < levels.length; index++) {
    if (index >= releaseAt) level *= release;
    else if (index <= peakAt) level = index / peakAt;
    else level = shape.sustain + (level - shape.sustain) * decay;
    levels[index] = level;
  }
  return levels;
}

/** Slides evenly in pitch for `glideLength` samples, and then stays. */
export function glide(from: number, to: number, glideLength: number, length: number): Float32Array {
  const frequencies = new Float32Array(length).fill(to);
  const ratio = (to / from) ** (1 / glideLength);
  const end = Math.min(glideLength, length);
  for (let index = 0, frequency = from; index < end; index++, frequency *= ratio)
    frequencies[index] = frequency;
  return frequencies;
}

/** From −1 to 1 as `phase` goes from 0 to 1. Its fall is rounded (polyBLEP), or high notes would alias. */
function sawtooth(phase: number, frequency: number): number {
  const sinceFall = Math.max(0, 1 - phase / frequency);
  const untilFall = Math.max(0, 1 - (1 - phase) / frequency);
  return 2 * phase - 1 + sinceFall * sinceFall - untilFall * untilFall;
}

export function oscillator(wave: Wave, frequencies: Float32Array): Float32Array {
  const samples = new Float32Array(frequencies.length);
  for (let index = 0, phase = 0; index < samples.length; index++) {
    const frequency = frequencies[index];
    const opposite = phase < 0.5 ? phase + 0.5 : phase - 0.5;
    if (wave === 'sine') samples[index] = quickSine(phase);
    else if (wave === 'triangle') samples[index] = Math.abs(((phase + 0.75) % 1) * 4 - 2) - 1;
    else if (wave === 'sawtooth') samples[index] = sawtooth(opposite, frequency) * EDGED_LEVEL;
    else
      samples[index] = (sawtooth(opposite, frequency) - sawtooth(phase, frequency)) * EDGED_LEVEL;
    phase += frequency - Math.floor(phase + frequency);
  }
  return samples;
}

/** A different one for each ear, which makes it wide. */
export function whiteNoise(length: number): Channels {
  const random = new Random(length);
  const channels = [new Float32Array(length), new Float32Array(length)];
  for (const samples of channels)
    for (let index = 0; index < length; index++) samples[index] = random.spread(1);
  return channels;
}

/** In place. It is a state-variable filter, which stays stable while its cutoff moves. */
export function lowPass(samples: Float32Array, cutoffs: Float32Array): Float32Array {
  let [bandState, lowState] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const gain = Math.tan((Math.min(cutoffs[index], HIGHEST_CUTOFF) * TAU) / 2);
    const band =
      (bandState + gain * (samples[index] - lowState)) / (1 + gain * (gain + 1 / RESONANCE));
    const low = lowState + gain * band;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    samples[index] = low;
  }
  return samples;
}

/** In place: each sample times its level and `gain`, plus `offset`. */
export function amplify(
  samples: Float32Array,
  levels: Float32Array,
  gain: number,
  offset = 0,
): Float32Array {
  for (let index = 0; index < samples.length; index++)
    samples[index] = samples[index] * levels[index] * gain + offset;
  return samples;
}
