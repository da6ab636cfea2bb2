import { type Mode, ring } from '../dsp/modes';
import { addBurst, type Burst } from '../dsp/noise';
import { damped } from './damped';
import type { Stroke } from './instrument';
import { byOctave, rangeOf } from './register';

const ACCENT_TILT = 0.3;
const ACCENT_CONTACT = 1.6;

/** The T60 of a mode whose quality factor is `q`. */
const t60At = (hertz: number, q: number) => (2.2 * q) / hertz;

/** A bar's modes all have the same Q, so each one's life goes as 1 / its ratio. */
function bar(modes: readonly (readonly [ratio: number, level: number, beatHertz?: number])[]) {
  return modes.map(([ratio, level, beatHertz]): Mode => [ratio, level, 1 / ratio, beatHertz]);
}

const ROSEWOOD_Q = 220;
const IRON_Q = 1800;

function strike(stroke: Stroke, modes: readonly Mode[], t60: number, contact: Burst) {
  const { hertz, seconds, isAccented, random } = stroke;
  const body = ring(seconds, random, { modes, hertz, t60, tilt: isAccented ? ACCENT_TILT : 0 });
  const level = contact.level * (isAccented ? ACCENT_CONTACT : 1);
  return addBurst(body, random, { ...contact, level });
}

/** A xylophone's bar is undercut until its second mode is a twelfth up. */
const XYLOPHONE = bar([
  [1, 1],
  [3, 0.6],
  [6.2, 0.3],
  [9.9, 0.14],
]);

export const bones = damped({
  range: rangeOf('C4', 'C8'),
  rings: 0.6,
  dampedAfter: 0.2,
  render(stroke) {
    const mallet = { hertz: 2800, level: 0.5, t60: 0.014 };
    const wood = strike(stroke, XYLOPHONE, t60At(stroke.hertz, ROSEWOOD_Q), mallet);
    return [addBurst(wood, stroke.random, { hertz: 900, level: 0.3, t60: 0.04, q: 4 })];
  },
});

/** A bar that is clamped at one end. The comb has two teeth to a note, which beat. */
const TINE = bar([
  [1, 1, 0.8],
  // Not a mode: the soundboard adds it.
  [2, 0.07],
  [6.27, 0.4],
  [17.55, 0.16],
]);

export const musicBox = damped({
  range: rangeOf('C4', 'C8'),
  rings: 2.4,
  dampedAfter: 0.4,
  render(stroke) {
    const pin = { hertz: 6000, level: 0.4, t60: 0.01 };
    const tine = strike(stroke, TINE, t60At(stroke.hertz, IRON_Q), pin);
    return [addBurst(tine, stroke.random, { hertz: 620, level: 0.16, t60: 0.06, q: 5 })];
  },
});

/** A toy piano's rod is clamped too, but it is hammered, so its clang all but hides its note. */
const ROD = bar([
  [1, 1, 2.3],
  // Not a mode: the rod is not quite round, and rattles in its block.
  [3.01, 0.12],
  [6.27, 0.85, 5],
  [17.55, 0.3],
]);

export const toyPiano = damped({
  range: rangeOf('C4', 'C7'),
  rings: 1.2,
  dampedAfter: 0.3,
  render(stroke) {
    const hammer = { hertz: 3200, level: 0.6, t60: 0.02 };
    const rod = strike(stroke, ROD, t60At(stroke.hertz, IRON_Q), hammer);
    return [addBurst(rod, stroke.random, { hertz: 380, level: 0.45, t60: 0.08, q: 3 })];
  },
});

/** A bar that is free at both ends, with a few of its twisting modes among the bending ones. */
const FREE_BAR = bar([
  [1, 1, 1.1],
  [2.756, 0.62, 2.6],
  [4.1, 0.14],
  [5.404, 0.42, 4.2],
  [8.933, 0.26, 5.5],
  [13.34, 0.15],
  [18.64, 0.09],
  [24.81, 0.05],
]);

export const struckMetal = damped({
  range: rangeOf('C3', 'C7'),
  rings: 3.5,
  dampedAfter: 0.4,
  render(stroke) {
    const hammer = { hertz: 3800, level: 0.35, t60: 0.025 };
    return [strike(stroke, FREE_BAR, t60At(stroke.hertz, IRON_Q), hammer)];
  },
});

const BELL_Q = { hum: 3500, prime: 2950, nominal: 1200 };

/** Hum, prime, tierce, quint and nominal, then those above. The note is the prime's. */
const churchBell = (lifeOf: (ratio: number, q: number) => number): readonly Mode[] => [
  [0.5, 0.45, lifeOf(0.5, BELL_Q.hum), 0.5],
  [1, 0.7, lifeOf(1, BELL_Q.prime), 0.7],
  [1.189, 0.55, 0.5],
  [1.5, 0.16, 0.3],
  [2, 1, lifeOf(2, BELL_Q.nominal), 1.4],
  [2.51, 0.2, 0.17],
  [2.66, 0.17, 0.15],
  [3, 0.6, 0.26, 2.3],
  [4.14, 0.5, 0.18],
  [5.43, 0.36, 0.13],
  [6.8, 0.27, 0.1],
  [8.22, 0.2, 0.075],
  [9.7, 0.14, 0.06],
  [11.2, 0.1, 0.045],
  [12.8, 0.07, 0.035],
  [14.4, 0.05, 0.03],
];

export const bell = damped({
  range: rangeOf('C3', 'C6'),
  rings: 5,
  dampedAfter: 0.8,
  render(stroke) {
    const clapper = { hertz: 1200 + 3 * stroke.hertz, level: 0.5, t60: 0.05 };
    const t60 = byOctave(stroke.hertz, 8, 0.74);
    const lifeOf = (ratio: number, q: number) => t60At(ratio * stroke.hertz, q) / t60;
    return [strike(stroke, churchBell(lifeOf), t60, clapper)];
  },
});

const ANVIL_HERTZ = 1040;
const STEEL_BLOCK = bar([
  [1, 0.6],
  [1.43, 0.5],
  [2.31, 1, 9],
  [2.87, 0.6],
  [3.62, 0.7, 14],
  [4.73, 0.45],
  [5.91, 0.4],
  [7.4, 0.25],
  [9.13, 0.18],
]);

export const anvil = damped({
  rings: 0.8,
  dampedAfter: 0.2,
  render(stroke) {
    const hammer = { hertz: 4200, level: 1.4, t60: 0.035, q: 0.6 };
    const block = strike(
      { ...stroke, hertz: ANVIL_HERTZ },
      STEEL_BLOCK,
      t60At(ANVIL_HERTZ, IRON_Q),
      hammer,
    );
    return [addBurst(block, stroke.random, { hertz: 260, level: 1.1, t60: 0.07, q: 2 })];
  },
});
