import type { Lines, Track } from '../../../../engine/audio/music/track';
import { RHYME } from './five-to-six';
import { CRASH, phrase, RHYTHM_SECTION, RISE } from './neon-band';
import { PLAYGROUND } from './places';
import { lowered } from './scoring';

/** Long, short, long, short, with a clapping game over it. */
const SKIP: Lines = {
  bass: '1-11-81-15,-1',
  arp: '..5..8..5..3',
  stabs: '.c*.c*',
  kick: 'x....xx.....',
  snare: phrase('.x.x', '...x..x.xxx!x!'),
  clap: '...x.x...x..',
  hat: 'x.x?x.x?x.x?x.x?',
  openHat: '.x.x',
};

/** The rope at its fastest. */
const PEPPER: Lines = {
  ...SKIP,
  bass: '1-81-81-8185',
  arp: '158 158 358 853',
  kick: 'xxxx',
  hat: 'xx?x?xx?x?xx?x?xx?x?',
  crash: CRASH,
};

const TAUNT = `E5 - E5 B5 - B5 C6 - A5 B5 - . | B5 - G5 B5 - G5 A5 - F#5 G5 - E5 |
  E5 - E5 C6 - C6 D6 - B5 C6 - . | B5 - F#5 B5 - F#5 A5 G5 F#5 D#5 - . |
  E5 - E5 B5 - B5 C6 - A5 B5 - . | D6 - B5 D6 - B5 D6 - Bb5 F6 - . | E6 - C6 A5 - C6 F6 - C6 A5 - F5`;
const RETORT = `${TAUNT} | B5 A5 G5 F#5 - D#5 E5 - . . . .`;

const CAUGHT = `E5 - - - - - B5 - - - - - | C6 - - - - A5 B5 - - G5 - E5 | A5 - - C6 - - E6 - - D6 - C6 |
  B5 - - F#5 - - B5 - F#5 B5 - . | E5 - - - - - B5 - - - - - | D6 - - - - B5 G5 - B5 D6 - E6 |
  F6 - - C6 - - A5 - C6 F6 - E6 | D#6 - - B5 - - F#5 - - . . .`;

