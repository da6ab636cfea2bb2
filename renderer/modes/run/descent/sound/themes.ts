import type { Battle } from '../../../../../game/run/descent/battle';
import type { Music } from '../../../../engine/audio/band';
import { bar, type Theme } from '../../../../engine/audio/theme';

/** "Mind the Step": plucked bones in D minor, which keep tripping down the stairs. */
const OSSUARY_THEME: Theme = {
  bpm: 132,
  lead: 'square',
  isPlucked: true,
  bass: '1...3..11...3.4.',
  arpeggio: '..4...5...4..6.5',
  layer: '7.5.64.57.5.6454',
  drums: 'k...s..k.k..s...',
  fill: 'k...s..k.ks.s.ss',
  hats: '..x...x...x...xx',
  bars: [
    bar('Dm', 'D5 . F5 A5 G#5 A5 . F5'),
    bar('C', 'G5 . E5 C5 . D5 E5 .'),
    bar('Bb', 'F5 . D5 Bb4 A4 Bb4 . D5'),
    bar('A', 'C#5 - E5 . A4 . . .'),
    bar('Dm', 'D5 . F5 A5 G#5 A5 . D6'),
    bar('C', 'C6 . G5 E5 . F5 G5 .'),
    bar('Eb', 'Bb5 . G5 Eb5 D5 Eb5 . G5'),
    bar('A', 'E5 - C#5 . A5 . . .'),
    bar('Gm', 'G5 - . Bb5 A5 G5 D5 .'),
    bar('Dm', 'F5 - . A5 G5 F5 A4 .'),
    bar('E', 'G#4 B4 D5 E5 . G#5 B5 .'),
    bar('A', 'A5 - - E5 C#5 . A4 .'),
    bar('Bb', 'Bb4 D5 F5 Bb5 . A5 F5 .'),
    bar('Gm', 'G5 . D5 . Bb5 A5 G5 .'),
    bar('Eb', 'Eb5 . G5 . Bb4 . Eb5 D5'),
    bar('A', 'C#5 . E5 G5 . E5 C#5 A4'),
  ],
};

/** "Voluntary for an Empty House": a chorale over a pedal that never rests, in his own tempo. */
const ORGANIST_THEME: Theme = {
  bpm: 120,
  lead: 'sawtooth',
  bass: '1.1.4.1.1.1.4.3.',
  arpeggio: '4.5.6.5.4.5.6.3.',
  layer: '.7...6.7.5...6.7',
  drums: 'k.......k...s...',
  fill: 'k...s...k.k.s.ss',
  hats: '................',
  bars: [
    bar('Dm', 'D5 - - A4 F5 - E5 D5'),
    bar('Eb', 'G5 - - - Bb4 - Eb5 -'),
    bar('A', 'E5 - - C#5 A5 - G5 E5'),
    bar('Dm', 'F5 - E5 F5 D5 - - .'),
    bar('Bb', 'F5 - - D5 Bb5 - A5 F5'),
    bar('Gm', 'G5 - - - D6 - Bb5 -'),
    bar('E', 'B5 - G#5 E5 D5 - B4 G#4'),
    bar('A', 'A4 - C#5 E5 A5 - - .'),
    bar('Dm', 'D6 A5 F5 A5 D5 F5 A5 D6'),
    bar('Gm', 'Bb5 G5 D5 G5 Bb4 D5 G5 Bb5'),
    bar('C', 'C6 G5 E5 G5 C5 E5 G5 Bb5'),
    bar('F', 'A5 - - - C6 - A5 F5'),
    bar('Bb', 'D6 - - Bb5 F5 - D5 -'),
    bar('Eb', 'Eb5 - G5 - Bb5 - - G5'),
    bar('A', 'A5 - - G5 F5 - E5 -'),
    bar('A', 'C#5 - E5 - A4 - - .'),
  ],
};

export const DESCENT_THEMES = { ossuary: OSSUARY_THEME, organist: ORGANIST_THEME };

export function battleMusicFor({ boss, setup, state }: Battle): Music {
  if (boss) return { theme: ORGANIST_THEME, isLayered: state.bossPhase > 0 };
  return { theme: OSSUARY_THEME, isLayered: setup.kind === 'champion' || state.woundedTurn > 0 };
}
