import type { Cue, Cues, Layer } from '../../../../engine/audio/cues/cue';
import { arpeggio, footstep, placed, rustle, whoosh } from '../../../../engine/audio/cues/foley';
import { BLADE_MODES, impact } from '../../../../engine/audio/cues/materials';
import type { InstrumentId } from '../../../../engine/audio/instruments/instruments';
import { chime, glass, surge } from '../../sound/cues';

/** The key's clack, the pipes, and the wind that spills from them. */
export function pipes(
  instrument: InstrumentId,
  pitches: string[],
  seconds: number,
  level: number,
): Cue {
  return {
    layers: [
      { kind: 'noise', hertz: [2600, 1500], q: 1.5, seconds: 0.02, level: 0.6 },
      ...arpeggio(instrument, pitches, 0, seconds),
      { kind: 'noise', hertz: [1800, 900], attack: 0.03, seconds: seconds * 1.3, level: 0.12 },
    ],
    level,
    tuning: 'root',
    importance: 'minor',
  };
}

export function sting(layers: readonly Layer[], level: number): Cue {
  return { layers, level, importance: 'minor' };
}

export const BATTLE_CUES = {
  strike: sting(whoosh(0.2), -13),
  art: chime(['C4', 'G4', 'C5', 'D5', 'G5'], 0.045, -10),
  perfect: chime(['G5', 'C6'], 0.03, -9),
  good: chime(['G5'], 0, -11),
  miss: sting([...impact('cloth', 0.6), ...surge(140, 90, 0.12)], -11),
  pipFilled: {
    ...chime(['C6'], 0, -12),
    layers: [...arpeggio('musicBox', ['C6'], 0, 0.6), ...glass(4186, 0.2, 0.2)],
  },
  dareSet: { ...pipes('organFlute', ['C4', 'D4', 'G4'], 0.6, -10), importance: 'major' },
  dareStep: chime(['G5'], 0, -12),
  darePassed: chime(['C5', 'G5', 'C6', 'D6', 'G6'], 0.07, -8),
  dareFailed: {
    layers: [...surge(208, 104, 0.35), ...impact('wood', 0.9)],
    level: -8,
    importance: 'major',
  },
  spared: {
    layers: [...rustle(0.5), ...placed(glass(2350, 1.2, 0.7), 0.3)],
    level: -14,
    importance: 'major',
  },
  shieldBroke: {
    layers: [...impact('steel', 0.3), ...glass(1980, 0.5, 1)],
    level: -5,
    drive: 2,
    importance: 'major',
  },
  destroyed: { layers: impact('stone', 0), level: -19, importance: 'texture' },
} satisfies Cues;

/** A spared foe, in a boss's wave. It shoots often, so that is slight. */
export const ALLY_CUES = {
  allyJoined: {
    layers: [...whoosh(0.4), ...placed(arpeggio('brass', ['G3', 'C4', 'G4'], 0.09, 0.3), 0.08)],
    level: -9,
    tuning: 'root',
    importance: 'major',
  },
  allyShot: {
    layers: [...surge(1500, 500, 0.06), ...placed(glass(2800, 0.12, 0.8), 0.04)],
    level: -18,
    importance: 'minor',
  },
} satisfies Cues;

/** By a relic's look. */
export const RELIC_CUES = {
  glint: {
    layers: [...glass(3520, 0.1, 1), ...placed(whoosh(0, 0.06), 0, 0.3)],
    level: -24,
    importance: 'texture',
  },
  burst: sting([...arpeggio('bell', ['D4'], 0, 1.1), ...placed(impact('ki', 0.5), 0, 0.5)], -8),
  shock: { ...sting(impact('stone', 0.9), -7), drive: 2 },
  shards: sting([...glass(2960, 0.3, 1), ...placed(whoosh(0), 0, 0.4)], -15),
  bite: sting([...impact('wood', 0), ...placed(impact('wood', 0.3), 0.04)], -15),
  slow: sting(surge(587, 294, 0.25), -19),
  ward: sting([...surge(220, 440, 0.18), ...placed(glass(1760, 0.6, 0.8), 0.15)], -13),
  mend: { ...chime(['C5', 'G5'], 0.05, -19), importance: 'minor' },
} satisfies Cues;

const STAIR = footstep('stone').layers;
const COIN: Layer = { kind: 'ring', hertz: 3300, modes: BLADE_MODES, seconds: 0.25, level: 1 };

/** Between battles. */
export const TRAVEL_CUES = {
  stairs: sting(
    [0, 0.2, 0.38, 0.57].flatMap((at) => placed(STAIR, at, 1 - at)),
    -13,
  ),
  paid: sting(
    [...placed(rustle(0.12), 0, 0.4), ...[0.05, 0.11, 0.2].flatMap((at) => placed([COIN], at))],
    -13,
  ),
  relic: chime(['C4', 'C5', 'G5', 'D6', 'G6'], 0.08, -8),
  wounded: { ...sting([...impact('flesh', 0.6), ...glass(1480, 0.3, 0.3)], -7), drive: 2 },
} satisfies Cues;
