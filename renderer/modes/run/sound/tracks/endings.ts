// One piece for each ending. All three are the camp's lullaby, and differ in what becomes of it.

import type { Lines, Part, Track } from '../../../../engine/audio/music/track';
import { SEAM } from './places';
import { lowered } from './scoring';
import { GUESTS, scrapOf } from './scraps';

const BAND = {
  box: { instrument: 'musicBox', level: -3, pan: 0.35, reverb: 0.9 },
  warp: { instrument: 'koto', level: -9, pan: -0.65, from: 'A2', reverb: 0.7 },
  pad: { instrument: 'strings', level: -11, from: 'G3', reverb: 1 },
  bass: { instrument: 'fmBass', level: -9, from: 'G1', reverb: 0.1 },
} satisfies Record<string, Part>;
const VIOLINS: Part = { instrument: 'strings', level: -3, pan: 0.15, reverb: 0.9 };
const TREADLE: Part = { instrument: 'frameDrum', level: -14, reverb: 0.6 };

const ENDING = { room: SEAM.room, crossing: { pad: 'cc', bass: '11' } };

const OPENING = 'D5 - A5 - Bb5 G5 | A5 - - - F5 E5 | D5 - F5 - E5 D5 | C#5 - A4 - . .';
const DRIFTING = 'Dm | Dm/C | Bb | A';

/** Each world takes the tune away in a key of its own, with less of it, and further off. */
export const LOOSE_ENDS: Track = {
  ...ENDING,
  id: 'loose-ends',
  title: 'Loose Ends',
  where: 'An ending, for the ruthless',
  bpm: 72,
  beatsPerBar: 3,
  key: 'D minor',
  level: 1,
  parts: {
    ...BAND,
    shakuhachi: { ...GUESTS.shakuhachi, pan: 0.7 },
    viol: { ...GUESTS.viol, pan: -0.7 },
    brass: GUESTS.brass,
  },
  sections: {
    cut: {
      chords: `${DRIFTING} | Gm | Dm/F | Eb | A`,
      lines: {
        box: `${OPENING} | Bb5 - - - D6 Bb5 | A5 - F5 - D5 - | G5 - Eb5 - Bb4 - | A4 . .`,
        viol: 'F4 - D4 | F4 - A4 | Bb4 - F4 | E4 - . | D4 - G4 | F4 - A4 | G4 - Eb4 | E4 . .',
        warp: '158 | 158 | 158 | 158 | 15. | 15. | 1.. | 1!..',
        pad: 'c',
        bass: '0',
      },
    },
    rain: { chords: DRIFTING, transpose: -3, lines: { shakuhachi: OPENING, pad: 'c', bass: '0' } },
    shadows: {
      chords: DRIFTING,
      transpose: -6,
      level: -1,
      lines: { viol: 'D5 - A5 - Bb5 G5 | A5 - - - F5 E5 | D5 - . | .', pad: 'c', bass: '0' },
    },
    road: {
      chords: DRIFTING,
      transpose: -9,
      level: -2,
      lines: { brass: 'D5 - A5 - Bb5 G5 | A5 - . | . | .', pad: 'c', bass: '0|0|.|.' },
    },
    /** What is left never finds the motif's last note. */
    alone: {
      chords: 'Dm | Bbmaj7 | Gm6 | Asus4',
      lines: { box: 'D5 - A5 - Bb5 G5 | . | D6 A6 . | . . E6', warp: '1..|.5.|1..|.', pad: 'c?' },
    },
  },
  forms: { main: { loop: ['cut', 'rain', 'shadows', 'road', 'alone'] } },
};

const TREADLING: Lines = { warp: "1 5 8 3' 8 5", treadle: 'x.x?', bass: '0' };
const TAKEN_UP = `${OPENING} | D5 - A5 - B5 G5 | A5 - - - C6 A5 | G5 - E5 - C#5 - | D5 - - - . .`;

