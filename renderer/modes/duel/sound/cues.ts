import { arpeggio, type Cue, type Note } from '../../../engine/audio/cue';

function thud(level: number, at = 0): Note {
  return { pitch: 'G2', glideTo: 'C1', at, seconds: 0.2, level };
}

export const DUEL_CUES = {
  swing: { bursts: [{ seconds: 0.12, level: 0.26, cutoff: [600, 4200] }] },
  heavySwing: { bursts: [{ seconds: 0.24, level: 0.36, cutoff: [200, 2100] }] },
  limb: { bursts: [{ seconds: 0.11, level: 0.36, cutoff: [300, 1500] }] },
  shot: { bursts: [{ seconds: 0.22, level: 0.22, cutoff: [8200, 2000] }] },
  cut: {
    bursts: [{ seconds: 0.11, level: 0.5, cutoff: [10000, 900] }],
    notes: [{ pitch: 'E3', glideTo: 'B1', seconds: 0.09, level: 0.45 }],
  },
  blow: { bursts: [{ seconds: 0.06, level: 0.5, cutoff: [2400, 250] }], notes: [thud(0.5)] },
  crush: { bursts: [{ seconds: 0.22, level: 0.55, cutoff: [5500, 160] }], notes: [thud(0.65)] },
  crit: {
    bursts: [{ seconds: 0.2, level: 0.5, cutoff: [12000, 400] }],
    clangs: [{ pitch: 'B5', seconds: 0.9, level: 0.26, harshness: 0.3 }],
    notes: [thud(0.55)],
  },
  /** The blow, and then the weapon on the floor. */
  shock: {
    bursts: [{ seconds: 0.15, level: 0.5, cutoff: [9000, 500] }],
    clangs: [
      { pitch: 'F5', seconds: 0.3, level: 0.35, harshness: 1 },
      { pitch: 'D5', at: 0.55, seconds: 0.25, level: 0.22, harshness: 0.8 },
    ],
  },
  shrug: { clangs: [{ pitch: 'E3', seconds: 0.18, level: 0.4, harshness: 0.9 }] },
  guard: {
    clangs: [{ pitch: 'E5', seconds: 0.22, level: 0.3, harshness: 0.85 }],
    bursts: [{ seconds: 0.03, level: 0.28, cutoff: [8000, 2000] }],
  },
  guardLimb: { bursts: [{ seconds: 0.05, level: 0.4, cutoff: [1400, 300] }] },
  guardBreak: {
    clangs: [{ pitch: 'A#5', seconds: 0.6, level: 0.4, harshness: 1 }],
    bursts: [{ seconds: 0.3, level: 0.4, cutoff: [12000, 2500] }],
  },
  step: { bursts: [{ seconds: 0.1, level: 0.2, cutoff: [1600, 350] }] },
  fall: { bursts: [{ seconds: 0.16, level: 0.4, cutoff: [800, 100] }], notes: [thud(0.4)] },
  pickUp: { clangs: [{ pitch: 'G5', seconds: 0.3, level: 0.18, harshness: 0.4 }] },
  charged: { clangs: [{ pitch: 'E6', seconds: 0.8, level: 0.16, harshness: 0.03 }] },
  boon: { notes: arpeggio(['B4', 'F#5'], 0.06, 0.16) },
  shadow: {
    notes: [{ pitch: 'E1', glideTo: 'E3', seconds: 0.6, level: 0.5 }],
    clangs: [{ pitch: 'E3', at: 0.4, seconds: 1.4, level: 0.4, harshness: 0.15 }],
    bursts: [{ seconds: 0.55, level: 0.26, cutoff: [150, 3600] }],
  },
  ability: {
    notes: [{ pitch: 'B1', glideTo: 'F3', seconds: 0.35, level: 0.35 }],
    bursts: [{ seconds: 0.35, level: 0.26, cutoff: [250, 5000] }],
  },
  shadowEnds: { notes: [{ pitch: 'E3', glideTo: 'E1', seconds: 0.5, level: 0.3 }] },
  bell: { clangs: [{ pitch: 'E4', seconds: 1.7, level: 0.4, harshness: 0.12 }] },
  begin: { notes: [thud(0.6), thud(0.5, 0.16)] },
  lastBlow: { clangs: [{ pitch: 'E2', seconds: 1.9, level: 0.5, harshness: 0.3 }] },
  victory: { notes: [...arpeggio(['E4', 'B4', 'E5', 'G#5'], 0.18, 0.28), thud(0.5)] },
  defeat: { notes: [...arpeggio(['G4', 'F4', 'E4', 'B3'], 0.24, 0.28), thud(0.5)] },
} satisfies Record<string, Cue>;
