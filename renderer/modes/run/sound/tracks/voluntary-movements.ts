// The music of each of the Organist's waves, by the wave's id. A gesture's shots leave a beat after
// it is written, so that is where the music has it. Chords and pedal are struck twice a bar, as a
// wave's notes are kept at twice their length.

import type { Lines, Section } from '../../../../engine/audio/music/track';

/** The clatter of his action never stops, so that there is always a beat to dodge to. */
const ACTION = 'xx?x?x?xx?x?x?xx?x?x?xx?x?x?';

const STATELY: Lines = {
  action: ACTION,
  kick: 'xxxx',
  snare: '.x.x|.x.x|.x.x|.x.[xx]',
  clap: '.x.x',
  openHat: '.x.x.x.x',
  crash: 'x|.|.|.',
  bass: '00000000',
  sparkle: "8 5 3' 5 8 5 3' 5",
};

const DRIVING: Lines = {
  ...STATELY,
  // A soft tick would be lost under the full organ and a crash.
  action: 'x'.repeat(16),
  kick: 'x..xx...x..xx.x.',
  snare: '.x.x|.x.x|.x.x|....x...x.xxx.x!x!',
  bass: "0-0'00-0'00-0'00-0'0",
};

export const MOVEMENTS: Readonly<Record<string, Section>> = {
  'organist-scales': {
    chords: 'Dm | Gm A | Bb Gm | A',
    lines: {
      ...STATELY,
      great: `. . D4 E4 F4 G4 A4 Bb4 | C5 D5 . Bb5 A5 G5 F5 E5 | D5 C5 Bb4 . . D5+G5+Bb5 - - |
        . C#5+E5+A5 - - E5+A5+C#6 - - .`,
      chords: 'cc',
      pedal: '11',
    },
  },
  'organist-call': {
    chords: 'Dm | Bb Gm | C F | Gm A',
    lines: {
      ...STATELY,
      reed: '. . . D4 A4 Bb4 G4 - | Bb4 A4 F4 - . . . . | . . . . . . F4 C5 | D5 Bb4 - D5 C#5 A4 - .',
      great: '. | . . . . . D6 G5 F5 | G5 - E5 G5 A5 - - . | .',
      chords: 'cc',
      pedal: '11',
    },
  },
  'organist-stave': {
    chords: 'Dm | F/C | Bb | Asus4 A',
    lines: {
      ...STATELY,
      great: `. . [A5 G5] A5 . [D6 C6] D6 . | [A5 F5] A5 . [C6 Bb5] C6 . [F5 E5] F5 |
        . [Bb5 A5] Bb5 . [F5 D5] F5 . [A5 G5] | A5 - E5 - C#5 E5 A5 .`,
      flute: 'F4 - D4 E4 | F4 - A4 - | D5 - Bb4 - | D5 - C#5 -',
      chords: '.c*.c*.c*.c*',
      pedal: '00',
    },
  },
  'organist-manuals': {
    chords: 'Dm | Am | Gm Dm | Em7b5 A',
    lines: {
      ...DRIVING,
      reed: '. . D4 A4 - Bb4 G4 A4 | E4 [F4 E4] [D4 C4] [B3 C4] A3 C4 E4 A4 | Bb4 - G4 - F4 A4 D5 - | Bb4 G4 E4 G4 A4 - . .',
      great:
        '. | A4 E5 - F5 D5 E5 - [D5 C5] | [D5 Eb5] [D5 C5] [Bb4 D5] G5 [A5 G5] [F5 E5] [F5 A5] D6 | D6 Bb5 G5 E5 C#5 [D5 E5] A5 .',
      pedal: '11',
    },
  },
  'organist-roll': {
    chords: 'Dm Gm | C F | Bb Em7b5 | A A7',
    lines: {
      ...DRIVING,
      great:
        '. . A5 F5 Bb5 A5 G5 F5 | G5 E5 C5 G5 A5 G5 F5 E5 | F5 D5 Bb4 F5 G5 F5 E5 D5 | C#5 E5 A5 C#6 E6 - - .',
      flute: '1358 5351 1358 5351',
      pedal: '11',
    },
  },
  'organist-swell': {
    chords: 'Gm | Eb | Bb/D | A/C#',
    lines: {
      ...DRIVING,
      great:
        '. . G5 - Bb5 - - D6 | - - Eb6 - G6 - Eb6 - | D6 - Bb5 - F5 - - D5 | - C#5 E5 - A4 - - .',
      reed: 'D4 - G4 A4 | Bb4 - G4 - | F4 - D4 F4 | E4 - - G4',
      chords: 'cc',
      pedal: '00',
    },
  },
  'organist-vigil': {
    chords: 'Dm | Bb/D | Gm/D | A',
    lines: {
      action: ACTION,
      kick: 'x.x?.....x.x?.....',
      clap: '...x',
      choir:
        '. . D4+F4 - - - - F4+A4 | - - - - F4+Bb4 - - - | - D4+G4 - - - - E4+A4 - | - - - . . . . .',
      flute: 'D6 - - E6 | F6 - D6 - | Bb5 - - G5 | A5 - C#6 -',
      pedal: '00',
      toll: 'D4|.',
      sparkle: STATELY.sparkle,
    },
  },
  'organist-tutti': {
    chords: 'Dm Gm/D | Dm C | Bb Eb | A A7',
    lines: {
      ...DRIVING,
      great: `D5+D6 - A5+A6 - - Bb5+Bb6 G5+G6 - | A5+A6 - F6 D6 E6 - G6 E6 | F6 - D6 Bb5 G6 - Eb6 Bb5 |
        A5 C#6 E6 A6 G6 E6 C#6 .`,
      reed: 'F4 - Bb4 - | A4 - G4 C5 | D5 - Eb5 - | C#5 - A4 G4',
      choir: 'D4+A4 D4+Bb4 | F4+A4 E4+G4 | F4+Bb4 G4+Bb4 | E4+A4',
      chords: 'cc',
      pedal: '00',
      crash: 'x|.',
    },
  },
  'organist-knell': {
    chords: 'Dm | Dm/C | Gm/Bb | A',
    lines: {
      ...STATELY,
      kick: '....x..x..x..x..|x..x..x..x..x..x|..x..x..x..x..x.|.x..x..x........',
      snare: '.|.|.|........xxxxx!x!x!x!',
      toll: '....D5.....A4.....|D5.....A4.....D5...|..G4.....D5.....G4.|................',
      great: 'A5 - - G5 | F5 - - E5 | D5 - G5 Bb5 | A5 - - .',
      choir: 'D4+F4 - - . | F4+A4 - - . | D4+G4 - - . | C#4+E4 - - .',
      pedal: '00',
    },
  },
  /** The only one in the major. */
  'organist-cadenza': {
    chords: 'D | G/D | Bm | Gm/Bb | Asus4 A',
    lines: {
      action: ACTION,
      kick: 'x.x?.',
      great: `. . D5 - A5 - B5 G5 | A5 - B5 - D6 - - - | - - C#6 B5 F#5 - B5 - | Bb5 - - A5 G5 - D5 - |
        E5 - - - A5 - C#6 -`,
      flute: '1 5 8 5 3 5 8 5',
      chords: 'cc',
      pedal: '00',
    },
  },
};
