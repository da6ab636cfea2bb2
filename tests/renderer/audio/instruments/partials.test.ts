// docs/instruments.md says where each figure comes from.
import { describe, expect, it } from 'vitest';
import { INSTRUMENTS } from '../../../../renderer/engine/audio/instruments/instruments';
import { centsOff, inharmonicLevel, partialLevel } from '../../../../tools/music/analysis/partials';
import { bandLevel, bandOf } from '../../../../tools/music/analysis/spectrum';
import { listen } from './listen';

const [C3, C4, C5] = [48, 60, 72];
const BESSEL_ZEROS = [2.404, 3.832, 5.135, 5.52, 6.379];
const MEMBRANE = BESSEL_ZEROS.map((zero) => zero / BESSEL_ZEROS[0]);
/** A bar's modes go as the squares of these roots of its equation of motion. */
const barModes = (roots) => roots.map((root) => (root / roots[0]) ** 2);
const FREE_BAR = barModes([4.73, 7.8532, 10.9956]);
const CLAMPED_BAR = barModes([1.8751, 4.6941, 7.8548]);
const HARMONIC = [1, 2, 3, 4, 5];

/** Instrument, note, the seconds listened to, its partials' ratios, and a drum's own pitch. */
const RATIOS = [
  ['bones', C4, [0, 0.15], [1, 3]],
  ['musicBox', C4, [0, 0.2], CLAMPED_BAR],
  ['toyPiano', C4, [0, 0.2], CLAMPED_BAR],
  ['struckMetal', C4, [0, 0.5], [...FREE_BAR, 8.933]],
  ['bell', C4, [0, 1], [0.5, 1, 2 ** (3 / 12), 1.5, 2, 3]],
  ['anvil', C4, [0, 0.2], [1, 1.43, 2.31, 2.87], 1040],
  ['fmBell', C4, [0, 0.4], [1, 2.5, 4.5, 6, 8]],
  ['taiko', C4, [0.25, 1.1], MEMBRANE, 64],
  ['shime', C4, [0.04, 0.2], MEMBRANE, 410],
  ['frameDrum', C4, [0.15, 0.8], MEMBRANE, 88],
  ['kitSnare', C4, [0.05, 0.3], MEMBRANE.slice(0, 3), 190],
  ['kitKick', C4, [0.08, 0.4], MEMBRANE.slice(0, 2), 55],
  ['tom', C3, [0.15, 0.6], MEMBRANE],
  ['rim', C4, [0, 0.08], [1, 1.52, 2.27], 880],
  ['kick', C4, [0.15, 0.4], [1], 50],
  ['snare', C4, [0.06, 0.25], [1, 1.78], 185],
  ['organ', C4, [0.2, 0.7], [1, 2, 3, 4, 6, 8, 12]],
  ['organFlute', C4, [0.2, 0.7], [1, 3, 5]],
  ['powerChord', C3, [0.1, 0.6], [1, 1.5, 2, 3]],
  ...[
    'sawLead',
    'sawPad',
    'sawPluck',
    'fmBass',
    'organReed',
    'koto',
    'shamisen',
    'slapBass',
    'guitar',
    'strings',
    'stringsShort',
    'drone',
    'choir',
    'choirOo',
    'brass',
  ].map((instrument) => [instrument, 55, [0.1, 0.7], HARMONIC]),
  ['shakuhachi', C4, [0.2, 1], HARMONIC],
];

/** Those with too many modes to count, and the band, in hertz, that has most of their power. */
const BANDS = [
  ['clap', 700, 3000],
  ['frameSlap', 200, 1200],
  ['hat', 5000, 14_000],
  ['openHat', 5000, 14_000],
  ['ride', 2500, 12_000],
  ['crash', 2000, 12_000],
  ['gong', 50, 1000],
  ['riser', 400, 4000],
];

it('has a test of the partials of every instrument', () => {
  const tested = [...RATIOS, ...BANDS].map(([instrument]) => instrument);
  expect(tested.sort()).toEqual(Object.keys(INSTRUMENTS).sort());
});

it.each(RATIOS)('%s has its partials in their places', (instrument, pitch, span, ratios, own?) => {
  const note = listen(instrument, pitch, span[1], { isAccented: true });
  const spectrum = note.between(...span);
  // A drum's pitch varies a little from stroke to stroke, so its ratios are to the one it has.
  const shift = own ? centsOff(spectrum, own) : 0;
  expect(Math.abs(shift)).toBeLessThan(35);
  const hertz = (own ?? note.hertz) * 2 ** (shift / 1200);
  for (const ratio of ratios)
    expect(Math.abs(centsOff(spectrum, hertz * ratio)), `ratio ${ratio}`).toBeLessThan(15);
});

