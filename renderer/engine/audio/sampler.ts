import { connect, getContext, type InputNode } from 'tone';
import { renderSound, type Sound } from './instruments';
import type { RenderedSound, SoundOrder } from './sound-worker';
import type { Channels } from './synthesis';

/** Renders each sound once, and keeps its samples for as long as anything else keeps the sound. */
export class Sampler {
  private readonly context = getContext();
  private readonly buffers = new WeakMap<Sound, AudioBuffer>();
  private readonly ordered = new Map<number, Sound>();
  private nextId = 0;

  constructor(private readonly worker?: Worker) {
    worker?.addEventListener(
      'message',
      ({ data: { id, channels } }: MessageEvent<RenderedSound>) => {
        this.store(this.ordered.get(id) as Sound, channels);
        this.ordered.delete(id);
      },
    );
  }

  /** A sound that was not prepared in time still plays, but may cost its frame several milliseconds. */
  prepare(sounds: Iterable<Sound>): void {
    if (!this.worker) return;
    const { sampleRate } = this.context;
    const awaited = new Set(this.ordered.values());
    for (const sound of sounds) {
      if (this.buffers.has(sound) || awaited.has(sound)) continue;
      const id = this.nextId++;
      this.ordered.set(id, sound);
      this.worker.postMessage({ id, sound, sampleRate } satisfies SoundOrder);
    }
  }

  /** Tone's own players would make a gain, and its timelines, for each note. */
  play(sound: Sound, output: InputNode, time: number): void {
    const { context } = this;
    const source = context.createBufferSource();
    source.buffer =
      this.buffers.get(sound) ?? this.store(sound, renderSound(sound, context.sampleRate));
    connect(source, output);
    source.start(time);
  }

  private store(sound: Sound, channels: Channels): AudioBuffer {
    const { context } = this;
    const buffer = context.createBuffer(channels.length, channels[0].length, context.sampleRate);
    for (const [ear, samples] of channels.entries()) buffer.getChannelData(ear).set(samples);
    this.buffers.set(sound, buffer);
    return buffer;
  }
}
