// A worker's entry: it is sent a sound, and answers with its samples.

import { renderSound, type Sound } from './instruments';
import type { Channels } from './synthesis';

export interface SoundOrder {
  readonly id: number;
  readonly sound: Sound;
  readonly sampleRate: number;
}

export interface RenderedSound {
  readonly id: number;
  readonly channels: Channels;
}

addEventListener('message', ({ data: { id, sound, sampleRate } }: MessageEvent<SoundOrder>) => {
  const channels = renderSound(sound, sampleRate);
  const transfer = channels.map(({ buffer }) => buffer);
  postMessage({ id, channels } satisfies RenderedSound, { transfer });
});
