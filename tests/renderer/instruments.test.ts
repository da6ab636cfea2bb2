import { describe, expect, it } from 'vitest';
import { renderSound } from '../../renderer/engine/audio/instruments';

const SHAPE = { attack: 0.005, decay: 0.1, sustain: 0.5, release: 0.08 };
const WAVES = ['sine', 'triangle', 'square', 'sawtooth'];

const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, each) => sum + each * each, 0) / samples.length);
const risesThroughZero = (samples) =>
  samples.filter((sample, index) => sample >= 0 && samples[index - 1] < 0).length;
const note = (wave, pitched, rate) =>
  renderSound({ kind: 'note', patch: { wave, gain: 1, envelope: SHAPE }, note: pitched }, rate);

describe.each([16_000, 48_000])('at %i samples a second', (rate) => {
  const between = (samples, from, to) => samples.subarray(from * rate, to * rate);

  it.each(WAVES)('a %s note is in tune, and begins and ends in silence', (wave) => {
    const [samples] = note(wave, { hertz: 440, seconds: 1.2 }, rate);
    expect(Math.abs(risesThroughZero(between(samples, 0.1, 1.1)) - 440)).toBeLessThanOrEqual(1);
    expect(rms(between(samples, 0.5, 1))).toBeGreaterThan(0.2);
    expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.005);
  });

  it('a glide arrives at its pitch, and stays there', () => {
    const glide = { hertz: 100, seconds: 0.2 };
    const [samples] = note('sine', { hertz: 1600, seconds: 1.2, glide }, rate);
    expect(risesThroughZero(between(samples, 0, 0.05))).toBeGreaterThan(50);
    expect(Math.abs(risesThroughZero(between(samples, 0.2, 1.2)) - 100)).toBeLessThanOrEqual(1);
  });

  it('a burst darkens as its filter closes, even from above what the device can play', () => {
    const burst = { seconds: 1, level: 1, cutoff: [30_000, 200] };
    const [left, right] = renderSound({ kind: 'burst', shape: SHAPE, burst }, rate);
    const brightness = (from) => risesThroughZero(between(left, from, from + 0.1));
    expect(brightness(0.1)).toBeGreaterThan(brightness(0.9) * 5);
    expect(left.every((sample) => Math.abs(sample) < 2)).toBe(true);
    expect(left).not.toEqual(right);
  });

  it('a clash begins brighter than a bell, and both die away', () => {
    const [[bell], [clash]] = [0, 1].map((harshness) =>
      renderSound(
        { kind: 'clang', release: 0.08, note: { hertz: 300, seconds: 0.6 }, harshness },
        rate,
      ),
    );
    const opening = (samples) => risesThroughZero(between(samples, 0, 0.05));
    expect(opening(clash)).toBeGreaterThan(opening(bell) * 2);
    for (const samples of [bell, clash])
      expect(rms(between(samples, 0.5, 0.6))).toBeLessThan(rms(between(samples, 0, 0.1)) / 50);
  });
});
