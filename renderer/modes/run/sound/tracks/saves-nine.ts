import type { Lines, Track } from '../../../../engine/audio/music/track';
import { CRASH, phrase, RHYTHM_SECTION, RISE } from './neon-band';
import { SEAM } from './places';
import { lowered } from './scoring';
import { GUESTS, scrapOf } from './scraps';

const FROM_E_MINOR = 2;

/** A loom at full tilt. The warp counts in threes, and the weft has the semiquavers between. */
const LOOM: Lines = {
  warp: '1..5..8..5..8.5.',
  weft: '.53.85.53.85.3.5',
  bass: '0-.0-.0.0-.0-.0.',
  arp: "..8...5...3'...8.",
  stabs: '......c.......c.',
  kick: 'x..x..x.x..x....',
  snare: '.x.x|.x.x|.x.x|....x.....x.xx?xx!',
  clap: '.x.x',
  hat: 'x.x?x?x.x?x?x.x?x?x.x?x?',
  openHat: '...x...x',
};
const PATCHED: Lines = { ...LOOM, pad: 'cc', crash: 'x|.|.|.' };
const RACING: Lines = { ...PATCHED, kick: 'xxxx', bass: "0-0'00-0'00-0'00-0'0", crash: CRASH };

/** The motif as a running stitch: all of it in half a bar. */
const STITCH = `F#5 C#6 D6 B5 C#6 - - A5 | - - F#5 - A5 - B5 - | C#6 - - E6 - - C#6 A5 | B5 - - - G#5 - E5 - |
  F#5 C#6 D6 B5 C#6 - - F#6 | - - E6 - D6 - A5 -`;
const KNOTTED = `${STITCH} | B5 - D6 B5 G#5 - E#5 G#5 | F#5 - - - . . . .`;

