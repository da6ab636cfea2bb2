// docs/instruments.md says where each figure comes from.
import { describe, expect, it } from 'vitest';
import { energyOf } from '../../../../renderer/engine/audio/dsp/signal';
import { INSTRUMENTS } from '../../../../renderer/engine/audio/instruments/instruments';
import { hertzOf } from '../../../../renderer/engine/audio/instruments/render-note';
import { isolate, peakTime, t60Of, t60OfPair } from '../../../../tools/music/analysis/decay';
import { decibelsOf, excerpt } from '../../../../tools/music/analysis/spectrum';
import { listen } from './listen';

const [E1, E2, A2, C3, E3, G3, A3, C4, D4, E4] = [28, 40, 45, 48, 52, 55, 57, 60, 62, 64];
const [C5, D5, Eb5, E5, F5, C6, C7, C8] = [72, 74, 75, 76, 77, 84, 96, 108];

/**
 * Our own figures, which only catch a change: instrument, note, its T60 in seconds with any damping,
 * and a low and a high frequency that it has, in hertz.
 */
const DYING = [
  ['sawPluck', C4, 0.85, 262, 2093],
  ['fmBass', E2, 5, 82, 1236],
  ['fmBell', C5, 2.5, 523, 4186],
  ['kick', C4, 0.4, 50, 3500],
  ['snare', C4, 0.3, 185, 329],
  ['clap', C4, 0.32],
  ['bones', C4, 0.85, 262, 785],
  ['musicBox', C5, 2.7, 523, 3281],
  ['toyPiano', C5, 1.4, 523, 3281],
  ['struckMetal', C4, 4, 262, 1414],
  ['bell', C4, 6, 131, 523],
  ['anvil', C4, 0.8, 2402, 7696],
  ['koto', C4, 3.5, 262, 2093],
  ['shamisen', C4, 1.3, 262, 5232],
  ['slapBass', E2, 5.3, 82, 1236],
  // The drive holds up the level of a string that itself dies in 10 s.
  ['guitar', C4, 18, 262, 3140],
  ['powerChord', E2, 0.7, 82, 2000],
  ['stringsShort', C4, 0.42, 262, 2616],
  ['taiko', C4, 1.4, 64, 170],
  ['shime', C4, 0.3, 410, 1088],
  ['rim', C4, 0.22, 880, 3432],
  ['frameDrum', C4, 0.9, 88, 308],
  ['frameSlap', C4, 0.2, 280, 2400],
  ['kitKick', C4, 0.32, 55, 3200],
  ['kitSnare', C4, 0.32],
  ['tom', C3, 0.8, 131, 347],
  ['hat', C4, 0.13],
  ['openHat', C4, 0.85, 4000, 11_000],
  ['ride', C4, 2.2, 3000, 9000],
  ['crash', C4, 2.6, 3000, 9000],
  ['gong', C4, 6.5, 260, 5000],
];
const ringing = (instrument, pitch) => listen(instrument, pitch, INSTRUMENTS[instrument].rings);

/** Up to when it is damped, or else begins to be faded out. */
function freely(instrument, pitch, from = 0, take = 0) {
  const { rings, dampedAfter = Math.max(0.75 * rings, rings - 0.15) } = INSTRUMENTS[instrument];
  return excerpt(listen(instrument, pitch, rings, { take }).samples, from, dampedAfter);
}

const HELD = Object.keys(INSTRUMENTS).filter((id) => !INSTRUMENTS[id].rings);

it('has a test of the decay of every instrument', () => {
  const tested = [...DYING.map(([instrument]) => instrument), ...HELD];
  expect(tested.sort()).toEqual(Object.keys(INSTRUMENTS).sort());
});

it.each(DYING)('%s, on note %d, dies away in %d s', (instrument, pitch, t60, low?, high?) => {
  const { samples } = ringing(instrument, pitch);
  expect(Math.abs(t60Of(samples) / t60 - 1)).toBeLessThan(0.25);
  if (high) expect(t60Of(isolate(samples, high))).toBeLessThan(t60Of(isolate(samples, low)));
});

it.each([
  'sawPluck',
  'fmBell',
  'bones',
  'musicBox',
  'toyPiano',
  'struckMetal',
  'bell',
  'koto',
  'shamisen',
  'slapBass',
  'stringsShort',
  'tom',
])('%s dies sooner on a high note', (instrument) => {
  const [low, high] = INSTRUMENTS[instrument].range.map((pitch) =>
    t60Of(freely(instrument, pitch)),
  );
  expect(high).toBeLessThan(0.8 * low);
});

