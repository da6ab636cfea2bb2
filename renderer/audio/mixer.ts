import { signal } from '@preact/signals';
import type { Cue } from './cue';
import type { LiveAudio } from './live-audio';
import type { Volumes } from './mix-graph';

/** All sound goes through here. Until it has started, or if it cannot, every call does nothing. */
export class Mixer {
  readonly state = signal<'waiting' | 'running' | 'unavailable'>('waiting');
  private audio: LiveAudio | null = null;
  private loading: Promise<void> | null = null;
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Call on every input: a browser only lets sound start from one, and may refuse the first. */
  wake(): void {
    if (this.state.peek() !== 'waiting') return;
    this.loading ??= this.load();
    this.audio?.resume().catch(this.onError);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.audio?.graph.setVolumes(volumes);
  }

  play(cue: Cue): void {
    if (this.state.peek() !== 'running') return;
    try {
      this.audio?.play(cue);
    } catch (error) {
      this.onError(error);
    }
  }

  private async load(): Promise<void> {
    try {
      const { LiveAudio } = await import('./live-audio');
      this.audio = new LiveAudio(this.volumes, (running) => {
        this.state.value = running ? 'running' : 'waiting';
      });
      await this.audio.resume();
    } catch (error) {
      this.state.value = 'unavailable';
      this.onError(error);
    }
  }
}
