import { arpeggio, type Cue } from '../../../../engine/audio/cue';

/** A gesture's shots leave a beat after it begins, and a slam's later. So does its sound. */
const BEAT_SECONDS = 0.5;
const SLAM_SECONDS = 0.875;

/** A pipe and the rank an octave above it. */
function pipe(name: string, octave: number, seconds: number, level: number): Cue {
  const at = BEAT_SECONDS;
  return {
    notes: [
      { pitch: `${name}${octave}`, at, seconds, level },
      { pitch: `${name}${octave + 1}`, at, seconds, level: level * 0.55 },
    ],
  };
}

function chord(pitches: readonly string[], at: number, seconds: number, level: number) {
  return pitches.map((pitch) => ({ pitch, at, seconds, level }));
}

/** From left to right. They are pentatonic, so that any of them sits on any bar of the theme. */
export const KEY_CUES: readonly Cue[] = (
  [
    ['A', 3],
    ['C', 4],
    ['D', 4],
    ['F', 4],
    ['G', 4],
    ['A', 4],
    ['C', 5],
    ['D', 5],
    ['F', 5],
  ] as const
).map(([name, octave]) => pipe(name, octave, 0.2, 0.13));

/** The left wall's, and the right's. */
export const HORN_CUES: readonly Cue[] = [pipe('D', 3, 0.42, 0.22), pipe('A', 3, 0.42, 0.22)];

export const PIP_CUES: readonly Cue[] = ['D6', 'F6', 'A6', 'D7'].map((pitch) => ({
  clangs: [{ pitch, seconds: 0.35, level: 0.16, harshness: 0 }],
}));

export const BATTLE_CUES = {
  slam: {
    notes: chord(['D2', 'A2', 'Eb3', 'D4'], SLAM_SECONDS, 0.45, 0.2),
    bursts: [{ at: SLAM_SECONDS, seconds: 0.25, level: 0.35, cutoff: [2400, 160] }],
  },
  shout: {
    notes: chord(['D3', 'G#3', 'F4'], BEAT_SECONDS, 0.5, 0.17),
    bursts: [{ at: BEAT_SECONDS, seconds: 0.4, level: 0.18, cutoff: [600, 2200] }],
  },
  strike: { bursts: [{ seconds: 0.16, level: 0.25, cutoff: [900, 7000] }] },
  art: { notes: arpeggio(['D4', 'A4', 'D5', 'E5', 'A5'], 0.045, 0.2) },
  perfectStep: { notes: arpeggio(['A5', 'E6'], 0.03, 0.22) },
  goodStep: { notes: [{ pitch: 'E5', seconds: 0.08, level: 0.24 }] },
  missedStep: { notes: [{ pitch: 'Bb2', glideTo: 'F2', seconds: 0.1, level: 0.35 }] },
  dareSet: { notes: arpeggio(['D4', 'F4', 'G#4'], 0.09, 0.24) },
  dareStep: { clangs: [{ pitch: 'A5', seconds: 0.25, level: 0.2, harshness: 0.05 }] },
  darePassed: { notes: arpeggio(['D5', 'F#5', 'A5', 'D6'], 0.07, 0.24, 0.12) },
  dareFailed: { notes: arpeggio(['G#3', 'D3'], 0.12, 0.34) },
  spared: {
    notes: arpeggio(['D4', 'A4', 'D5', 'F#5', 'E5', 'A5', 'D6'], 0.15, 0.22),
    clangs: [{ pitch: 'D5', at: 0.9, seconds: 1.6, level: 0.2, harshness: 0 }],
  },
  shieldBroke: {
    clangs: [{ pitch: 'E6', seconds: 0.3, level: 0.3, harshness: 0.6 }],
    bursts: [{ seconds: 0.12, level: 0.3, cutoff: [12000, 4000] }],
  },
  destroyed: { bursts: [{ seconds: 0.04, level: 0.18, cutoff: [6000, 1500] }] },
  glint: { notes: [{ pitch: 'A6', seconds: 0.03, level: 0.07 }] },
  burst: { clangs: [{ pitch: 'D4', seconds: 1, level: 0.4, harshness: 0.1 }] },
  shock: { notes: [{ pitch: 'D3', glideTo: 'D1', seconds: 0.2, level: 0.45 }] },
  shards: { clangs: [{ pitch: 'B6', seconds: 0.18, level: 0.16, harshness: 0.8 }] },
  bite: { notes: [{ pitch: 'D6', glideTo: 'D5', seconds: 0.05, level: 0.16 }] },
  slow: { notes: [{ pitch: 'D5', glideTo: 'D4', seconds: 0.22, level: 0.1 }] },
  ward: { clangs: [{ pitch: 'A5', at: 0.15, seconds: 0.6, level: 0.2, harshness: 0 }] },
  mend: { notes: [{ pitch: 'F5', glideTo: 'A5', seconds: 0.08, level: 0.1 }] },
} satisfies Record<string, Cue>;
