import type { Track } from '../../../../engine/audio/music/track';
import { RHYTHM_SECTION } from './neon-band';
import { ORGAN_LOFT } from './places';
import { wavesOf } from './scoring';
import { MOVEMENTS } from './voluntary-movements';

const { kick, snare, clap, openHat, crash, bass } = RHYTHM_SECTION;

/** The Organist's theme. Each of his waves is a form, which keeps to the battle's own time. */
export const VOLUNTARY: Track = {
  id: 'voluntary',
  title: 'Voluntary for an Empty House',
  where: 'The Organist',
  bpm: 120,
  key: 'D minor',
  room: ORGAN_LOFT.room,
  level: -2,
  parts: {
    great: { instrument: 'organ', level: -3, reverb: 0.8 },
    reed: { instrument: 'organReed', level: -6, pan: -0.5, reverb: 0.8 },
    flute: { instrument: 'organFlute', level: -7, pan: 0.5, from: 'A3', reverb: 0.9 },
    chords: { instrument: 'organFlute', level: -8, pan: -0.2, from: 'F3', reverb: 1 },
    pedal: { instrument: 'organReed', level: -9, from: 'G1', reverb: 0.4 },
    choir: { instrument: 'choir', level: -6, reverb: 1 },
    toll: { instrument: 'bell', level: -7, pan: 0.4, reverb: 1 },
    sparkle: { instrument: 'bones', level: -13, pan: 0.65, from: 'A4', layer: 1 },
    action: { instrument: 'hat', level: -12, pan: -0.3, reverb: 0.05 },
    bass: { ...bass, level: -7 },
    kick,
    snare,
    clap,
    openHat,
    crash,
  },
  sections: {
    prelude: {
      chords: 'Dm Gm/D | Dm | Bb F/A | Gm A | Dm Gm/D | F/C Bb | Gm/Bb A | Dm',
      lines: {
        great: `D5 - A5 - - Bb5 G5 - | A5 - - - . F5 G5 A5 | Bb5 - F5 - A5 - C5 - | D5 - G5 F5 E5 - . . |
          D5 - A5 - - Bb5 G5 - | A5 - C6 - D6 - F5 - | G5 - Bb5 - A5 - C#5 E5 | D5 - - - - - . .`,
        flute:
          'F4 - D4 - | F4 E4 D4 F4 | D4 - F4 - | Bb4 - A4 G4 | F4 - Bb4 - | A4 - Bb4 - | D5 - C#5 A4 | F4 - - .',
        chords: 'cc|c|cc|cc|cc|cc|cc|c--.',
        pedal: '00|0|00|00|00|00|00|0--.',
      },
    },
    trio: {
      chords: 'F | C/E | Dm | A | Bb | F/A | Gm | A',
      lines: {
        great: `C6 - A5 - - G5 F5 - | G5 - - - . E5 F5 G5 | A5 - F5 - - E5 D5 - | E5 - - - C#5 - . . |
          D5 - F5 - Bb5 - A5 G5 | A5 - C6 - F5 - - . | G5 - Bb5 - D6 - C6 Bb5 | A5 - - - E5 - . .`,
        flute:
          'A4 - F4 - | E4 - G4 - | F4 - A4 - | A4 - G4 - | F4 - D4 - | F4 - A4 - | Bb4 - G4 - | E4 G4 A4 .',
        chords: 'c|c|c|c|c|c|c|c--.',
        pedal: '0|0|0|0|0|0|0|0--.',
      },
    },
    countIn: {
      chords: 'A',
      lines: { pedal: '11', chords: 'cc', action: 'xxxxxxxx', snare: '..x[xx]', kick: 'xxxx' },
    },
    fugue: {
      chords: 'Dm | Dm A | Am | Am E | Dm | Gm C | F Bb | Em7b5 A',
      lines: {
        reed: `D4 - A4 - - Bb4 G4 - | A4 F4 D4 F4 E4 C#4 A3 B3 | C4 - - D4 E4 - F4 D4 | C4 E4 A4 - G#4 - E4 - |
          F4 - - G4 A4 - D4 - | G4 A4 Bb4 - - G4 E4 G4 | A4 - F4 A4 D5 - Bb4 - | G4 - E4 G4 A4 - . .`,
        great: `. | . | A4 - E5 - - F5 D5 - | E5 C5 A4 C5 B4 D5 E5 G#5 |
          A5 - F5 E5 D5 E5 F5 A5 | Bb5 - G5 F5 E5 G5 C6 Bb5 | A5 G5 A5 C6 Bb5 A5 F5 D5 | E5 G5 Bb5 - A5 E5 C#5 .`,
        pedal: '. | . | . | . | D2 - A2 - - Bb2 G2 - | G2 C2 | F2 Bb1 | E2 A1',
      },
    },
    episode: {
      chords: 'Dm | Gm | C | F | Bb | Em7b5 | A | A7',
      lines: {
        great: `D5 - A5 - - Bb5 G5 A5 | Bb5 - - - . A5 G5 F5 | C5 - G5 - - A5 F5 G5 | A5 - - - . G5 F5 E5 |
          Bb4 - F5 - - G5 E5 F5 | G5 - - - . F5 E5 D5 | C#5 E5 A5 G5 F5 E5 D5 F5 | E5 - G5 - C#5 - . .`,
        reed: `F4 - - - . G4 E4 F4 | G3 - D4 - - E4 C4 D4 | E4 - - - . F4 D4 E4 | F3 - C4 - - D4 Bb3 C4 |
          D4 - - - . Bb3 C4 D4 | E4 - Bb4 - - A4 G4 F4 | E4 - C#4 - A3 - - - | G4 - E4 - A4 - . .`,
        pedal: '1--.',
      },
    },
    requiem: {
      chords: 'Dm | A/C# | F/C | G/B | Gm/Bb | Dm/A | Eb | A',
      lines: {
        choir: `F4+A4 | E4+A4 | F4+A4 - - A4+C5 | G4+D5 | G4+D5 - - G4+Bb4 | F4+A4 | G4+Bb4 | E4+A4 - - .`,
        flute:
          'D6 - F6 E6 | E6 - A5 . | C6 - F6 E6 | D6 - B5 . | Bb5 - D6 G6 | F6 - E6 D6 | Eb6 - G5 Bb5 | A5 - C#6 .',
        pedal: '0',
        toll: 'D4|.|.|.',
      },
    },
    lament: {
      chords: 'Gm | Dm/F | Eb | Bb/D | Gm | Em7b5 | Asus4 | A',
      lines: {
        choir: 'G4+Bb4 | F4+A4 | G4+Bb4 | F4+Bb4 | G4+D5 | G4+Bb4 | A4+D5 | E4+A4 - - .',
        flute: `G5 - D6 - - Eb6 C6 - | D6 - - . | Eb6 - G6 Eb6 | F6 - D6 . |
          D6 - Bb5 G5 | Bb5 - - E6 | E6 - D6 - | C#6 - - .`,
        pedal: '0',
        toll: 'D4|.|.|.',
      },
    },
    ...MOVEMENTS,
    won: {
      chords: 'Gm/D | D | D',
      lines: {
        great: 'G5+Bb5+D6 - G5+Bb5+E6 - | F#5+A5+D6 | - . . .',
        reed: 'G4 | F#4 | - . . .',
        chords: 'c|c|-...',
        pedal: '0|0|-...',
        crash: '.|x|.',
      },
    },
    lost: {
      chords: 'C#dim7 | Dm',
      lines: { great: 'Bb5 G5 E5 C#5 | D5+F5+A5', chords: 'c', pedal: 'D2|-', toll: '.|D4' },
    },
  },
  forms: {
    main: { loop: ['prelude', 'trio', 'fugue', 'episode', 'requiem', 'lament'] },
    ...wavesOf('organist', 'scales', 'call', 'stave'),
    second: { loop: ['fugue', 'episode', 'prelude', 'trio', 'requiem', 'lament'] },
    ...wavesOf('organist', 'manuals', 'roll', 'swell'),
    third: { loop: ['requiem', 'lament', 'prelude', 'trio', 'fugue', 'episode'] },
    ...wavesOf('organist', 'vigil', 'knell', 'tutti', 'cadenza'),
    won: { intro: ['won'] },
    lost: { intro: ['lost'] },
  },
  crossing: { chords: 'cc', pedal: '11' },
};
