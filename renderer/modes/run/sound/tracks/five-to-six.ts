import type { Lines, Track } from '../../../../engine/audio/music/track';
import { PLAYGROUND } from './places';
import { lowered } from './scoring';

/** The motif as a skipping rhyme. Its sixth goes flat, its fourth bar misses, and it has no last note. */
export const RHYME = {
  chords: 'A D | A E | A Dm | E7 Bb | F#m D | E C#m | D Dm6 | E',
  tune: `A5 - - E6 - - F#6 - D6 E6 - - | E6 - C#6 E6 - C#6 D6 - C#6 B5 - . |
    A5 - - E6 - - F6 - D6 E6 - - | D6 - B5 G#5 - B5 Bb5 - - . . . |
    C#6 - C#6 F#6 - E6 D6 - C#6 B5 - A5 | B5 - B5 E6 - D6 C#6 - B5 A5 - G#5 |
    F#5 - A5 D6 - F#6 F6 - D6 B5 - A5 | G#5 - B5 E6 - - . . . . . .`,
};

/** A rope slaps the ground, with nobody in it. */
const SKIPPING: Lines = { rope: 'x..x?.x?x..x?..', bass: '1.1.', comb: '.53.53.53.53' };

/** The Red Playground between its battles: a music box, at an hour that never strikes. */
export const FIVE_TO_SIX: Track = {
  id: 'five-to-six',
  title: 'Five to Six',
  where: 'The Red Playground’s map',
  bpm: 80,
  key: 'A major',
  room: PLAYGROUND.room,
  level: 1,
  parts: {
    box: { instrument: 'musicBox', level: -2, pan: 0.3, reverb: 0.8 },
    comb: { instrument: 'musicBox', level: -13, pan: -0.6, from: 'C4', reverb: 0.7 },
    whistle: { instrument: 'organFlute', level: -6, pan: -0.4, reverb: 0.9 },
    toy: { instrument: 'toyPiano', level: -7, pan: 0.65, retune: -0.25, reverb: 0.7 },
    children: { instrument: 'choirOo', level: -10, from: 'A3', reverb: 1 },
    bass: { instrument: 'fmBass', level: -9, from: 'A1', reverb: 0.1 },
    rope: { instrument: 'rim', level: -19, pan: -0.5, reverb: 0.9 },
    clock: { instrument: 'bell', level: -7, pan: -0.3, reverb: 1 },
  },
  sections: {
    winding: {
      chords: 'A | Dm6',
      lines: { ...SKIPPING, box: 'E6 - C#6 . . . E6 - C#6 . . . | F6 - D6 . . . B5 - - . . .' },
    },
    rhyme: { chords: RHYME.chords, lines: { ...SKIPPING, box: RHYME.tune } },
    swings: {
      chords: 'Fmaj7 | A | Fmaj7 | A | Dm | Bb | Bm7b5 | E',
      lines: {
        whistle: `A4 - - C5 - - E5 - - - - F5 | E5 - - C#5 - - - - - . . . |
          A4 - - C5 - - E5 - - A5 - G5 | E5 - - - - - - - - . . . |
          F5 - - - - E5 D5 - - A4 - D5 | F5 - - - - G5 F5 - - D5 - Bb4 |
          A4 - - B4 - - D5 - - F5 - - | E5 - - - - - G#4 - - . . .`,
        box: '. | . . [E6 - C#6] [E6 - C#6] | . | . . [A6 - E6] [C#6 - A5] | . | . | . | . . . [B5 D6 E6]',
        children: 'c',
        comb: "158 3'85 158 3'85",
        bass: '1-5,.',
      },
    },
    /** Somebody joins in, and is always a little behind. */
    tagalong: {
      chords: RHYME.chords,
      lines: {
        ...SKIPPING,
        whistle: lowered(RHYME.tune),
        toy: `. . [A5 - -] [D6 - A5] | . . [B5 - G#5] [B5 - G#5] | . . [A5 - -] [D6 - A5] |
          . . . [F6 - D6] | . A5 . F#5 | . G#5 . E5 | . A5 . F5 | . . [E6 - C#6] [E6 - C6]`,
        children: 'cc',
      },
    },
    unfetched: {
      chords: 'Am Dm | Am E | Am F | Bb Eb | Cm Ab | Fm Db | Dm Bm7b5 | E',
      lines: {
        box: `A5 - - E6 - - F6 - D6 E6 - - | E6 - C6 E6 - C6 D6 - C6 B5 - . |
          A5 - - E6 - - F6 - C6 A5 - - | D6 - Bb5 F6 - D6 Eb6 - - . . . |
          C6 - - G6 - - Ab6 - F6 Eb6 - - | F6 - C6 F6 - C6 Db6 - C6 Ab5 - . |
          A5 - D6 F6 - E6 D6 - B5 A5 - F5 | G#5 - - - - - . . . . . .`,
        whistle: 'C5 A4 | C5 G#4 | A4 C5 | Bb4 G4 | G4 C5 | Ab4 - | A4 B4 | B4 .',
        children: 'cc',
        bass: '11',
        rope: 'x?...',
      },
    },
    /** The spring runs down, and the clock strikes five. */
    stopped: {
      chords: 'A | Dm/A | A | Dm6/A',
      lines: {
        box: 'A5 E6 F#6 D6 E6 C#6 A5 E6 F#6 D6 E6 C#6 | A5 E6 F6 D6 E6 D6 A5 F5 | A5 E6 F#6 D6 E6 . | A5 F6 .',
        clock: '. | . A4 | A4 A4 | A4 A4',
        bass: '0',
      },
    },
  },
  forms: {
    main: { intro: ['winding'], loop: ['rhyme', 'swings', 'tagalong', 'unfetched', 'stopped'] },
  },
  crossing: { children: 'cc', bass: '11' },
};
