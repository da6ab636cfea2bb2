// What each boss's gestures sound like as their shots leave.

import type { Gesture } from '../../../../../game/run/descent/boss';
import type { Cue, Cues, Layer } from '../../../../engine/audio/cues/cue';
import { arpeggio, placed, whoosh } from '../../../../engine/audio/cues/foley';
import { BAR_MODES, BLADE_MODES, impact, thump } from '../../../../engine/audio/cues/materials';
import { pipes, sting } from './cues';

const SLAM = pipes('organ', ['C3', 'G3', 'C4', 'G4'], 0.45, -6);

export const ORGANIST_CUES = {
  key: pipes('organFlute', ['C5'], 0.2, -16),
  horn: pipes('organReed', ['C4'], 0.22, -17),
  slam: {
    ...SLAM,
    layers: [...SLAM.layers, ...impact('stone', 0.8)],
    drive: 1.5,
    importance: 'major',
  },
  shout: pipes('choir', ['C4', 'G4'], 0.6, -11),
  windUp: {
    layers: [
      { kind: 'noise', hertz: [500, 2600], q: 4, attack: 0.06, seconds: 0.22, level: 1 },
      { kind: 'debris', hertz: 1500, grains: 6, seconds: 0.15, level: 0.5 },
      thump(90, 0.08, 0.5),
    ],
    level: -6,
    drive: 3,
    importance: 'warning',
    caption: 'He raises a hand to slam',
  },
} satisfies Cues;

/** One tooth of a ratchet. Each is a little tighter than the last. */
function tooth(at: number): Layer {
  return { kind: 'ring', at, hertz: 1500 + at * 3000, modes: BAR_MODES, seconds: 0.04, level: 1 };
}

export const MINDER_CUES = {
  /** A rubber ball, with a bell in it. */
  toss: {
    ...sting([thump(170, 0.07, 0.8), ...arpeggio('toyPiano', ['C5'], 0, 0.25)], -15),
    tuning: 'root',
  },
  /** The stick taps, scrapes and squeaks. */
  chalk: sting(
    [
      { kind: 'noise', hertz: [2400, 1800], q: 3, seconds: 0.015, level: 1 },
      { kind: 'debris', hertz: 3800, grains: 26, seconds: 0.18, level: 0.7 },
      { kind: 'noise', hertz: [2600, 4600], q: 2, attack: 0.04, seconds: 0.18, level: 0.5 },
      { kind: 'tone', at: 0.07, hertz: [2900, 3500], attack: 0.03, seconds: 0.1, level: 0.2 },
    ],
    -14,
  ),
  wind: sting([thump(110, 0.06, 0.6), ...[0, 0.05, 0.1, 0.15, 0.2].map(tooth)], -14),
  /** Her porcelain jaw clacks, and a doll's voice box sings its one syllable. */
  scold: {
    layers: [
      ...placed(impact('wood', 0), 0, 0.6),
      { kind: 'ring', hertz: 2093, modes: BAR_MODES, seconds: 0.15, level: 0.4 },
      {
        kind: 'voice',
        hertz: [311, 262],
        vowels: ['ah', 'oh'],
        size: 1.1,
        breath: 0.05,
        seconds: 0.26,
        level: 1,
      },
    ],
    level: -12,
    tuning: 'root',
    importance: 'minor',
  },
} satisfies Cues;

export const SEAMSTRESS_CUES = {
  /** The point pops through, and the thread is plucked tight. */
  stitch: {
    ...sting(
      [...placed(impact('cloth', 0), 0, 0.4), ...arpeggio('shamisen', ['C4'], 0, 0.22)],
      -15,
    ),
    tuning: 'root',
  },
  pin: sting(
    [
      { kind: 'noise', hertz: [7500, 3500], q: 3, seconds: 0.06, level: 0.6 },
      { kind: 'ring', hertz: 3700, modes: BAR_MODES, seconds: 0.16, level: 1 },
    ],
    -18,
  ),
  /** The blades grind along each other, and meet. */
  snip: {
    layers: [
      { kind: 'ring', hertz: 2300, modes: BLADE_MODES, seconds: 0.1, level: 0.6 },
      { kind: 'noise', hertz: [2800, 7000], q: 5, attack: 0.03, seconds: 0.13, level: 0.8 },
      ...placed(impact('steel', 0), 0.11),
    ],
    level: -9,
    drive: 1.5,
    importance: 'major',
  },
  /** A long thread is hauled through linen. */
  draw: sting(
    [
      thump(80, 0.1, 0.7),
      { kind: 'tone', isBuzzy: true, hertz: [110, 330], attack: 0.05, seconds: 0.3, level: 0.5 },
      { kind: 'debris', hertz: 1800, grains: 30, seconds: 0.3, level: 0.7 },
      ...placed(whoosh(0.2, 0.3), 0, 0.6),
    ],
    -13,
  ),
} satisfies Cues;

export const GESTURE_CUES: Record<Gesture, Cue> = {
  ...ORGANIST_CUES,
  ...MINDER_CUES,
  ...SEAMSTRESS_CUES,
};

/** These are heard as the gesture begins. */
export const WARNINGS: Partial<Record<Gesture, Cue>> = { slam: ORGANIST_CUES.windUp };
