// Writes a theme out as the notes that start on each step.

import { dbToGain, Frequency } from 'tone';
import type { Patch, Pitched, Sound } from './instruments';
import { type Bar, STEPS_PER_BAR, stepSecondsOf, type Theme } from './theme';

const ARPEGGIO_OCTAVES = 2;
const BARS_PER_FILL = 4;

function patch(wave: Patch['wave'], decibels: number, [decay, sustain, release]: number[]): Patch {
  return { wave, gain: dbToGain(decibels), envelope: { attack: 0.005, decay, sustain, release } };
}

const HELD = [0.18, 0.5, 0.16];
const PLUCKED = [1.1, 0.08, 0.8];
const PATCHES = {
  arpeggio: patch('triangle', -17, [0.14, 0.1, 0.1]),
  layer: patch('square', -21, [0.08, 0.2, 0.03]),
  bass: patch('sawtooth', -11, [0.16, 0.45, 0.06]),
  kick: patch('sine', -10, [0.2, 0, 0.05]),
  snare: patch('noise', -21, [0.12, 0, 0.03]),
  hat: patch('noise', -27, [0.03, 0, 0.01]),
};
const KICK: Pitched = { hertz: 1760, seconds: 0.08, glide: { hertz: 55, seconds: 0.035 } };

export type Part = keyof typeof PATCHES | 'lead';

export interface ArrangedNote {
  readonly part: Part;
  readonly sound: Sound;
  /** It is heard only while the added layer is on. */
  readonly isAdded: boolean;
}

/** The chord's notes go on upward through the octaves: 1 is the root, 4 the root again. */
function chordNote({ chord }: Bar, degree: number, octaves: number): number {
  const octave = octaves + Math.floor((degree - 1) / chord.length);
  return Frequency(chord[(degree - 1) % chord.length]).toFrequency() * 2 ** octave;
}

type Write = (part: Part, note: Pitched, isAdded?: boolean) => void;

/** `barNumber` and `step` count from 0. */
function writeStep(theme: Theme, barNumber: number, step: number, write: Write): void {
  const bar = theme.bars[barNumber % theme.bars.length];
  const stepSeconds = stepSecondsOf(theme);
  const drum = (barNumber % BARS_PER_FILL === BARS_PER_FILL - 1 ? theme.fill : theme.drums)[step];
  if (drum === 'k') write('kick', KICK);
  if (drum === 's') write('snare', { hertz: 0, seconds: 0.06 });
  const accent = step % 4 === 0 ? 1 : 0.6;
  write('hat', { hertz: 0, seconds: 0.02, level: accent }, theme.hats[step] !== 'x');

  for (const part of ['bass', 'arpeggio', 'layer'] as const) {
    const degree = Number(theme[part][step]);
    if (!degree) continue;
    const hertz = chordNote(bar, degree, part === 'bass' ? 0 : ARPEGGIO_OCTAVES);
    write(part, { hertz, seconds: stepSeconds * 0.9 }, part === 'layer');
  }

  const [pitch, ...later] = bar.melody.split(' ').slice(step / 2);
  if (step % 2 === 0 && pitch !== '-' && pitch !== '.') {
    const quavers = 1 + [...later, '.'].findIndex((next) => next !== '-');
    const seconds = (quavers * 2 - 0.4) * stepSeconds;
    write('lead', { hertz: Frequency(pitch).toFrequency(), seconds });
  }
}

/** The notes of each step, until the tune and its fills repeat together. Like notes share a sound. */
export function arrange(theme: Theme): ArrangedNote[][] {
  const { length } = theme.bars;
  const bars = length % BARS_PER_FILL === 0 ? length : length * BARS_PER_FILL;
  const patches = { ...PATCHES, lead: patch(theme.lead, -14, theme.isPlucked ? PLUCKED : HELD) };
  const sounds = new Map<string, Sound>();
  return Array.from({ length: bars * STEPS_PER_BAR }, (_, index) => {
    const notes: ArrangedNote[] = [];
    const write: Write = (part, note, isAdded = false) => {
      const key = `${part} ${note.hertz} ${note.seconds} ${note.level}`;
      const sound = sounds.get(key) ?? { kind: 'note', patch: patches[part], note };
      sounds.set(key, sound);
      notes.push({ part, sound, isAdded });
    };
    writeStep(theme, Math.floor(index / STEPS_PER_BAR), index % STEPS_PER_BAR, write);
    return notes;
  });
}
