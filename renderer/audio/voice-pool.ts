/**
 * Lends voices that are silent at the time asked for. Tone throws if a voice is started at or
 * before its last start, so a sound that finds no free voice is dropped instead.
 */
export class VoicePool<Voice> {
  private readonly busyUntil: number[];

  constructor(readonly voices: readonly Voice[]) {
    this.busyUntil = voices.map(() => -1);
  }

  take(start: number, seconds: number): Voice | null {
    const index = this.busyUntil.findIndex((end) => end < start);
    if (index < 0) return null;
    this.busyUntil[index] = start + seconds;
    return this.voices[index];
  }
}
