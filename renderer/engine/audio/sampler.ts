import { connect, getContext, type InputNode } from 'tone';
import type { Channels } from './synthesis';

/** Renders each note the first time that it is asked for, and from then on only plays it. */
export class Sampler<Key> {
  private readonly context = getContext();
  private readonly buffers = new Map<Key, AudioBuffer>();

  constructor(private readonly output: InputNode) {}

  /** Tone's own players make a gain and its timelines for each note, which is most of a frame's garbage. */
  play(key: Key, time: number, render: (sampleRate: number) => Channels): void {
    const source = this.context.createBufferSource();
    source.buffer = this.buffers.get(key) ?? this.store(key, render(this.context.sampleRate));
    connect(source, this.output);
    source.start(time);
  }

  forget(): void {
    this.buffers.clear();
  }

  private store(key: Key, channels: Channels): AudioBuffer {
    const { context } = this;
    const buffer = context.createBuffer(channels.length, channels[0].length, context.sampleRate);
    for (const [ear, samples] of channels.entries()) buffer.getChannelData(ear).set(samples);
    this.buffers.set(key, buffer);
    return buffer;
  }
}
