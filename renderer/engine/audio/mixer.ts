import { signal } from '@preact/signals';
import type { Music } from './band';
import type { Cue } from './cue';
import type { LiveAudio } from './live-audio';
import { MENU_THEME } from './menu-theme';
import type { Volumes } from './mix-graph';
import { UI_CUES } from './ui-cues';

const DUCKED_VOLUME = 0.5;

/** All sound goes through here. Until it has started, or if it cannot, every call does nothing. */
export class Mixer {
  readonly state = signal<'waiting' | 'running' | 'unavailable'>('waiting');
  private audio: LiveAudio | null = null;
  private loading: Promise<void> | null = null;
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };

  private music: Music = { theme: MENU_THEME, isLayered: false };
  private cues: Readonly<Record<string, Cue>> = {};
  private isDucked = false;
  private wind = 0;

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Call on every input: a browser only lets sound start from one, and may refuse the first. */
  wake(): void {
    if (this.state.peek() !== 'waiting') return;
    this.loading ??= this.load();
    this.audio?.resume().catch(this.onError);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.applyVolumes();
  }

  setMusic(music: Music): void {
    this.music = music;
    this.audio?.graph.band.play(music);
  }

  /** From 0, still air, to 1, a gale. */
  setWind(strength: number): void {
    this.wind = strength;
    this.audio?.graph.wind.blow(strength);
  }

  /** Lowers the music, for a pause. */
  duck(isDucked: boolean): void {
    this.isDucked = isDucked;
    this.applyVolumes();
  }

  /** Has these rendered in the background, ahead of their first play. */
  prepare(cues: Readonly<Record<string, Cue>>): void {
    this.cues = cues;
    this.audio?.graph.effects.prepare(Object.values(cues));
  }

  play(cue: Cue): void {
    if (this.state.peek() !== 'running') return;
    try {
      this.audio?.play(cue);
    } catch (error) {
      this.onError(error);
    }
  }

  private applyVolumes(): void {
    const music = this.volumes.music * (this.isDucked ? DUCKED_VOLUME : 1);
    this.audio?.graph.setVolumes({ ...this.volumes, music });
  }

  private async load(): Promise<void> {
    try {
      const { LiveAudio } = await import('./live-audio');
      const onRunning = (running: boolean) => {
        this.state.value = running ? 'running' : 'waiting';
      };
      this.audio = new LiveAudio(this.volumes, onRunning, this.onError);
      this.applyVolumes();
      this.setMusic(this.music);
      this.setWind(this.wind);
      this.audio.graph.effects.prepare(Object.values(UI_CUES));
      this.prepare(this.cues);
      await this.audio.resume();
    } catch (error) {
      this.state.value = 'unavailable';
      this.onError(error);
    }
  }
}
