// What the Seam is sewn from: four bars of each Realm's own music, all brought into E minor.

import type { Lines, Part, Section } from '../../../../engine/audio/music/track';

/** Each Realm's soloist. */
export const GUESTS = {
  shakuhachi: { instrument: 'shakuhachi', level: -4, pan: 0.3, reverb: 0.9 },
  viol: { instrument: 'drone', level: -4, pan: -0.3, reverb: 0.8 },
  brass: { instrument: 'brass', level: -4, pan: 0.2, reverb: 0.8 },
} satisfies Record<string, Part>;

const SCRAPS = {
  /** From "Petals on Slate". */
  storm: {
    chords: 'Em | Em | F | Em',
    lines: {
      shakuhachi: `E5~ - - B5 - - - C6 | B5 - - - - - . . | A5 - - C6 - B5 A5 F5 | E5 - - - - - . .`,
    },
  },
  /** From "Nine Years of Noon". */
  duel: {
    chords: 'Em | G | C | Bsus4 B',
    lines: {
      viol: 'E4 - B4 - - C5 A4 - | B4 - - - . . G4 A4 | G4 - - E4 G4 - A4 G4 | F#4 - - - - - . .',
    },
  },
  /** From "Salt and Sunrise". */
  journey: {
    chords: 'G | D | Em | C',
    lines: {
      brass:
        '. D4 G4 A4 B4 - A4 G4 | A4 - - D4 - - . . | . E4 G4 A4 B4 - D5 B4 | C5 - B4 G4 - - . .',
    },
  },
} satisfies Record<string, Section>;

/** A Realm's scrap, over a track's own accompaniment, and so many semitones above E minor. */
export function scrapOf(realm: keyof typeof SCRAPS, backing: Lines, transpose = 0): Section {
  const { chords, lines } = SCRAPS[realm];
  return { chords, lines: { ...backing, ...lines }, transpose };
}
