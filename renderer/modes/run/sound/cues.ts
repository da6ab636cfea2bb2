import { arpeggio, type Cue } from '../../../engine/audio/cue';

export const RUN_CUES = {
  wave: { notes: arpeggio(['A3', 'E4'], 0.07, 0.3) },
  cue: { notes: [{ pitch: 'E3', glideTo: 'E4', seconds: 0.3, level: 0.25 }] },
  graze: { notes: [{ pitch: 'E7', seconds: 0.015, level: 0.1 }] },
  block: {
    notes: [{ pitch: 'A5', seconds: 0.04, level: 0.25 }],
    bursts: [{ seconds: 0.03, level: 0.2, cutoff: [9000, 3000] }],
  },
  jump: { notes: [{ pitch: 'A4', glideTo: 'E5', seconds: 0.06, level: 0.14 }] },
  yourTurn: { notes: arpeggio(['D5', 'A5'], 0.06, 0.22) },
  hit: {
    bursts: [{ seconds: 0.14, level: 0.75, cutoff: [5200, 260] }],
    notes: [{ pitch: 'A2', glideTo: 'A1', seconds: 0.12, level: 0.5 }],
  },
  miss: {
    notes: [{ pitch: 'E3', glideTo: 'B2', seconds: 0.14, level: 0.4 }],
    bursts: [{ seconds: 0.05, level: 0.3, cutoff: [1400, 400] }],
  },
  good: {
    notes: arpeggio(['A4', 'E5'], 0.045, 0.3),
    bursts: [{ seconds: 0.08, level: 0.3, cutoff: [7000, 900] }],
  },
  perfect: {
    notes: [
      ...arpeggio(['A4', 'E5', 'A5', 'E6'], 0.04, 0.26),
      { pitch: 'A3', glideTo: 'A1', seconds: 0.16, level: 0.4 },
    ],
    bursts: [{ seconds: 0.12, level: 0.3, cutoff: [11000, 1200] }],
  },
  slow: { notes: [{ pitch: 'A5', glideTo: 'A3', seconds: 0.5, level: 0.3 }] },
  dash: { bursts: [{ seconds: 0.12, level: 0.4, cutoff: [700, 8000] }] },
  reflect: { notes: [{ pitch: 'E4', glideTo: 'E6', seconds: 0.12, level: 0.3 }] },
  reflected: { notes: [{ pitch: 'B6', seconds: 0.05, level: 0.2 }] },
  healed: { notes: arpeggio(['C5', 'G5', 'C6'], 0.06, 0.18, 0.15) },
  survived: { notes: arpeggio(['A3', 'A4', 'C#5', 'A5'], 0.07, 0.3) },
  phaseShift: {
    notes: [
      { pitch: 'D3', glideTo: 'D4', at: 0.2, seconds: 0.45, level: 0.3 },
      ...arpeggio(['D4', 'G#4', 'D5'], 0.11, 0.28, 0.65),
    ],
  },
  victory: { notes: arpeggio(['A4', 'C#5', 'E5', 'A5', 'G#5', 'B5', 'C#6'], 0.1, 0.26, 0.55) },
  defeat: {
    notes: arpeggio(['E4', 'C4', 'B3', 'A3'], 0.2, 0.32, 0.35),
    bursts: [{ at: 0.05, seconds: 0.4, level: 0.4, cutoff: [9000, 300] }],
  },
  upgrade: { notes: arpeggio(['A5', 'C#6', 'E6'], 0.05, 0.18, 0.08) },
  unlock: { notes: arpeggio(['E4', 'A4', 'B4', 'E5', 'A5'], 0.09, 0.26, 0.1) },
} satisfies Record<string, Cue>;
