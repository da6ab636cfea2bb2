export const STEPS_PER_BAR = 16;

export interface Bar {
  /** Root, third and fifth, in the bass's octave. */
  readonly chord: readonly [string, string, string];
  /** Eight quavers: a pitch, "-" to hold the last, or "." to rest. */
  readonly melody: string;
}

/** Each rhythm is sixteen steps, with "." for a rest. Digits count up the chord: 4 is the octave. */
export interface Theme {
  readonly bpm: number;
  readonly lead: 'triangle' | 'square' | 'sawtooth';
  /** The lead dies away like a string, instead of holding. */
  readonly isPlucked?: boolean;
  readonly bars: readonly Bar[];
  readonly bass: string;
  readonly arpeggio: string;
  /** Heard only while the added layer is on. */
  readonly layer: string;
  /** "k" for the kick and "s" for the snare. Every fourth bar takes the fill. */
  readonly drums: string;
  readonly fill: string;
  readonly hats: string;
}

export function stepSecondsOf({ bpm }: Theme): number {
  return 240 / STEPS_PER_BAR / bpm;
}

const CHORDS = {
  Am: ['A1', 'C2', 'E2'],
  A: ['A1', 'C#2', 'E2'],
  Bb: ['Bb1', 'D2', 'F2'],
  B: ['B1', 'D#2', 'F#2'],
  C: ['C2', 'E2', 'G2'],
  Dm: ['D2', 'F2', 'A2'],
  D: ['D2', 'F#2', 'A2'],
  Eb: ['Eb2', 'G2', 'Bb2'],
  Em: ['E2', 'G2', 'B2'],
  E: ['E2', 'G#2', 'B2'],
  F: ['F1', 'A1', 'C2'],
  Gm: ['G1', 'Bb1', 'D2'],
  G: ['G1', 'B1', 'D2'],
} as const;

export function bar(chord: keyof typeof CHORDS, melody: string): Bar {
  return { chord: CHORDS[chord], melody };
}
