import { arpeggio, type Cue } from './cue';

export const UI_CUES = {
  move: { notes: [{ pitch: 'A5', seconds: 0.02, level: 0.12 }] },
  confirm: { notes: arpeggio(['E5', 'B5'], 0.035, 0.24) },
  back: { notes: arpeggio(['B4', 'E4'], 0.035, 0.22) },
  refuse: { notes: arpeggio(['D3', 'C#3'], 0.05, 0.4) },
} satisfies Record<string, Cue>;
