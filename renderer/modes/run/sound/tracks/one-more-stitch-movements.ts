// The music of each of the Seamstress's waves, by the wave's id. The tune is plucked or struck on
// the semiquavers on which her shots leave.

import type { Lines, Section } from '../../../../engine/audio/music/track';

/** Her needle never stops, so that there is always a beat to dodge to. */
export const NEEDLE = 'xx?xx?'.repeat(4);

const MEASURED: Lines = {
  needle: NEEDLE,
  treadle: 'x..x?x..x?',
  kick: 'x.x.',
  snare: '.x.x|.x.x|.x.x|.x.[xx]',
  clap: '.x.x',
  openHat: '.x.x.x.x',
  bass: '0-.00-.0',
  bows: '.c.c.c.c',
  weft: '.5.8.5.3',
};

const FLAT_OUT: Lines = {
  ...MEASURED,
  // A soft tick would be lost under the whole band.
  needle: 'x'.repeat(16),
  kick: 'x..x..x.x..x..x.',
  snare: '.x.x|.x.x|.x.x|....x...x.xxx.x!x!',
  crash: 'x|.|.|.',
  bass: "0-00'0-00'0-00'0-00'",
  bows: 'c..c..c.c..c..c.',
};

export const MOVEMENTS: Readonly<Record<string, Section>> = {
  /** One note to a sheaf of pins. */
  'seamstress-pins': {
    chords: 'Bm | G Em | D A | F#',
    lines: {
      ...MEASURED,
      thread: `. B4 F#5 G5 | D5 . B4 D5 G5 E5 B4 G5 |
        F#5 D5 F#5 A5 E5 C#5 E5 A5 | A#5 F#5 C#5 A#4 F#5 . . .`,
      viol: 'D4 - F#4 - | G4 - E4 G4 | F#4 - E4 - | C#4 - A#3 .',
      crash: FLAT_OUT.crash,
    },
  },
  /** The viol draws the tape out, and the cuts come in pairs. */
  'seamstress-tape': {
    chords: 'Bm | Em | G A | F#',
    lines: {
      ...MEASURED,
      viol: 'B3 D4 F#4 - | G4 - E4 B4 | D5 B4 C#5 A4 | A#4 - F#4 .',
      thread:
        '....F#5...B4....... | G5..B4......G5..E5.. | ....B5.D5.......A5. | C#5.......A#5.F#5.....',
    },
  },
  /** The tune strays, and the bass never lets go of it. */
  'seamstress-tether': {
    chords: 'Bm | Em/B | G/B | F#7',
    lines: {
      ...MEASURED,
      thread: '....B4........F#5.. | ......G5........E5 | ........D6....... | .C#6..............',
      violins:
        '. B4 - D5 F#5 - E5 D5 | E5 - G5 - B5 - A5 G5 | D5 - G5 - B5 - D6 B5 | A#5 - F#5 - E5 - C#5 .',
    },
  },
  /** Ten semiquavers to a snip, against the bar's sixteen. */
  'seamstress-shears': {
    chords: 'Bm | C | Em | F#',
    lines: {
      ...FLAT_OUT,
      bows: '....c.........c.|........c.......|..c.........c...|......c.........',
      thread:
        '....B5.....F#5...B5. | ....G5...C6.....G5. | ..B5.....G5...E5... | ..C#5...A#5.........',
      viol: 'B3 - F#4 - - G4 E4 F#4 | G4 - E4 - C4 - E4 G4 | B4 - G4 - E4 - G4 B4 | A#4 - F#4 - C#4 - . .',
    },
  },
  /** A scale that leaves by the top, and comes in again at the bottom. */
  'seamstress-hem': {
    chords: 'Em | Bm/D | C | F#',
    lines: {
      ...FLAT_OUT,
      thread: `. [E4 F#4 G4 A4] [B4 C#5 D5 E5] [F#5 G5 . .] | . [D4 E4 F#4 G4] [A4 B4 C#5 D5] [E5 F#5 . .] |
        . [C4 D4 E4 F#4] [G4 A4 B4 C5] [D5 E5 . .] | . [F#4 G4 A#4 B4] [C#5 D5 E5 F#5] [G5 A#5 . .]`,
      violins: 'G5 - E5 G5 | F#5 - B4 D5 | E5 - G5 E5 | C#5 - A#4 .',
    },
  },
  /** Each row runs down from a step higher, as the floor rises. */
  'seamstress-unpick': {
    chords: 'Bm | A/C# D | Em | F#',
    lines: {
      ...FLAT_OUT,
      thread: `. [F#5 E5 D5 C#5] [B4 . . .] [. . G5 F#5] | [E5 D5 C#5 .] . [A5 G5 F#5 E5] [D5 . . .] |
        [. . B5 A5] [G5 F#5 E5 .] . [C#6 B5 A5 G5] | [F#5 . . .] . [C#5 A#4 F#4 .] .`,
      viol: 'F#4 - D4 - | E4 - F#4 - | G4 - B4 - | A#4 - C#5 .',
    },
  },
  /** The shuttle has the weak beats, and the violins raise the warp on the strong. */
  'seamstress-loom': {
    chords: 'Bm | Gmaj7 | Em A | D F#',
    lines: {
      ...FLAT_OUT,
      thread: '. B4 . F#5 | . G5 . E5 | . B5 . A5 | . F#5 . A#5',
      violins:
        '. . F#5 - - D5 B4 D5 | G5 - - E5 F#5 - D5 F#5 | B5 - - G5 A5 - E5 A5 | F#5 - A5 - A#5 - C#6 .',
      viol: 'D4 - F#4 D4 | B3 - D4 B3 | E4 G4 E4 C#4 | D4 A4 F#4 C#4',
    },
  },
  /** With each tug, the two voices are drawn closer. */
  'seamstress-drawstring': {
    chords: 'Bm | G | Em | F#sus4 F#',
    lines: {
      ...FLAT_OUT,
      violins: '. D6 - [C#6 B5] | . B5 - [A5 G5] | . G5 - [F#5 E5] | C#5 - A#4 .',
      viol: '. B3 - [C#4 D4] | . D4 - [E4 G4] | . E4 - [F#4 G4] | F#4 - C#4 .',
      thread: '......F#5........B5|........D5.......|.G5........B4.....|...C#5............',
      crash: '.x..|.x..|.x..|.',
    },
  },
  /** Three figures: the motif whole, the motif broken, and four notes far apart. */
  'seamstress-sampler': {
    chords: 'B | Em/B | G C | F#',
    lines: {
      ...MEASURED,
      kick: '...........x....|..........x.....|.............x..|x...x...x...x...',
      snare: '.|.|.|.x.[xx]',
      thread: `B4 F#5 G#5 E5 F#5 D#5 B5 . . . . B4+F#5 . . . . | B4 F#5 G5 E5 B4 G4 . . . . E4+B4 . . . . . |
        . . G4 D5 B4 G5 D5 B5 C6 . . . . C4+G5 . . | F#4 C#5 A#5 .`,
      violins: 'D#5 - F#5 B5 | G5 - E5 B4 | D5 - E5 G5 | F#5 - C#5 .',
      viol: 'F#4 - D#4 - | E4 - G4 - | B4 - C5 - | A#4 - F#4 .',
    },
  },
  /** She holds her breath. Six needles, six notes, and the last is home. */
  'seamstress-eye': {
    chords: 'D | G/D | Bm | Em A | D',
    lines: {
      needle: NEEDLE,
      treadle: MEASURED.treadle,
      kick: 'x.x?.',
      bass: '00',
      thread:
        '. . . D5 . . . . | B5 . . . . G5 . . | . . F#5 . . . . B5 | . . . . A5 . . . | D6 . . .',
      warp: "1 5 8 5 3' 5 8 5",
      violins:
        'D5 - A5 - . B5 G5 A5 | B5 - G5 - D5 - E5 - | F#5 - D5 - B4 - D5 F#5 | G5 - E5 - A5 - C#5 - | D5 - - .',
    },
  },
};
