/** Limits how many sounds of a kind play at once. One that finds no free voice is dropped. */
export class VoicePool {
  private readonly busyUntil: number[];

  constructor(voices: number) {
    this.busyUntil = new Array(voices).fill(-Infinity);
  }

  take(start: number, seconds: number): boolean {
    const voice = this.busyUntil.findIndex((end) => end < start);
    if (voice >= 0) this.busyUntil[voice] = start + seconds;
    return voice >= 0;
  }
}
