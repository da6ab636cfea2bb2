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

/** Struck metal. It is not in tune with itself, and dies away over its length. */
export interface Clang extends Omit<Note, 'glideTo'> {
  /** From 0, a bell, to 1, a clash. */
  readonly harshness: number;
}

/** A sound effect as data: triangle-wave notes, bursts of noise and struck metal. */
export interface Cue {
  readonly notes?: readonly Note[];
  readonly bursts?: readonly Burst[];
  readonly clangs?: readonly Clang[];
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
