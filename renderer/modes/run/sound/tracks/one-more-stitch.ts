import type { Lines, Track } from '../../../../engine/audio/music/track';
import { RHYTHM_SECTION } from './neon-band';
import { MOVEMENTS, NEEDLE } from './one-more-stitch-movements';
import { WORKROOM } from './places';
import { lowered, wavesOf } from './scoring';

const { kick, snare, clap, openHat, crash, bass } = RHYTHM_SECTION;

/** Between waves she only keeps the wheel turning. */
const IDLING: Lines = { warp: "1 5 8 5 3' 5 8 5", treadle: 'x?...x?...', bass: '00' };

const SONG = {
  chords: 'Bm | Gmaj7 | Em | F# | Bm | D | Em F# | Bm',
  tune: `B4 - F#5 - - G5 E5 - | F#5 - - - D5 - B4 - | E5 - G5 - B5 - A5 G5 | F#5 - - - C#5 - . . |
    B4 - F#5 - - G5 E5 - | F#5 - A5 - D6 - C#6 B5 | G5 - E5 - C#5 - A#4 - | B4 - - - . . . .`,
};

/** The Seamstress's theme: a spinning song, by someone who has not sat down since the world tore. */
export const ONE_MORE_STITCH: Track = {
  id: 'one-more-stitch',
  title: 'One More Stitch',
  where: 'The Seamstress',
  bpm: 100,
  key: 'B minor',
  room: WORKROOM.room,
  level: -2,
  parts: {
    violins: { instrument: 'strings', level: -3, pan: 0.15, reverb: 0.8 },
    viol: { instrument: 'drone', level: -6, pan: -0.45, reverb: 0.8 },
    thread: { instrument: 'koto', level: -1, pan: 0.35, reverb: 0.6 },
    warp: { instrument: 'koto', level: -8, pan: -0.7, from: 'B2', reverb: 0.6 },
    weft: { instrument: 'shamisen', level: -12, pan: 0.7, from: 'G3', layer: 1 },
    bows: { instrument: 'stringsShort', level: -6, pan: -0.3, from: 'G3', reverb: 0.6 },
    treadle: { instrument: 'frameDrum', level: -11, reverb: 0.4 },
    needle: { instrument: 'hat', level: -12, pan: 0.3, reverb: 0.05 },
    bass: { ...bass, level: -7, from: 'A1' },
    kick,
    snare,
    clap,
    openHat,
    crash,
  },
  sections: {
    song: { chords: SONG.chords, lines: { ...IDLING, violins: SONG.tune } },
    /** What it was like in one piece. */
    remembering: {
      chords: 'D | A/C# | Bm | F#m | G | D/F# | Em | F#',
      lines: {
        ...IDLING,
        violins: `A5 - - - F#5 - D5 F#5 | E5 - - - A4 - . . | D5 - F#5 - B5 - A5 F#5 | A5 - - - C#5 - . . |
          B4 - D5 - G5 - A5 B5 | A5 - - - F#5 - D5 - | G5 - F#5 E5 B5 - G5 E5 | F#5 - - - . . . .`,
        viol: 'F#4 - A4 - | A4 - E4 C#4 | D4 - F#4 - | F#4 - A4 - | G4 - D4 - | D4 - F#4 A4 | B4 - G4 - | A#4 - C#5 .',
      },
    },
    countIn: {
      chords: 'F#',
      lines: { bass: '1111', bows: 'cccc', needle: NEEDLE, kick: 'xxxx', snare: '..x[xx]' },
    },
    /** The motif falls through the fifths, cut shorter than it was. */
    offcuts: {
      chords: 'Em | A | D | G | C | F# | Bm | F#',
      lines: {
        thread: `E5 B5 C6 A5 B5 . G5 . | . . E5 . C#5 . A4 . | D5 A5 B5 G5 A5 . F#5 . | . . D5 . B4 . G4 . |
          C5 G5 A5 F#5 G5 . E5 . | . . C#5 . A#4 . F#4 . | B4 F#5 G5 E5 F#5 . B5 . | A#5 . F#5 . C#5 . . .`,
        viol: `G4 - - - . . E4 G4 | A4 - - - G4 - E4 - | F#4 - - - . . D4 F#4 | G4 - - - F#4 - D4 - |
          E4 - - - . . C4 E4 | F#4 - - - E4 - C#4 - | D4 - - - F#4 - B4 - | A#4 - - - . . . .`,
        bows: 'c..c..c.',
        treadle: IDLING.treadle,
        bass: '00',
      },
    },
    humming: {
      chords: SONG.chords,
      lines: {
        ...IDLING,
        viol: lowered(SONG.tune),
        thread: `. | . . [B5 A5] [G5 D5] | G5 . . . | . . [A#5 F#5] [E5 C#5] |
          D5 . . . | . A5 . F#5 | B5 . F#5 . | . [F#5 D5] B4 .`,
      },
    },
    /** The bass slips by semitones, and the tune holds on above it. */
    fraying: {
      chords: 'Bm | F#/A# | D/A | E/G# | Em/G | Bm/F# | C | F#',
      lines: {
        ...IDLING,
        violins: `B5 - - - D6 - C#6 B5 | C#6 - - - F#5 - . . | A5 - - - D6 - B5 A5 | B5 - - - E5 - . . |
          G5 - - - B5 - A5 G5 | F#5 - B5 - D6 - B5 - | C6 - G5 - E5 - G5 - | F#5 - - - A#4 - . .`,
        viol: 'D4 F#4 | F#4 C#4 | D4 F#4 | E4 G#4 | G4 E4 | D4 F#4 | E4 G4 | C#4 .',
        bows: '.c?.c?',
      },
    },
    ...MOVEMENTS,
    won: {
      chords: 'Em/B | B | B',
      lines: {
        violins: 'B4 F#5 G5 E5 | F#5 - - - | - . . .',
        viol: 'G4 E4 | D#4 | .',
        warp: "1358 5358 | 1358 3'5'.. | .",
        thread: '. | . . . B5 | .',
        bass: '00|0|.',
        crash: '.|x|.',
      },
    },
    lost: {
      chords: 'C F# | Bm',
      lines: { violins: 'G5 E5 C#5 A#4 | B4 - . .', thread: '. | . F#4 B3 .', bass: '11|1-..' },
    },
  },
  forms: {
    main: { loop: ['song', 'remembering', 'offcuts', 'humming', 'fraying'] },
    ...wavesOf('seamstress', 'pins', 'tape', 'tether'),
    second: { loop: ['offcuts', 'humming', 'fraying', 'song', 'remembering'] },
    ...wavesOf('seamstress', 'shears', 'hem', 'unpick'),
    third: { loop: ['fraying', 'song', 'remembering', 'offcuts', 'humming'] },
    ...wavesOf('seamstress', 'loom', 'drawstring', 'sampler', 'eye'),
    won: { intro: ['won'] },
    lost: { intro: ['lost'] },
  },
  crossing: { warp: IDLING.warp, bass: '11' },
};
