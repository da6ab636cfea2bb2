import { renderSound, type Sound } from './instruments';

export interface SoundOrder {
  readonly sound: Sound;
  readonly sampleRate: number;
}

self.onmessage = ({ data: { sound, sampleRate } }: MessageEvent<SoundOrder>) => {
  const channels = renderSound(sound, sampleRate);
  self.postMessage(channels, { transfer: channels.map(({ buffer }) => buffer) });
};