it.each(BANDS)('%s is mostly between %d and %d Hz', (instrument, low, high) => {
  expect(bandLevel(listen(instrument, C4, 0.6).between(0, 0.3), low, high)).toBeGreaterThan(-2);
});

it.each(['sawLead', 'sawPad', 'sawPluck', 'fmBass', 'guitar', 'organReed', 'brass', 'koto'])(
  '%s does not alias on its highest note',
  (instrument) => {
    const note = listen(instrument, INSTRUMENTS[instrument].range[1], 0.8, { isAccented: true });
    expect(inharmonicLevel(note.between(0.1, 0.6), note.hertz)).toBeLessThan(-45);
  },
);

describe('timbre', () => {
  const levelsOf = (instrument, pitch, span = [0.2, 1]) => {
    const note = listen(instrument, pitch, span[1]);
    const spectrum = note.between(...span);
    return (harmonic) => partialLevel(spectrum, note.hertz * harmonic);
  };

  it('gives a stopped pipe weak even harmonics, and an open flute both kinds', () => {
    const [stopped, open] = [levelsOf('organFlute', C4), levelsOf('shakuhachi', C4)];
    expect(stopped(3) - stopped(2)).toBeGreaterThan(15);
    expect(stopped(5) - stopped(4)).toBeGreaterThan(10);
    expect(Math.abs(open(3) - open(2))).toBeLessThan(6);
  });

  it('leaves out the harmonic that has a node where the string is plucked', () => {
    const level = levelsOf('koto', C3, [0, 0.5]);
    expect(Math.min(level(8), level(9), level(10))).toBeLessThan(Math.min(level(5), level(13)) - 8);
  });

  it('gives violins a hill near 2.5 kHz, where a sawtooth would go on falling', () => {
    const { between, hertz } = listen('strings', 67, 2);
    const levelFrom = (low) =>
      bandLevel(between(0.3, 1.8), (low - 0.5) * hertz, (low + 1.5) * hertz);
    // From its 4th and 5th harmonics to its 6th and 7th, a sawtooth falls by 3.3 dB.
    expect(levelFrom(6) - levelFrom(4)).toBeGreaterThan(-1.5);
  });

  it.each([
    ['choir', [730, 1090, 2440], 1700],
    ['choirOo', [300, 870, 2240], 1600],
  ])("%s has a man's formants", (instrument, formants, valley) => {
    const spectrum = listen(instrument, 43, 2).between(0.3, 1.8);
    const around = (hertz) => bandLevel(spectrum, hertz - 100, hertz + 100);
    expect(around(formants[0])).toBeGreaterThan(-5);
    for (const hertz of formants) {
      expect(around(hertz)).toBeGreaterThan(around(valley));
      expect(around(hertz)).toBeGreaterThan(around(hertz + 220));
    }
  });

  it("keeps up a shamisen's 6th to 20th harmonics after a koto's have faded", () => {
    const [shamisen, koto] = ['shamisen', 'koto'].map((instrument) => {
      const { between, hertz } = listen(instrument, C4, 0.8);
      return bandLevel(between(0.2, 0.5), 5.5 * hertz, 20.5 * hertz);
    });
    expect(shamisen - koto).toBeGreaterThan(4);
  });

  it.each([
    ['brass', { isOrnamented: true }],
    ['riser', {}],
  ])('%s brightens as it swells', (instrument, manner) => {
    const { between } = listen(instrument, C4, 2, manner);
    const [early, late] = [bandOf(between(0.1, 0.6)), bandOf(between(1.3, 1.8))];
    expect(late.power / early.power).toBeGreaterThan(4);
    expect(late.hertz / early.hertz).toBeGreaterThan(1.4);
  });

  it.each(['koto', 'shamisen', 'shakuhachi', 'guitar'])(
    '%s bends up from about a tone below',
    (instrument) => {
      const { between, hertz } = listen(instrument, C5, 0.3, { isOrnamented: true });
      expect(Math.abs(centsOff(between(0, 0.05), hertz * 2 ** (-180 / 1200)))).toBeLessThan(40);
    },
  );
});
