import { arpeggio, type Cue } from '../../../engine/audio/cue';

function drum(at: number, level = 0.6) {
  return { pitch: 'D2', glideTo: 'G1', at, seconds: 0.22, level };
}

export const STORM_CUES = {
  swing: { bursts: [{ seconds: 0.09, level: 0.3, cutoff: [900, 5200] }] },
  heavySwing: { bursts: [{ seconds: 0.16, level: 0.42, cutoff: [350, 2600] }] },
  hit: {
    bursts: [{ seconds: 0.08, level: 0.55, cutoff: [9000, 700] }],
    notes: [{ pitch: 'D3', glideTo: 'D2', seconds: 0.07, level: 0.45 }],
  },
  heavyHit: {
    bursts: [{ seconds: 0.17, level: 0.6, cutoff: [6500, 220] }],
    notes: [{ pitch: 'A2', glideTo: 'F1', seconds: 0.18, level: 0.6 }],
  },
  block: {
    clangs: [{ pitch: 'F#5', seconds: 0.16, level: 0.32, harshness: 1 }],
    bursts: [{ seconds: 0.025, level: 0.3, cutoff: [9000, 2500] }],
  },
  guardBreak: {
    clangs: [{ pitch: 'C#4', seconds: 0.4, level: 0.45, harshness: 1 }],
    bursts: [{ seconds: 0.2, level: 0.45, cutoff: [7000, 400] }],
  },
  /** The only long, pure ring in the game. */
  parry: {
    clangs: [
      { pitch: 'E6', seconds: 1.9, level: 0.42, harshness: 0.02 },
      { pitch: 'B6', seconds: 1.3, level: 0.22, harshness: 0.1 },
    ],
    bursts: [{ seconds: 0.02, level: 0.3, cutoff: [12000, 6000] }],
  },
  glint: { notes: [{ pitch: 'A6', glideTo: 'E7', seconds: 0.12, level: 0.2 }] },
  dodge: { bursts: [{ seconds: 0.13, level: 0.3, cutoff: [2200, 400] }] },
  draw: { notes: [{ pitch: 'E2', glideTo: 'B2', seconds: 0.4, level: 0.14 }] },
  loose: {
    notes: [{ pitch: 'G3', glideTo: 'D3', seconds: 0.06, level: 0.35 }],
    bursts: [{ seconds: 0.2, level: 0.22, cutoff: [7500, 1600] }],
  },
  stance: { clangs: [{ pitch: 'C6', seconds: 0.09, level: 0.16, harshness: 0.6 }] },
  smoke: { bursts: [{ seconds: 0.25, level: 0.35, cutoff: [1800, 250] }] },
  shock: {
    notes: [{ pitch: 'E2', glideTo: 'A0', seconds: 0.45, level: 0.7 }],
    bursts: [{ seconds: 0.4, level: 0.55, cutoff: [1200, 90] }],
  },
  poison: { notes: [{ pitch: 'C#4', glideTo: 'G3', seconds: 0.07, level: 0.14 }] },
  ghost: {
    clangs: [{ pitch: 'A2', seconds: 1.8, level: 0.55, harshness: 0.25 }],
    bursts: [{ seconds: 0.5, level: 0.3, cutoff: [300, 4200] }],
  },
  gong: { clangs: [{ pitch: 'D3', seconds: 1.6, level: 0.5, harshness: 0.4 }] },
  drums: { notes: [drum(0), drum(0.3, 0.45), drum(0.45)] },
  learnt: { notes: arpeggio(['E5', 'B5'], 0.07, 0.22) },
  victory: { notes: [...arpeggio(['A4', 'B4', 'E5', 'A5'], 0.16, 0.3, 0.5), drum(0.5)] },
  defeat: { notes: [...arpeggio(['F4', 'E4', 'B3', 'A3'], 0.22, 0.3, 0.5), drum(0.5)] },
} satisfies Record<string, Cue>;
