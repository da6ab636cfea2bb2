/** A voice's way into the mix. One that is plugged in costs the audio thread even when silent. */
export interface Socket<Voice> {
  plug(voice: Voice): void;
  unplug(voice: Voice): void;
}

/**
 * Lends voices that are silent at the time asked for. Tone throws if a voice is started at or
 * before its last start, so a sound that finds no free voice is dropped instead.
 */
export class VoicePool<Voice> {
  /** The voices that are plugged in, and when each falls silent. */
  private readonly busyUntil = new Map<Voice, number>();

  constructor(
    private readonly voices: readonly Voice[],
    private readonly socket: Socket<Voice>,
  ) {}

  take(start: number, seconds: number): Voice | null {
    const voice = this.voices.find((each) => (this.busyUntil.get(each) ?? -1) < start);
    if (voice === undefined) return null;
    if (!this.busyUntil.has(voice)) this.socket.plug(voice);
    this.busyUntil.set(voice, start + seconds);
    return voice;
  }

  unplugSilentSince(time: number): void {
    for (const [voice, end] of this.busyUntil) {
      if (end >= time) continue;
      this.socket.unplug(voice);
      this.busyUntil.delete(voice);
    }
  }
}
