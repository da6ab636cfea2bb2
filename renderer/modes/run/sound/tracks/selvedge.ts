import type { Lines, Track } from '../../../../engine/audio/music/track';
import { SEAM } from './places';
import { GUESTS, scrapOf } from './scraps';

/** Warp and weft never sound together: each falls in the other's gaps. */
const WEAVE: Lines = {
  warp: '1..5..8..5..8.5.',
  weft: '..3..5..8..5.3.1?',
  bass: '00',
};
const CLOTH: Lines = { ...WEAVE, pad: 'cc', treadle: 'x.....x?.' };

/** The Seam between its battles: the motif unpicked, last note first, and then sewn up again. */
export const SELVEDGE: Track = {
  id: 'selvedge',
  title: 'Selvedge',
  where: 'The Seam’s map',
  bpm: 80,
  key: 'E minor',
  room: SEAM.room,
  level: 0,
  parts: {
    ...GUESTS,
    violins: { instrument: 'strings', level: -4, pan: 0.15, reverb: 0.9 },
    warp: { instrument: 'koto', level: -9, pan: -0.7, from: 'A2', reverb: 0.6 },
    weft: { instrument: 'koto', level: -11, pan: 0.7, from: 'A3', reverb: 0.8 },
    thimble: { instrument: 'fmBell', level: -11, pan: 0.5, reverb: 1, echo: 3 },
    pad: { instrument: 'strings', level: -12, from: 'G3', reverb: 1 },
    bass: { instrument: 'drone', level: -10, from: 'A1', reverb: 0.2 },
    treadle: { instrument: 'frameDrum', level: -16, reverb: 0.6 },
  },
  sections: {
    threading: { chords: 'Em | Em', lines: { ...WEAVE, weft: `.|${WEAVE.weft}` } },
    unpicked: {
      chords: 'Em | Cmaj7 | Am7 | Em | G | D | Am | Bsus4 B',
      lines: {
        ...WEAVE,
        viol: `B4 - A4 - C5 - B4 - | E4 - - - . . G4 B4 | C5 - B4 - E5 - D5 C5 | B4 - - - - - . . |
          D5 - C5 - E5 - D5 - | A4 - - - . . F#4 A4 | C5 - E5 - A5 - G5 E5 | F#5 - - - D#5 - . .`,
        thimble: '. | . . E6 . | . | . . G6 B5 | . | . . D6 . | . | . . . B5',
      },
    },
    storm: scrapOf('storm', CLOTH),
    duel: scrapOf('duel', CLOTH),
    journey: scrapOf('journey', CLOTH),
    /** The cloth wears through to single threads. */
    threadbare: {
      chords: 'Am | Fmaj7 | C | Bsus4 B',
      lines: {
        warp: '1.....8.....8...',
        weft: '........8..5....',
        thimble: 'E6 . A5 . | E6 . F6 C6 | E6 . G6 . | F#6 . B5 .',
        pad: 'cc',
      },
    },
    /** The motif goes forwards on top, and backwards underneath. */
    backstitch: {
      chords: 'Em | Cmaj7 | Am D | G | Em | C | Am B | Em',
      lines: {
        ...CLOTH,
        violins: `E5 - B5 - - C6 A5 - | B5 - - - G5 - E5 - | A5 - C6 - B5 - A5 F#5 | G5 - - - D5 - . . |
          E5 - B5 - - C6 A5 - | G5 - - - E5 - G5 - | A5 - E5 - F#5 - D#5 - | E5 - - - . . . .`,
        viol: `B4 - G4 - A4 - C5 - | B4 - E4 - - - G4 - | E4 - A4 - F#4 - A4 - | B4 - - - . G4 A4 B4 |
          B4 - G4 - A4 - C5 - | C5 - G4 - - - E4 - | C5 - - - B4 - A4 - | G4 - - - B4 - . .`,
      },
    },
  },
  forms: {
    main: {
      intro: ['threading'],
      loop: ['unpicked', 'storm', 'duel', 'journey', 'threadbare', 'backstitch'],
    },
  },
  crossing: { pad: 'cc', bass: '11' },
};