it.each(HELD)('%s sounds until it is released', (instrument) => {
  const { samples } = listen(instrument, C4, 4);
  const [early, late] = [0.5, 2.8].map((from) => energyOf(excerpt(samples, from, from + 1)));
  expect(decibelsOf(late / early)).toBeGreaterThan(-3);
  expect(INSTRUMENTS[instrument].release).toBeGreaterThan(0);
});

it("lets a tam-tam's highs bloom after its lows", () => {
  const { samples } = listen('gong', C4, 2.5);
  expect(peakTime(isolate(samples, 150, 1))).toBeLessThan(0.3);
  expect(peakTime(isolate(samples, 4000, 2))).toBeGreaterThan(0.6);
});

it('lets an open power chord ring far longer than a muted one', () => {
  expect(t60Of(listen('powerChord', E2, 2, { isAccented: true }).samples)).toBeGreaterThan(5);
});

describe('against published figures', () => {
  // Each gives the least and the most T60, in seconds, of a partial at so many hertz.
  const seconds = (least, most) => () => [least, most];
  const decibelsPerSecond = (least, most) => seconds(60 / most, 60 / least);
  const quality = (least, most) => (hertz) => [least, most].map((q) => (2.2 * q) / hertz);
  const lossFactor = (least, most) => quality(1 / most, 1 / least);

  /** For a source that gives one figure, and no spread. */
  const about = (t60) => seconds(0.85 * t60, 1.15 * t60);

  const ROSEWOOD = lossFactor(0.0036, 0.0054);
  const IRON = lossFactor(0.0002, 0.0006);
  const BELL_NOMINAL = quality(1000, 1400);
  const BELL_HUM = quality(3300, 4800);
  const BELL_PRIME = quality(2800, 3300);
  const KOTO_LOW_FUNDAMENTAL = decibelsPerSecond(10, 12);
  const KOTO_HIGH_PARTIAL = decibelsPerSecond(15, 68);
  const BANJO = seconds(0.7, 1.4);
  const PALM_MUTED = seconds(0.62, 1.02);
  const TSUZUMI_CENTRE = decibelsPerSecond(80, 597);
  const TSUZUMI_EDGE = decibelsPerSecond(96, 1140);
  const SNARE_HEAD = seconds(0.045, 0.244);
  const DRUM_HEAD = decibelsPerSecond(22, 70);
  const NAGADO = about((0.4 * 60) / -decibelsOf(0.3 ** 2));
  const RACK_TOM = seconds(0.8, 1.05);
  const ANY_TOM = seconds(0.6, 5.5);
  const CRASH = seconds(8, 15);
  const GONG = seconds(10, 20);
  const THIN_PLATE = (hertz) => about(4.5 * (hertz / 1000) ** -0.6)();

  function expectWithin(t60, [least, most]) {
    expect(t60).toBeGreaterThan(least);
    expect(t60).toBeLessThan(most);
  }

  /** Narrow enough to part a string's partials, but a drum would die before so narrow a filter did. */
  const qFor = (instrument) => ({ koto: 40, anvil: 40, taiko: 3, kitKick: 1.5 })[instrument] ?? 8;

  it.each([
    ['bones', C4, 262, ROSEWOOD],
    ['bones', C5, 523, ROSEWOOD],
    ['bones', C6, 1047, ROSEWOOD],
    ['bones', C6, 3140, ROSEWOOD],
    ['bones', C8, 4186, ROSEWOOD],
    ['musicBox', C5, 3281, IRON],
    ['anvil', C4, 1040, IRON],
    ['anvil', C4, 4919, IRON],
    ['koto', Eb5, 3111, KOTO_HIGH_PARTIAL],
    ['shamisen', D4, 294, BANJO],
    ['shamisen', D4, 881, BANJO],
    ['shamisen', D5, 587, BANJO],
    ['powerChord', A2, 110, PALM_MUTED],
    ['powerChord', A3, 220, PALM_MUTED],
    ['taiko', C4, 64, NAGADO],
    ['shime', C4, 410, TSUZUMI_CENTRE],
    ['shime', C4, 1088, TSUZUMI_CENTRE],
    ['frameDrum', C4, 88, DRUM_HEAD],
    ['frameDrum', C4, 140, DRUM_HEAD],
    ['frameSlap', C4, 280, TSUZUMI_EDGE],
    ['frameSlap', C4, 850, TSUZUMI_EDGE],
    ['kitKick', C4, 55, about(0.3)],
    ['kitSnare', C4, 190, SNARE_HEAD],
    ['kitSnare', C4, 303, SNARE_HEAD],
    ['rim', C4, 880, about(60 / 250)],
    ['rim', C4, 1338, about(60 / 300)],
    ['tom', G3, 196, RACK_TOM],
    ['tom', E2, 82, ANY_TOM],
    ['tom', E4, 330, ANY_TOM],
  ])('%s, on note %d, dies at %d Hz as a real one does', (instrument, pitch, hertz, published) => {
    const partial = isolate(freely(instrument, pitch), hertz, qFor(instrument));
    expectWithin(t60Of(partial), published(hertz));
  });

  it.each([
    ['struckMetal', C3, 131, IRON],
    ['struckMetal', C4, 262, IRON],
    ['struckMetal', C4, 721, IRON],
    ['struckMetal', C7, 2093, IRON],
    ['musicBox', C4, 262, IRON],
    ['musicBox', C5, 523, IRON],
    ['musicBox', C8, 4186, IRON],
    ...[E4, C5, F5].flatMap((pitch) => [
      ['bell', pitch, Math.round(hertzOf(pitch - 12)), BELL_HUM],
      ['bell', pitch, Math.round(hertzOf(pitch)), BELL_PRIME],
      ['bell', pitch, Math.round(hertzOf(pitch + 12)), BELL_NOMINAL],
    ]),
    ['gong', C4, 58, GONG],
  ])(
    '%s, on note %d, has a pair at %d Hz that dies as a real one does',
    (id, pitch, hertz, published) => {
      expectWithin(t60OfPair(freely(id, pitch, 0.08), hertz), published(hertz));
    },
  );

  it.each([
    ['openHat', 4800, THIN_PLATE],
    ['openHat', 9500, THIN_PLATE],
    ['ride', 500, about(3.8)],
    ['ride', 4000, about(2.6)],
    ['ride', 8000, about(1.65)],
    ['crash', 500, CRASH],
    ['crash', 3200, THIN_PLATE],
    ['crash', 8000, THIN_PLATE],
    ['gong', 260, GONG],
    ['gong', 750, GONG],
  ])('%s dies in its band at %d Hz as a real one does', (instrument, hertz, published) => {
    // A band of many modes flickers, so the power of several takes is summed.
    const bloomed = instrument === 'gong' ? 0.5 : 0.04;
    const bands = Array.from({ length: 12 }, (_, take) =>
      isolate(freely(instrument, C4, bloomed, take), hertz, 2),
    );
    const summed = bands[0].map((_, index) => Math.hypot(...bands.map((band) => band[index])));
    expectWithin(t60Of(summed), published(hertz));
  });

  it.each([
    [G3, 196],
    [D4, 294],
  ])("lets the fundamental of a koto's note %d die as a real one does", (pitch, hertz) => {
    const fundamental = excerpt(isolate(freely('koto', pitch), hertz), 0.08, 0.9);
    expectWithin(t60Of(fundamental), KOTO_LOW_FUNDAMENTAL());
  });

  it.each([E1, E2, E3])('lets a slapped bass, on note %d, fall by 3.6 to 6.1 dB/s', (pitch) => {
    expectWithin(t60Of(freely('slapBass', pitch, 0.3)), decibelsPerSecond(3.6, 6.1)());
  });

  it.each([
    ['guitar', E3, {}],
    ['guitar', E4, {}],
    ['guitar', E5, {}],
    ['powerChord', E2, { isAccented: true }],
    ['powerChord', E3, { isAccented: true }],
  ])('holds a driven %s, on note %d, 1.6 to 6 dB down after 2 s', (instrument, pitch, manner) => {
    const { samples } = listen(instrument, pitch, 2.5, manner);
    const [early, late] = [0, 1.9].map((from) => energyOf(excerpt(samples, from, from + 0.2)));
    expectWithin(decibelsOf(early / late), [1.6, 6]);
  });

  it('lets a guitar die sooner further up the neck', () => {
    const [low, high] = [E4, E4 + 24].map((pitch) => t60Of(ringing('guitar', pitch).samples));
    expect(high).toBeLessThan(low);
  });
});
