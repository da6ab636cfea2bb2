// The music of each of the Minder's waves, by the wave's id. Its accents are where her shots leave.

import type { Lines, Section } from '../../../../engine/audio/music/track';
import { phrase } from './neon-band';

/** Her shots leave on quavers, and her clockwork ticks on every one. */
export const ESCAPEMENT = 'xxxxxx';

const PLAYING: Lines = {
  escapement: ESCAPEMENT,
  kick: 'x..',
  snare: phrase('.xx', '..xxxx!'),
  clap: '..x',
  openHat: '.x.x.x',
  crash: 'x|.|.|.',
  bass: '0-..5,.',
  bellows: '.c*c*',
  cogs: '1 5 8 5 3 5',
};

const OVERWOUND: Lines = {
  ...PLAYING,
  kick: 'x..x..|x.x.x.',
  snare: phrase('.xx', 'x?x?xxxxxxx!x!x!x!'),
  bass: "000'000'",
};

/** Every other beat, across the bar lines: she turns her key, and pours, in twos. */
const CROSS_BEAT = '.x.|x.x';
const GLANCES = '...x..|.|...x..|.|....x.|.|....x.|.x....';

export const MOVEMENTS: Readonly<Record<string, Section>> = {
  /** The toy piano has the ball, and the music box the marbles, both off the beat. */
  'minder-catch': {
    chords: 'Gm | Gm | Cm | Gm | Eb | Bb | A7 | D',
    lines: {
      ...PLAYING,
      toy: `. . D5 G5! . . | . . . . G5 D6! | . | G5 Bb5! . . . . |
        . . Eb5 Bb5! . . | . . . . Bb5 F6! | . | A5 D6! . . . .`,
      box: `. | . [D6 Bb5] . . . . | . . . [Eb6 C6] . . | . . . . . [D6 Bb5] |
        . | . [F6 D6] . . . . | . . . [E6 C#6] . . | .`,
      calliope:
        'G4 - D5 | Eb5 C5 D5 | Eb5 - C5 | D5 Bb4 . | Bb4 - G4 | Bb4 - F4 | E4 G4 C#5 | D5 - .',
    },
  },
  /** One foot, one foot, and both on the last quaver, as the chalk strikes. */
  'minder-hopscotch': {
    chords: 'Bb | F | Gm | D | Eb | Bb | Cm | D',
    lines: {
      ...PLAYING,
      toy: `Bb4 . C5 . . D5+F5 | C5 . D5 . . F5+A5 | G5 . A5 . . G5+Bb5 | A5 . D6 . . F#5+A5 |
        Eb6 . D6 . . G5+Bb5 | D6 . C6 . . F5+Bb5 | C6 . Bb5 . . Eb5+G5 | A5 . F#5 . . D5+A5`,
      calliope: 'F4 - . | A4 - . | Bb4 - D5 | D5 - . | Eb5 - . | D5 - . | C5 - G4 | A4 - .',
      kick: 'x.x...',
      snare: '.....x!',
      clap: '.....x',
    },
  },
  /** Round the circle of fifths, and from half-way back again, with the tune upside down. */
  'minder-roundabout': {
    chords: 'Gm | Cm | F | Bb | F | Cm | Gm | D7',
    lines: {
      ...OVERWOUND,
      calliope: `. . G4 Bb4 D5 G5 | G4 C5 Eb5 G5 G4 C5 | F5 A5 A4 C5 F5 A5 | Bb4 D5 F5 Bb5 - . |
        . . A5 F5 C5 A4 | G5 Eb5 C5 G4 G5 Eb5 | D5 Bb4 G5 D5 Bb4 G4 | F#5 D5 C5 A4 F#4 .`,
      box: '. D6 . | Eb6 . G6 | . F6 . | D6 . F6 | . C6 . | Eb6 . C6 | . Bb5 . | A5 . F#5',
      kick: CROSS_BEAT,
    },
  },
  /** The band tiptoes, and freezes on a chord whenever she looks round. */
  'minder-statues': {
    chords: 'Cm | G | Cm | G | Ab | Fm | Ab | D',
    lines: {
      escapement: ESCAPEMENT,
      toy: `C5 Eb5 G5 . . . | . . G4 B4 D5 F5 | Eb5 G5 C6 . . . | . . G5 F5 D5 B4 |
        C5 Eb5 Ab5 C6 . . | . . . F5 Ab5 C6 | Eb6 C6 Ab5 Eb5 . . | .`,
      calliope: `. . . C5+F#5+C6 . . | . | . . . C5+F#5+C6 . . | . |
        . . . . D5+Ab5+C6 . | . | . . . . D5+Ab5+C6 . | . D5+F#5+C6 . . . .`,
      bass: '1511..|..1515|1511..|..1515|15151.|...151|15151.|.1....',
      kick: 'x..x..|..x.x.|x..x..|..x.x.|x.x.x.|....x.|x.x.x.|.x....',
      snare: GLANCES,
      clap: GLANCES,
      crash: GLANCES,
    },
  },
  /** A minuet, with the little finger out. */
  'minder-tea': {
    chords: 'Eb | Bb/D | Cm | Gm | Ab | Eb | A7 | D',
    lines: {
      ...PLAYING,
      box: `Bb5 - Eb6 D6 Eb6 G6 | F6 D6 Bb5 | G5 - C6 B5 C6 Eb6 | D6 Bb5 G5 |
        Ab5 Bb5 C6 Eb6 C6 Ab5 | G5 Bb5 Eb6 | E6 C#6 A5 G5 E5 G5 | F#5 A5 D6`,
      kick: CROSS_BEAT,
      nanny: 'G4 - Bb4 | Bb4 - F4 | Eb4 - G4 | G4 - D4 | Eb4 - C5 | Bb4 - G4 | A4 - C#5 | D5 - .',
    },
  },
  /** Out for a bar and back for a bar, higher each time. */
  'minder-swing': {
    chords: 'Gm | Gm | Bb | Bb | Cm | Eb | D | D',
    lines: {
      ...OVERWOUND,
      calliope:
        'G4 Bb4 D5 | G5 - D5 | Bb4 D5 F5 | Bb5 - F5 | C5 Eb5 G5 | Bb5 - G5 | D5 F#5 A5 | D6 - .',
      toy: '. | G5 D5 Bb4 G4 . . | . | Bb5 F5 D5 Bb4 . . | . | Eb6 Bb5 G5 Eb5 . . | . | D6 A5 F#5 D5 . .',
    },
  },
  /** Four notes go round against three beats, and a star is hung on the first of each. */
  'minder-mobile': {
    chords: 'Gm | Gm/F | Eb | Bb/D | Cm | Gm/Bb | Ab | D',
    lines: {
      ...PLAYING,
      box: `. . G5 D6 Eb6 C6 | G5 D6 Eb6 C6 G5 D6 | Eb6 C6 G5 Bb5 Eb6 C6 | F5 Bb5 D6 C6 F5 Bb5 |
        Eb6 D6 G5 C6 Eb6 D6 | G5 Bb5 D6 C6 G5 Bb5 | Eb6 C6 Ab5 C6 Eb6 C6 | F#5 A5 D6 A5 F#5 .`,
      children: 'G4 | D5 | Eb5 - Bb4 | D5 - . | C5 | Bb4 - G4 | C5 - Eb5 | A4 - .',
      kick: CROSS_BEAT,
      snare: 'x.x|.x.',
    },
  },
  /** Tighter by a semitone in each bar, with a cymbal for each blanket. */
  'minder-tuck': {
    chords: 'Gm | Ab | Am7b5 | Bb | Bdim7 | Cm | A7/C# | D',
    lines: {
      ...OVERWOUND,
      crash: '.x.|.|x..|..x|.|.x.|.|.',
      nanny: 'D5 - Bb4 | Eb5 - C5 | Eb5 - C5 | F5 - D5 | F5 - D5 | G5 - Eb5 | G5 - E5 | F#5 - .',
      toy: `G5 . D6 Bb5 G5 . | Ab5 . Eb6 C6 Ab5 . | A5 . Eb6 C6 A5 . | Bb5 . F6 D6 Bb5 . |
        B5 . F6 D6 B5 . | C6 . G6 Eb6 C6 . | C#6 . G6 E6 C#6 . | D6 D6 D6 D6 . .`,
    },
  },
  /** The whole waltz in eight bars, at the top of her voice. */
  'minder-lullaby': {
    chords: 'Gm | Gm | Cm | Ab | Gm/D | D7 | Eb | D',
    lines: {
      ...OVERWOUND,
      calliope:
        'G4 - D5 | Eb5 C5 D5 | G5 - Eb5 | C5 Ab4 C5 | Bb4 D5 Bb4 | A4 C5 F#5 | G5 - Bb5 | A5 - .',
      toy: 'G5 . D6 | Eb6 C6 D6 | G6 . Eb6 | C6 Ab5 C6 | Bb5 D6 Bb5 | A5 C6 F#6 | G6 Eb6 Bb5 | A5 F#5 D5',
      children: 'Bb4 | G4 | G4 | Eb4 | G4 | F#4 | G4 | F#4 - .',
      clock: 'G4|.|.|.',
    },
  },
  /** The only one in the major. She counts five, a step higher each time, and then she looks. */
  'minder-hide': {
    chords: 'G | D | Am | Em | G | Bm | C | G | Cm | D',
    lines: {
      escapement: ESCAPEMENT,
      toy: `G4 G4 A4 | A4 D5 . | A4 A4 B4 | B4 E5 . | B4 B4 C5 | D5 F#5 . |
        C5 C5 D5 | D5 G5 . | Eb5 Eb5 G5 | F#5 A5 .`,
      box: '. . . D6 B5 . | . | . . . E6 C6 . | . | . . . G6 D6 . | . | . . . G6 E6 . | . | . . . G6 Eb6 . | .',
      bellows: '.c*c*|.c*c!',
      bass: '1-.|1.1',
      kick: 'x..|x.x',
      clap: '.|..x',
    },
  },
};
