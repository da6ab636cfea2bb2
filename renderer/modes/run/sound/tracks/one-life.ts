import type { Track } from '../../../../engine/audio/music/track';
import { CRYPT } from './places';

const LULLABY = `D5 - A5 - Bb5 G5 | A5 - - - F5 E5 | D5 - F5 - E5 D5 | C#5 - A4 - . . |
  D5 - A5 - Bb5 G5 | A5 - - - C6 A5`;

/** The Descent between its battles: a slow waltz, over a bass that only ever goes down. */
export const ONE_LIFE: Track = {
  id: 'one-life',
  title: 'One Life, Lightly Used',
  where: 'The Descent’s camp, and the Ossuary’s map',
  bpm: 84,
  beatsPerBar: 3,
  key: 'D minor',
  room: CRYPT.room,
  level: 1.5,
  parts: {
    box: { instrument: 'musicBox', level: -2, pan: 0.3, reverb: 0.9 },
    flute: { instrument: 'organFlute', level: -6, pan: -0.35, reverb: 1 },
    pad: { instrument: 'sawPad', level: -10, from: 'F3', reverb: 1 },
    bones: { instrument: 'bones', level: -13, from: 'C4', pan: -0.65, reverb: 0.8 },
    pedal: { instrument: 'fmBass', level: -8, from: 'F1', reverb: 0.1 },
  },
  sections: {
    intro: { chords: 'Dm | Asus4', lines: { pad: 'c', bones: '.58', pedal: '1' } },
    lullaby: {
      chords: 'Dm | Dm/C | Bb | A | Dm | F/C | Gm/Bb | A',
      lines: {
        box: `${LULLABY} | G5 - Bb5 - A5 G5 | E5 - - - . .`,
        pad: 'c',
        pedal: '0',
        bones: '.cc?',
      },
    },
    duet: {
      chords: 'Dm | Dm/C | Bb | A | Dm | F/C | Gm/Bb A A | Dm',
      lines: {
        box: `${LULLABY} | Bb5 G5 E5 - C#5 - | D5 - - - . .`,
        flute: 'F4 - G4 | F4 A4 C5 | Bb4 - F4 | E4 - G4 | F4 - D4 | F4 G4 A4 | D5 C#5 A4 | F4 - .',
        pad: 'c|c|c|c|c|c|cc-|c',
        pedal: '0|0|0|0|0|0|00-|0',
        bones: '.cc?',
      },
    },
    landing: {
      chords: 'F | C/E | Dm7 | Am/C | Bb | F/A | Gm7 | C7',
      lines: {
        flute: `A4 - C5 - F5 - | G5 - - - E5 C5 | F5 - - E5 D5 - | E5 - - - . . |
          D5 - F5 - Bb5 - | A5 - - - F5 C5 | D5 - - C5 Bb4 - | G4 - - - . .`,
        box: '. | . G6 E6 | . | . . A5 C6 E6 A6 | . | . C6 F6 | . | . . E6 C6 Bb5 G5',
        bones: "1 5 8 3' 8 5",
        pad: 'c',
        pedal: '0',
      },
    },
    draught: {
      chords: 'Bbmaj7 | Bbmaj7 | Gm6 | Gm6 | Eb | Eb | Asus4 | A',
      lines: {
        box: 'A6 . F6 | . | E6 . D6 | . | G6 . Eb6 | Bb5 | D6 . E6 | C#6',
        pad: 'c|-|c|-|c|-|c|c',
      },
    },
    lantern: {
      chords: 'Dm | Dm/C | Bb | A | Gm | Dm/F | Em7b5 A A | Dm',
      lines: {
        flute: `D5 - A5 - Bb5 G5 | A5 - - - F5 E5 | D5 - F5 - E5 D5 | C#5 - E5 - A5 - |
          Bb5 - - - D6 Bb5 | A5 - F5 - D5 F5 | G5 - E5 - C#5 - | D5 - - - . .`,
        box: `F6 . . | . D6 C6 | Bb5 . . | . . . . E6 C#6 | D6 G6 . | F6 . . | E6 . . | . . A5 D6 F6 A6`,
        bones: "1 5 8 3' 8 5",
        pad: 'c|c|c|c|c|c|cc-|c',
        pedal: '0|0|0|0|0|0|00-|0',
      },
    },
  },
  forms: { main: { intro: ['intro'], loop: ['lullaby', 'duet', 'landing', 'draught', 'lantern'] } },
  crossing: { pad: 'cc', pedal: '11' },
};
