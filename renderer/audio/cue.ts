/** One pitched sound in a cue. Times are in seconds from the cue's start. */
export interface Note {
  readonly pitch: string;
  readonly at?: number;
  readonly seconds: number;
  /** From 0 to 1. */
  readonly level: number;
  /** The pitch it slides to over its length. */
  readonly glideTo?: string;
}

/** A burst of filtered noise. */
export interface Burst {
  readonly at?: number;
  readonly seconds: number;
  readonly level: number;
  /** The low-pass filter sweeps between these, in hertz. */
  readonly cutoff: readonly [from: number, to: number];
}

/** A sound effect as data: triangle-wave notes and bursts of noise. */
export interface Cue {
  readonly notes?: readonly Note[];
  readonly bursts?: readonly Burst[];
}

/** Notes one after another; the last rings on. */
export function arpeggio(
  pitches: readonly string[],
  gap: number,
  level: number,
  start = 0,
): Note[] {
  return pitches.map((pitch, index) => ({
    pitch,
    level,
    at: start + index * gap,
    seconds: gap * (index === pitches.length - 1 ? 4 : 1.5),
  }));
}