/** The Red Playground's theme: a skipping game that nobody is allowed to leave. */
export const OUT_GOES_YOU: Track = {
  id: 'out-goes-you',
  title: 'Out Goes You',
  where: 'A battle in the Red Playground',
  bpm: 138,
  key: 'E minor',
  room: PLAYGROUND.room,
  level: -3,
  parts: {
    ...RHYTHM_SECTION,
    box: { instrument: 'musicBox', level: -3, pan: 0.35, reverb: 0.6 },
    toy: { instrument: 'toyPiano', level: -1, pan: 0.35, retune: -0.15, reverb: 0.5 },
    lead: { instrument: 'sawLead', level: -4, reverb: 0.7 },
    whistle: { instrument: 'organFlute', level: -7, pan: -0.5, reverb: 0.8 },
    children: { instrument: 'choir', level: -7, pan: -0.3, reverb: 0.9 },
    bass: { ...RHYTHM_SECTION.bass, from: 'A1' },
    pad: { ...RHYTHM_SECTION.pad, level: -8 },
  },
  sections: {
    ready: {
      chords: 'Em | B7',
      lines: {
        box: 'B5 - - G5 - - B5 - - G5 - - | B5 - G5 C6 - B5 F#5 - - . . .',
        bass: '1...',
        kick: 'x...|x.xx',
        snare: '.|...[xxx]',
        crash: 'x|.',
      },
    },
    taunt: {
      chords: 'Em | Em | C | B7 | Em | G Bb | Am F | B',
      lines: {
        ...SKIP,
        toy: `${TAUNT} | F#5 - B5 D#6 - F#6 B5 . . . . .`,
        whistle:
          'G4 . G4 . | G4 . B4 . | G4 . G4 . | F#4 . A4 . | G4 . G4 . | B4 . Bb4 . | A4 . A4 . | F#4 . . .',
        crash: CRASH,
      },
    },
    retort: {
      chords: 'Em | Em | C | B7 | Em | G Bb | Am F | B7 Em',
      lines: {
        ...SKIP,
        lead: lowered(RETORT),
        toy: RETORT,
        children: '. | B4 G4 . . | . | B4 F#4 . . | . | D5 B4 D5 Bb4 | . | . . . [B4 - G4]',
        pad: 'cc',
      },
    },
    chase: {
      chords: 'Am | D | G | C | F | B7 | Em | B7',
      lines: {
        ...PEPPER,
        lead: `C6 - - - - B5 A5 - - E5 - A5 | F#5 - - - - G5 A5 - - D5 - . |
          B5 - - - - A5 G5 - - D5 - G5 | E5 - - - - F#5 G5 - - C5 - . |
          A5 - - - - G5 F5 - - C6 - A5 | B5 - - A5 - - F#5 - - D#5 - F#5 |
          G5 - E5 B5 - G5 E6 - - D6 - C6 | B5 - - - - - . . . . . .`,
        box: `. | . . [D6 - A5] [F#6 - D6] | . | . . [C6 - G5] [E6 - C6] | . | . | . |
          . . [B6 A6 F#6] [D#6 B5 A5]`,
        whistle:
          'E4 - A4 C5 | A4 - F#4 - | D4 - G4 B4 | G4 - E4 - | F4 - A4 C5 | B4 - A4 - | G4 - B4 - | A4 - F#4 -',
        pad: 'c',
      },
    },
    /** Everybody is being good. */
    angels: {
      chords: RHYME.chords,
      transpose: -5,
      lines: {
        box: RHYME.tune,
        pad: 'cc',
        bass: '1*.1*.',
        arp: '.5.8',
        kick: 'x...',
        hat: '.x?.x?',
      },
    },
    /** Counting out: each time round there is one fewer, and a semitone less room. */
    dip: {
      chords: 'Em | Em | F | F | F#m | Gm | G#dim7 Adim7 | B',
      lines: {
        toy: `B5 G5 B5 G5 B5 G5 | C6 B5 A5 G5 E5 . | C6 A5 C6 A5 | F6 . . . |
          C#6 A5 F#6 | D6 G6 | G#6 A6 | B6 . . .`,
        children: '. | . . . E4 | . | . F4 . . | . | . | B4 C5 | B4 . . .',
        bass: '111111|11111.|1111|1...|111|11|11|1...',
        kick: 'xxxxxx|xxxxx.|xxxx|x...|xxx|xx|xx|x...',
        clap: '.x.x',
        snare: '.|...x|.|.x..|.x.x|.x.x|x?x?x?x?x?x?xxxxxx|x!...',
        tom: phrase('.', '..[E3E3B2][B2G2E2]'),
        hat: SKIP.hat,
        pad: 'c|-|c|-|c|c|cc|c...',
        riser: RISE,
      },
    },
    caught: {
      chords: 'Em | C | Am | B | Em | G | F | B',
      lines: {
        ...PEPPER,
        lead: CAUGHT,
        children: 'G4 B4 | C5 G4 | A4 C5 | B4 F#4 | G4 B4 | D5 B4 | C5 A4 | B4 .',
        box: `E6 B6 G6 E6 B6 G6 E6 B6 G6 E6 G6 B6 | E6 C6 G6 E6 C6 G6 E6 C6 G6 E6 G6 C6 |
          E6 C6 A6 E6 C6 A6 E6 C6 A6 E6 A6 C6 | D#6 B5 F#6 D#6 B5 F#6 D#6 B5 F#6 B6 . . |
          E6 B6 G6 E6 B6 G6 E6 B6 G6 E6 G6 B6 | D6 B5 G6 D6 B5 G6 D6 B5 G6 D6 G6 B6 |
          F6 C6 A6 F6 C6 A6 F6 C6 A6 F6 A6 C6 | D#6 B5 F#6 D#6 B5 F#6 B6 . . . . .`,
        pad: 'c',
      },
    },
    /** The taunt is left to the bass, and trips over it. */
    grazedKnees: {
      chords: 'Em | Em | C | B7 | Em | Bb | F | B7',
      lines: {
        ...SKIP,
        bass: `E2 - E2 B2 - B2 C3 - A2 B2 - . | B2 - G2 B2 - G2 A2 - F#2 G2 - E2 |
          C2 - C2 G2 - G2 A2 - F#2 G2 - . | B1 - B1 F#2 - B1 A2 G2 F#2 D#2 - . |
          E2 - E2 B2 - B2 C3 - A2 B2 - . | Bb1 - Bb1 F2 - F2 G2 - Eb2 F2 - . |
          F2 - F2 C3 - C3 A2 - F2 C2 - . | B1 - B1 D#2 - F#2 B2 . . B1 . .`,
        whistle: `. . . [B5 - G5] | B5 G5 . . | . . . [G5 - E5] | F#5 D#5 . . |
          . . . [B5 - G5] | Bb5 F5 . [D5 - F5] | A5 F5 C5 A4 | B4 D#5 F#5 A5`,
        pad: 'c',
      },
    },
    won: {
      chords: 'C D | E',
      lines: {
        lead: 'E5 - G5 C6 - - F#5 - A5 D6 - - | E6 - - .',
        box: '. | [E5 G#5 B5] [E6 G#6 B6] . .',
        pad: 'cc|c--.',
        bass: '11|1--.',
        kick: 'xx|x',
        crash: '.|x',
      },
    },
    lost: {
      chords: 'F B | Em',
      lines: {
        box: 'C6 - A5 C6 - A5 B5 - - F#5 - - | . E5 . .',
        children: '. | B4 G4 - .',
        pad: 'cc|c--.',
        bass: '11|1--.',
      },
    },
  },
  forms: {
    main: {
      intro: ['ready'],
      loop: ['taunt', 'retort', 'chase', 'angels', 'dip', 'caught', 'grazedKnees'],
    },
    climax: { loop: ['caught', 'grazedKnees', 'retort', 'dip', 'chase', 'angels', 'taunt'] },
    won: { intro: ['won'] },
    lost: { intro: ['lost'] },
  },
  crossing: { pad: 'cc', bass: '1111', kick: 'xxxx' },
};