/** The Seam's theme: a loom that has every world's thread on it at once. */
export const SAVES_NINE: Track = {
  id: 'saves-nine',
  title: 'Saves Nine',
  where: 'A battle in the Seam',
  bpm: 128,
  key: 'F# minor',
  room: SEAM.room,
  level: -2.5,
  parts: {
    ...RHYTHM_SECTION,
    ...GUESTS,
    lead: { instrument: 'sawLead', level: -3, reverb: 0.7 },
    thimble: { instrument: 'fmBell', level: -9, pan: 0.5, reverb: 0.7 },
    warp: { instrument: 'koto', level: -7, pan: -0.7, from: 'C#3', reverb: 0.3 },
    weft: { instrument: 'shamisen', level: -11, pan: 0.7, from: 'G#3', reverb: 0.3 },
    bass: { ...RHYTHM_SECTION.bass, from: 'A1' },
    pad: { ...RHYTHM_SECTION.pad, level: -9 },
  },
  sections: {
    castOn: {
      chords: 'F#m | F#m',
      lines: { warp: LOOM.warp, weft: `.|${LOOM.weft}`, bass: '1', kick: 'x|xxxx', crash: 'x|.' },
    },
    running: {
      chords: 'F#m | D | A | E | F#m | D | Bm | C#',
      lines: {
        ...LOOM,
        lead: lowered(`${STITCH} | B5 - - D6 - - C#6 B5 | G#5 - - - E#5 - . .`),
        crash: CRASH,
      },
    },
    doubled: {
      chords: 'F#m | D | A | E | F#m | D | Bm C# | F#m',
      lines: {
        ...LOOM,
        lead: lowered(KNOTTED),
        thimble: KNOTTED,
        viol: 'A3 - C#4 - | D4 - F#4 - | E4 - C#4 - | B3 - E4 - | C#4 - A3 - | A3 - D4 F#4 | F#4 - E#4 - | C#4 - . .',
        pad: 'cc',
      },
    },
    storm: scrapOf('storm', PATCHED, FROM_E_MINOR),
    duel: scrapOf('duel', PATCHED, FROM_E_MINOR),
    journey: scrapOf('journey', { ...RACING, crash: PATCHED.crash }, FROM_E_MINOR),
    /** The drums drop a stitch, and the motif runs backwards. */
    dropped: {
      chords: 'Bm | G | D | A | Bm | G | C#sus4 | C#',
      lines: {
        warp: LOOM.warp,
        weft: '..3..5..8..5.3..',
        thimble: `F#6 E6 G6 F#6 | B5 . . D6 | A5 G5 B5 A5 | E5 . . . |
          F#6 E6 G6 F#6 | B5 D6 G6 . | F#6 . G#5 . | E#6 . . .`,
        pad: 'c',
        bass: '0--.',
        kick: 'x...',
        hat: '.x?.x?',
      },
    },
    /** Each Realm gets a bar in, a little higher than the last, and then they all talk at once. */
    ladder: {
      chords: 'F#m | G | A | Bm | D | E | G | C#',
      lines: {
        ...LOOM,
        viol: `F#4 - C#5 - - D5 B4 - | D5 - . . | . | B3 - F#4 - - G4 E4 - | F#4 - A4 - | G#4 - B4 - |
          B4 - D5 - | C#5 - . .`,
        brass: `. | . D4 G4 A4 B4 - A4 G4 | A4 - . . | . | . A4 D5 E5 F#5 - E5 D5 | E5 - . . |
          D4 - G4 - | G#4 - . .`,
        shakuhachi:
          '. | . | A5 - - E5 - - - F#5 | F#5 - . . | . | E5 - - B5 - - - C#6 | D6 - B5 - | C#6 - . .',
        kick: phrase('x..x..x.', 'xx..'),
        snare: '.|.|.x.x|.x.x|.x.x|.x.x|x?x?x?x?xxxx|xxxxx!x!x!x!........',
        tom: phrase('.', '....C#3G#2F#2[C#3G#2]'),
        riser: RISE,
      },
    },
    taut: {
      chords: 'F#m | D | Bm | C# | F#m | A | G | C#',
      lines: {
        ...RACING,
        lead: `F#5 - - - C#6 - - - | D6 - - B5 - - A5 B5 | D6 - - C#6 - - B5 F#5 | G#5 - - - C#6 - . . |
          F#5 - - - C#6 - - - | E6 - - C#6 - - A5 C#6 | D6 - - B5 - - G5 B5 | C#6 - G#5 - E#5 - . .`,
        brass: `. . F#4 A4 C#5 - A4 - | A4 - F#4 - | F#4 - B4 - | G#4 - E#4 G#4 |
          . . F#4 A4 C#5 - A4 - | C#5 - E5 - | D5 - B4 - | G#4 - - .`,
      },
    },
    won: {
      chords: 'D E | F#',
      lines: {
        lead: 'F#5 A5 D6 - G#5 B5 E6 - | C#6 - - .',
        brass: 'A4 B4 | A#4 - - .',
        warp: "1358 1358 | 1358 3'5'.. ........",
        pad: 'cc|c--.',
        bass: '11|1--.',
        kick: 'xx|x',
        crash: '.|x',
      },
    },
    lost: {
      chords: 'Bm C# | F#m',
      lines: {
        warp: '8 5 3 1 8 5 . 1 | . 1 . .',
        viol: 'D5 B4 G#4 E#4 | F#4 - - .',
        pad: 'cc|c--.',
        bass: '11|1--.',
      },
    },
  },
  forms: {
    main: {
      intro: ['castOn'],
      loop: ['running', 'doubled', 'storm', 'duel', 'journey', 'dropped', 'ladder', 'taut'],
    },
    climax: {
      loop: ['taut', 'journey', 'storm', 'duel', 'doubled', 'ladder', 'running', 'dropped'],
    },
    won: { intro: ['won'] },
    lost: { intro: ['lost'] },
  },
  crossing: { pad: 'cc', bass: '1111', kick: 'xxxx' },
};
