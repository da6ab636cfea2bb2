import type { MapId } from '../../../../game/storm/fight';
import { bar, type Theme } from '../../../engine/audio/theme';

/** "Petals on Slate": a plucked string over slow drums, on five notes: A, B, C, E and F. */
const CASTLE: Theme = {
  bpm: 76,
  lead: 'sawtooth',
  isPlucked: true,
  bass: '1.......1.....3.',
  arpeggio: '1...3...4...3...',
  layer: '1.13.14.1.13.43.',
  drums: 'k.....k.........',
  fill: 'k.....k...k.k.kk',
  hats: '................',
  bars: [
    bar('Am', 'E5 - - - B4 C5 B4 -'),
    bar('Am', 'A4 - - - . . E4 A4'),
    bar('F', 'C5 - F5 - E5 - C5 -'),
    bar('Em', 'B4 - - - - - . .'),
    bar('Am', 'E5 - - F5 A5 - F5 E5'),
    bar('F', 'C5 - - - . E5 C5 B4'),
    bar('Dm', 'A4 - F4 - A4 B4 F5 -'),
    bar('Em', 'E5 - - - - - . .'),
    bar('F', 'A5 - - - B5 C6 B5 A5'),
    bar('Dm', 'F5 - - E5 F5 - A5 -'),
    bar('Am', 'E5 - C5 - - B4 C5 E5'),
    bar('Em', 'B4 - - - . . B4 C5'),
    bar('F', 'F5 - E5 - A4 - C5 -'),
    bar('Dm', 'B4 A4 F4 - - - A4 -'),
    bar('Em', 'E4 - B4 - - C5 B4 -'),
    bar('Am', 'A4 - - - - - . .'),
  ],
};

/** "What the Gulls Know": a breathy pipe with long rests, on D, E♭, G, A and B♭. */
const ISLAND: Theme = {
  bpm: 66,
  lead: 'triangle',
  bass: '1.........1.....',
  arpeggio: '1..3..4.....3...',
  layer: '1..1..3.1..4..3.',
  drums: 'k...............',
  fill: 'k.........k..k..',
  hats: '................',
  bars: [
    bar('Dm', 'A4 - - - - - Bb4 A4'),
    bar('Dm', 'D5 - - - - - . .'),
    bar('Eb', 'Eb5 - - D5 Bb4 - G4 -'),
    bar('Dm', 'A4 - - - . . . .'),
    bar('Gm', 'G4 - Bb4 - D5 - - Eb5'),
    bar('Eb', 'G5 - - - Eb5 - D5 -'),
    bar('Gm', 'Bb4 - - D5 A4 - G4 -'),
    bar('Dm', 'A4 - - - - - . .'),
    bar('Gm', 'D5 - G5 - - - A5 Bb5'),
    bar('Dm', 'A5 - - - - - . .'),
    bar('Eb', 'G5 - Eb5 - G5 - Bb4 -'),
    bar('Bb', 'D5 - - - . . D5 Eb5'),
    bar('Gm', 'D5 - Bb4 - - A4 G4 -'),
    bar('Eb', 'Eb4 - - - G4 - Bb4 -'),
    bar('Dm', 'A4 - - G4 Eb4 - - -'),
    bar('Dm', 'D4 - - - - - . .'),
  ],
};

export const STORM_THEMES: Record<MapId, Theme> = { castle: CASTLE, island: ISLAND };

/** How hard the wind blows in each place, and in Ghost Mode. */
export const WINDS = { castle: 0.1, island: 0.28, ghost: 1 } as const;
