import { beforeEach, expect, it, vi } from 'vitest';
import { Band } from '../../renderer/engine/audio/band';
import { MENU_THEME } from '../../renderer/engine/audio/menu-theme';
import { Sampler } from '../../renderer/engine/audio/sampler';
import { stepSecondsOf } from '../../renderer/engine/audio/theme';

const LOOK_AHEAD_SECONDS = 0.1;
const STEP_SECONDS = stepSecondsOf(MENU_THEME);
const audio = vi.hoisted(() => ({}));

vi.mock('tone', () => {
  class Node {
    connect = () => this;
  }
  return {
    BiquadFilter: Node,
    FeedbackDelay: Node,
    connect: () => {},
    dbToGain: () => 1,
    Frequency: (name) => ({ toFrequency: () => name.charCodeAt(0) }),
    getContext: () => audio.context,
  };
});

let started = [];
let worker = new EventTarget();

beforeEach(() => {
  started = [];
  worker = Object.assign(new EventTarget(), { postMessage: vi.fn() });
  audio.context = {
    sampleRate: 8000,
    currentTime: 0,
    now: () => audio.context.currentTime + LOOK_AHEAD_SECONDS,
    on: (_, listener) => Object.assign(audio, { tick: listener }),
    createBuffer(_, length) {
      const samples = new Float32Array(length);
      return { samples, getChannelData: () => samples };
    },
    createBufferSource: () => ({
      start(time) {
        started.push({ time, orderedAt: audio.context.currentTime, samples: this.buffer.samples });
      },
    }),
  };
});

function runUntil(seconds) {
  for (; audio.context.currentTime < seconds; audio.context.currentTime += 0.05) audio.tick();
}

function bandPlaying(isLayered) {
  const band = new Band(new Sampler(worker), {});
  band.play({ theme: MENU_THEME, isLayered });
  return band;
}

it('drops the notes that a stall made late, and goes on in time', () => {
  bandPlaying(true);
  runUntil(1);
  audio.context.currentTime += 2;
  runUntil(4);
  const steps = started.map(({ time }) => (time - LOOK_AHEAD_SECONDS) / STEP_SECONDS);
  expect(started.filter(({ time, orderedAt }) => time < orderedAt)).toEqual([]);
  expect(started.filter(({ time }) => time > 3).length).toBeGreaterThan(5);
  for (const step of steps) expect(step).toBeCloseTo(Math.round(step));
});

it('adds its layer without ordering the theme’s notes again', () => {
  const band = bandPlaying(false);
  const orders = worker.postMessage.mock.calls.length;
  runUntil(STEP_SECONDS * 64);
  const plain = started.splice(0).length;
  band.play({ theme: MENU_THEME, isLayered: true });
  runUntil(STEP_SECONDS * 128);
  expect(started.length).toBeGreaterThan(plain * 1.2);
  expect(orders).toBeGreaterThan(10);
  expect(worker.postMessage).toHaveBeenCalledTimes(orders);
});

it('plays what the worker rendered, and renders for itself a sound that got no answer', () => {
  const sampler = new Sampler(worker);
  const clang = (hertz) => ({
    kind: 'clang',
    release: 0.1,
    note: { hertz, seconds: 0.1 },
    harshness: 0,
  });
  const sounds = [clang(200), clang(300)];
  sampler.prepare(sounds);
  sampler.prepare(sounds);
  expect(worker.postMessage).toHaveBeenCalledTimes(2);
  const [{ id }] = worker.postMessage.mock.calls[1];
  worker.dispatchEvent(new MessageEvent('message', { data: { id, channels: [[1, 2, 3]] } }));
  for (const sound of sounds) sampler.play(sound, {}, 0);
  expect(started.map(({ samples }) => samples.length)).toEqual([1600, 3]);
});
