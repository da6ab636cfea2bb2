import type { Lines, Track } from '../../../../engine/audio/music/track';
import { RHYTHM_SECTION } from './neon-band';
import { ESCAPEMENT, MOVEMENTS } from './nobody-came-movements';
import { NURSERY } from './places';
import { lowered, wavesOf } from './scoring';

const { kick, snare, clap, openHat, crash, bass } = RHYTHM_SECTION;

/** Between waves she only ticks over. */
const TICKING: Lines = { bass: '0-.', bellows: '.c*c*', pawl: 'x?..|.x?.' };

const WALTZ = {
  chords: 'Gm | Gm | Cm | Gm | Eb | Bb | A7 | D | Gm | Gm | Cm | Ab | Gm/D | D7 | Gm | Gm',
  tune: `G5 - D6 | Eb6 C6 D6 | Eb6 - C6 | D6 Bb5 . | Bb5 - G5 | Bb5 - F5 | E5 G5 C#6 | D6 - . |
    G5 - D6 | Eb6 C6 D6 | G6 - Eb6 | C6 Ab5 . | Bb5 D6 Bb5 | A5 C6 F#5 | G5 - - | . D6 Bb5`,
};

/** The Minder's theme: a clockwork waltz, wound too tight, on a toy piano that has gone flat. */
export const NOBODY_CAME: Track = {
  id: 'nobody-came',
  title: 'Nobody Came',
  where: 'The Minder',
  bpm: 150,
  beatsPerBar: 3,
  key: 'G minor',
  room: NURSERY.room,
  level: -2,
  parts: {
    toy: { instrument: 'toyPiano', level: -1, pan: -0.35, retune: -0.15, reverb: 0.6 },
    box: { instrument: 'musicBox', level: -4, pan: 0.5, from: 'G4', reverb: 0.8 },
    calliope: { instrument: 'organ', level: -4, reverb: 0.7 },
    nanny: { instrument: 'organReed', level: -6, pan: 0.3, reverb: 0.7 },
    children: { instrument: 'choirOo', level: -6, reverb: 1 },
    bellows: { instrument: 'organFlute', level: -6, pan: -0.55, from: 'G3', reverb: 0.6 },
    cogs: { instrument: 'bones', level: -13, pan: 0.7, from: 'G4', layer: 1 },
    pawl: { instrument: 'rim', level: -14, pan: 0.5, reverb: 0.5 },
    escapement: { instrument: 'hat', level: -12, pan: -0.3, reverb: 0.05 },
    clock: { instrument: 'bell', level: -7, pan: -0.3, reverb: 1 },
    bass: { ...bass, level: -6 },
    kick,
    snare,
    clap,
    openHat,
    crash,
  },
  sections: {
    waltz: { chords: WALTZ.chords, lines: { ...TICKING, toy: WALTZ.tune } },
    /** She calls them in, on the two notes that everyone is called in on. */
    callingIn: {
      chords: 'Bb | Bb | F/A | F | Gm | Gm | D/F# | D | Eb | Eb | Bb/D | Gm | Cm | A7 | D | D7',
      lines: {
        ...TICKING,
        nanny: `F4 - - | D4 - . | C5 - - | A4 - . | D5 - - | Bb4 A4 G4 | A4 - F#4 | D4 - . |
          Bb4 - - | G4 - Eb5 | D5 - F4 | Bb4 - D5 | C5 Eb5 C5 | C#5 A4 G4 | F#4 - A4 | D5 - .`,
        box: `. | . F6 D6 | . | . C6 A5 | . | . | . | . A5 F#5 |
          . | . Bb5 G5 | . | . | . | . | . D6 A5 | . C6 F#5`,
      },
    },
    countIn: {
      chords: 'D | D7',
      lines: {
        bass: '111',
        bellows: 'c*c*c*',
        escapement: ESCAPEMENT,
        kick: 'xxx',
        snare: '.|.x[xx]',
      },
    },
    /** Backs straight, and elbows in. */
    manners: {
      chords: 'Cm | G | Cm | Fm | Bb | Eb | Ab | G | Cm | Gm | Ab | Eb | Cm | A7 | D | D',
      lines: {
        ...TICKING,
        toy: `C5 . G5 . Ab5 F5 | G5 . D5 . B4 . | C5 D5 Eb5 F5 G5 . | Ab5 . F5 . C5 . |
          Bb4 . F5 . G5 Eb5 | G5 . Eb5 . Bb4 . | C5 Eb5 Ab5 G5 F5 Eb5 | D5 . G5 . . . |
          Eb6 . C6 . G5 . | D6 . Bb5 . G5 . | C6 Bb5 Ab5 G5 Ab5 C6 | Bb5 . G5 . Eb5 . |
          Eb5 G5 C6 . Eb6 . | E5 G5 A5 . C#6 . | D6 C#6 D6 A5 F#5 A5 | D5 . .`,
        nanny: `Eb4 | D4 | Eb4 - G4 | F4 - Ab4 | F4 - D4 | Eb4 - G4 | Ab4 - C5 | B4 - . |
          G4 | Bb4 | Ab4 | G4 | G4 - Eb4 | E4 - G4 | F#4 | A4 . .`,
      },
    },
    allTogether: {
      chords: WALTZ.chords,
      lines: { ...TICKING, calliope: lowered(WALTZ.tune), box: ". . 5 8 3' 8" },
    },
    /** The clock strikes five, and they listen for the gate. */
    lightsOut: {
      chords: 'Gm | Gm | Eb | Eb | Cm | Cm | D | D | Gm | Gm/F | Eb | Bb/D | Ab | Ab | D | D',
      lines: {
        children: `G4 | D5 | Eb5 - C5 | Bb4 - . | C5 | G4 - Eb4 | F#4 | A4 - . |
          G4 | D5 | Eb5 - G4 | Bb4 - . | C5 | Eb5 - C5 | A4 | F#4 - .`,
        box: "1 5 8 3' 8 5",
        bass: '0',
        clock: 'G4|.|G4|.|G4|.|.|.|G4|.|G4|.|.|.|.|.',
      },
    },
    ...MOVEMENTS,
    /** At last, the sixth stroke. */
    won: {
      chords: 'Cm | D | G | G | G',
      lines: {
        calliope: 'G4 C5 Eb5 | F#5 - A5 | G5 | - | .',
        children: '. | . | D5 | B4 | .',
        box: '. | . | G5 B5 D6 G6 . . | . D6 B5 | .',
        bellows: 'c|c|c|-|.',
        bass: '1|1|1|-|.',
        clock: '.|.|G5|.|.',
        crash: '.|.|x|.|.',
      },
    },
    lost: {
      chords: 'Ab | D | Gm | Gm',
      lines: {
        toy: 'Eb6 C6 Ab5 | F#5 D5 | . G4 . | .',
        children: '. | . | Bb4 | G4',
        bass: '1|1|1|.',
      },
    },
  },
  forms: {
    main: { loop: ['waltz', 'callingIn', 'manners', 'allTogether', 'lightsOut'] },
    ...wavesOf('minder', 'catch', 'hopscotch', 'roundabout'),
    second: { loop: ['manners', 'allTogether', 'lightsOut', 'waltz', 'callingIn'] },
    ...wavesOf('minder', 'statues', 'tea', 'swing'),
    third: { loop: ['lightsOut', 'waltz', 'callingIn', 'manners', 'allTogether'] },
    ...wavesOf('minder', 'mobile', 'tuck', 'lullaby', 'hide'),
    won: { intro: ['won'] },
    lost: { intro: ['lost'] },
  },
  crossing: { bellows: 'cc', bass: '11' },
};
