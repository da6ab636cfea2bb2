import { arpeggio, type Cue } from '../../../engine/audio/cue';

export const JOURNEY_CUES = {
  dash: { bursts: [{ seconds: 0.16, level: 0.3, cutoff: [500, 4200] }] },
  thud: {
    bursts: [{ seconds: 0.07, level: 0.5, cutoff: [2600, 300] }],
    notes: [{ pitch: 'G2', glideTo: 'C2', seconds: 0.09, level: 0.55 }],
  },
  heavyThud: {
    bursts: [{ seconds: 0.24, level: 0.55, cutoff: [4200, 140] }],
    notes: [{ pitch: 'F2', glideTo: 'C1', seconds: 0.24, level: 0.65 }],
  },
  turnedAside: { clangs: [{ pitch: 'D5', seconds: 0.2, level: 0.28, harshness: 0.8 }] },
  bolt: {
    notes: [{ pitch: 'E6', glideTo: 'A3', seconds: 0.2, level: 0.26 }],
    bursts: [{ seconds: 0.18, level: 0.2, cutoff: [7000, 900] }],
  },
  gather: {
    notes: [
      { pitch: 'A2', glideTo: 'A4', seconds: 0.75, level: 0.24 },
      { pitch: 'E3', glideTo: 'F5', seconds: 0.75, level: 0.14 },
    ],
    bursts: [{ seconds: 0.75, level: 0.22, cutoff: [200, 5000] }],
  },
  beam: {
    notes: [
      { pitch: 'D2', glideTo: 'A1', seconds: 0.85, level: 0.45 },
      { pitch: 'A4', glideTo: 'D4', seconds: 0.8, level: 0.16 },
    ],
    bursts: [{ seconds: 0.9, level: 0.42, cutoff: [8000, 700] }],
  },
  explosion: {
    notes: [{ pitch: 'C2', glideTo: 'C0', seconds: 1.1, level: 0.6 }],
    bursts: [{ seconds: 1.4, level: 0.55, cutoff: [5000, 60] }],
  },
  transform: {
    notes: arpeggio(['D4', 'A4', 'D5', 'F#5', 'A5'], 0.05, 0.24),
    clangs: [{ pitch: 'D3', seconds: 1.3, level: 0.4, harshness: 0.3 }],
    bursts: [{ seconds: 0.5, level: 0.35, cutoff: [6000, 200] }],
  },
  heal: { notes: arpeggio(['G5', 'B5', 'D6'], 0.06, 0.18) },
  blessing: { notes: arpeggio(['D5', 'A5'], 0.07, 0.18) },
  curse: { notes: arpeggio(['G#4', 'D4'], 0.08, 0.2) },
  warning: { notes: arpeggio(['C3', 'F#3', 'C3', 'F#3'], 0.11, 0.3) },
  fall: { notes: [{ pitch: 'A3', glideTo: 'A1', at: 0.1, seconds: 0.4, level: 0.3 }] },
  coin: {
    clangs: [{ pitch: 'E6', seconds: 0.25, level: 0.16, harshness: 0.2 }],
    notes: arpeggio(['B5', 'E6'], 0.06, 0.16, 0.05),
  },
  victory: { notes: arpeggio(['D5', 'E5', 'F#5', 'A5', 'F#5', 'D6'], 0.11, 0.28) },
  defeat: { notes: arpeggio(['A4', 'G4', 'E4', 'D4'], 0.24, 0.28) },
} satisfies Record<string, Cue>;

export type SoundName = keyof typeof JOURNEY_CUES;
