import { bar, type Theme } from './theme';

/** "Between Two Halves": unhurried, in A minor, with a raised sixth where it turns hopeful. */
export const MENU_THEME: Theme = {
  bpm: 92,
  lead: 'triangle',
  bass: '1.....1...3.1...',
  arpeggio: '1.3.4.5.3.4.2.3.',
  layer: '................',
  drums: 'k.......s.....k.',
  fill: 'k.......s..k..s.',
  hats: '..x...x...x...x.',
  bars: [
    bar('Am', 'E5 - - B4 C5 - A4 -'),
    bar('F', '. A4 C5 G5 - - E5 -'),
    bar('C', 'D5 - E5 - - G4 B4 C5'),
    bar('G', 'B4 - - - . . D5 E5'),
    bar('Am', 'E5 - - B4 C5 - A5 -'),
    bar('D', 'F#5 - E5 D5 - - A4 -'),
    bar('F', 'C5 - E5 - D5 - A4 C5'),
    bar('E', 'B4 - - - G#4 - . .'),
    bar('F', 'A5 - - E5 G5 - F5 E5'),
    bar('G', 'D5 - - A4 B4 - G5 -'),
    bar('Em', 'G5 - F#5 E5 - - B4 D5'),
    bar('Am', 'C5 - - - . E5 A5 B5'),
    bar('F', 'C6 - - G5 A5 - E5 -'),
    bar('D', 'F#5 - A5 - E5 - D5 -'),
    bar('E', 'E5 - - F5 E5 - B4 -'),
    bar('E', 'D5 - B4 - G#4 - - -'),
  ],
};