/** The treadle falters, and is taken up by another foot. The sixth learns to rise. */
export const STILL_WARM: Track = {
  ...ENDING,
  id: 'still-warm',
  title: 'The Stool Is Still Warm',
  where: 'An ending, for the merciful',
  bpm: 88,
  beatsPerBar: 3,
  key: 'D minor',
  level: -1,
  parts: { ...BAND, viol: GUESTS.viol, violins: VIOLINS, treadle: TREADLE },
  sections: {
    faltering: {
      chords: 'Dm | Dm | Bb | Asus4',
      lines: {
        warp: "1 5 . . . . | 1 5 8 . . . | 1 5 8 3' . . | 1 5 8 5 8 5",
        treadle: 'x..|x..|x.x?|x.x?',
        pad: 'c',
      },
    },
    learning: {
      chords: `${DRIFTING} | Dm Dm G | F | Em7b5 A A | Dm`,
      lines: {
        ...TREADLING,
        viol: lowered(TAKEN_UP),
        box: '. | . . D6 | . | . E6 A6 | . | . . F6 | . | . A5 D6',
      },
    },
    /** The Seamstress hums along, from somewhere comfortable. */
    resting: {
      chords: 'F | C/E | Dm | Am | Bb | F/A | Gm | A',
      lines: {
        ...TREADLING,
        box: `C6 - - A5 F5 A5 | G5 - C5 | F5 A5 D6 - C6 A5 | C6 - E5 |
          D5 F5 Bb5 - C6 D6 | C6 A5 F5 | Bb5 A5 G5 D6 Bb5 G5 | A5 - .`,
        viol: 'A4 - F4 | E4 - G4 | F4 - A4 | A4 - E4 | F4 - D4 | F4 - A4 | G4 - Bb4 | A4 E4 C#4',
        pad: 'c',
      },
    },
    steady: {
      chords: `${DRIFTING} | Dm Dm G | F | Em7b5 A A | D`,
      lines: {
        ...TREADLING,
        violins: TAKEN_UP,
        viol: 'F4 - G4 | F4 A4 C5 | Bb4 - F4 | E4 - G4 | F4 - G4 | A4 - F4 | Bb4 A4 E4 | F#4 - .',
        box: '. | . | . | . | . | . | . | . . A5 D6 F#6 A6',
      },
    },
  },
  forms: { main: { intro: ['faltering'], loop: ['learning', 'resting', 'steady'] } },
};

const QUILTING: Lines = { warp: "1 5 8 5 3' 5 8 5", treadle: 'x..x?x...', pad: 'cc', bass: '00' };
const DAWN = {
  chords: 'G | D/F# | Em | D | C | G/B | Am D | G',
  tune: `G4 - D5 - - E5 C5 - | D5 - - - . . B4 A4 | G4 - B4 - E5 - D5 B4 | A4 - - - D5 - . . |
    E5 - G5 - C6 - B5 A5 | B5 - G5 - D5 - G5 - | A5 - E5 - F#5 - A5 - | G5 - - - - - . .`,
};

/** The lullaby wakes in the major. Each world brings its patch, and then they all play it. */
export const WHOLE_CLOTH: Track = {
  ...ENDING,
  id: 'whole-cloth',
  title: 'Whole Cloth',
  where: 'An ending, for those who spare the worst',
  bpm: 92,
  key: 'G major',
  level: -1,
  parts: {
    ...BAND,
    ...GUESTS,
    violins: VIOLINS,
    treadle: TREADLE,
    cymbal: { instrument: 'crash', level: -16 },
  },
  sections: {
    waking: { chords: DAWN.chords, lines: { box: DAWN.tune, warp: '1.5.', pad: 'cc', bass: '00' } },
    storm: scrapOf('storm', QUILTING),
    duel: scrapOf('duel', QUILTING),
    journey: scrapOf('journey', QUILTING),
    /** The Organist's flat sixth and the Minder's call, on their way up to the light. */
    sunrise: {
      chords: 'Eb | F | Am7 | D',
      lines: {
        ...QUILTING,
        violins: 'G4 Bb4 Eb5 G5 | A4 C5 F5 A5 | C6 - B5 A5 | A5 - F#5 .',
        box: '. . Bb6 G6 | . . C7 A6 | . | . . [D6 E6] [F#6 A6]',
        treadle: 'xx|xx|xxxx|x?x?x?x?xxxx',
      },
    },
    quilt: {
      chords: DAWN.chords,
      lines: {
        ...QUILTING,
        violins: DAWN.tune,
        brass:
          'B3 - G4 - | . D4 F#4 A4 | G4 - E4 G4 | F#4 - A4 - | G4 - E4 - | G4 - B4 - | C5 - A4 - | B4 - - .',
        viol: 'G3 B3 | A3 D4 | B3 E4 | D4 F#4 | E4 C4 | D4 G4 | E4 D4 | D4 -',
        shakuhachi:
          '. | . . A5 [B5 D6] | E6 - B5 . | . . A5 [B5 D6] | E6 - . . | D6 - B5 . | C6 - D6 - | B5 - - .',
        box: '. | . | . | . | . | . | . | . [G5 D6] [E6 C6] D6',
        cymbal: 'x|.|.|.',
      },
    },
  },
  forms: { main: { loop: ['waking', 'storm', 'duel', 'journey', 'sunrise', 'quilt'] } },
};
