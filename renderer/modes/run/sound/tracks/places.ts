import type { Cue } from '../../../../engine/audio/cues/cue';
import { placed, rustle } from '../../../../engine/audio/cues/foley';
import { impact, thump } from '../../../../engine/audio/cues/materials';
import type { Place } from '../../../../engine/audio/places/place';

const TUBE_CRACKLE: Cue = {
  layers: [
    { kind: 'debris', hertz: 5600, grains: 12, seconds: 0.25, level: 1 },
    { kind: 'tone', isBuzzy: true, hertz: [100, 100], attack: 0.05, seconds: 0.3, level: 0.4 },
    { kind: 'noise', hertz: [7000, 5000], attack: 0.1, seconds: 0.4, level: 0.2 },
  ],
  level: -30,
  importance: 'texture',
};

/** A drop's bubble rises in pitch as it nears the surface. */
const DRIP: Cue = {
  layers: [
    { kind: 'noise', hertz: [4200, 3000], q: 2, seconds: 0.008, level: 0.5 },
    { kind: 'tone', at: 0.004, hertz: [1150, 2100], seconds: 0.07, level: 1 },
    { kind: 'tone', at: 0.13, hertz: [1700, 2600], seconds: 0.04, level: 0.2 },
  ],
  level: -25,
  importance: 'texture',
};

const BONES_SETTLING: Cue = {
  layers: [0, 0.09, 0.15, 0.27].flatMap((at) => placed(impact('wood', 0.1), at, 1 - at * 2)),
  level: -29,
  importance: 'texture',
};

const EMBERS: Cue = {
  layers: [
    { kind: 'debris', hertz: 2400, grains: 5, seconds: 0.3, level: 1 },
    { kind: 'debris', hertz: 6000, grains: 14, seconds: 0.5, level: 0.4 },
    { kind: 'noise', filter: 'lowpass', hertz: [500, 250], attack: 0.2, seconds: 0.6, level: 0.3 },
  ],
  level: -27,
  importance: 'texture',
};

/** Run's arena: hard, bright and humming. */
export const ARENA_PLACE: Place = {
  room: { seconds: 1.5, metres: 8, brightness: 5600, level: -5 },
  beds: [{ hertz: 110, q: 9, level: -46, gusts: [0.15, 3] }],
  spots: [[TUBE_CRACKLE, 7]],
};

/** Where the last boss waits. */
export const VOID_PLACE: Place = {
  room: { seconds: 3.2, metres: 24, brightness: 3600, level: -6 },
  beds: [{ hertz: 80, q: 2, level: -38, gusts: [0.5, 1] }],
};

export const CRYPT: Place = {
  room: { seconds: 2.3, metres: 7, brightness: 3200, level: -5 },
  beds: [{ hertz: 190, q: 2.5, level: -43, gusts: [0.5, 2] }],
  spots: [
    [DRIP, 4],
    [BONES_SETTLING, 13],
  ],
};

export const CAMPFIRE: Place = {
  room: CRYPT.room,
  beds: [{ hertz: 260, q: 0.8, level: -42, gusts: [0.35, 7] }],
  spots: [[EMBERS, 0.9]],
};

/** The hiss is the wind in his organ's chest. */
export const ORGAN_LOFT: Place = {
  room: { seconds: 3.4, metres: 18, brightness: 3400, level: -5 },
  beds: [
    { hertz: 120, q: 3, level: -42, gusts: [0.4, 3] },
    { hertz: 1400, q: 1, level: -56, gusts: [0.6, 3] },
  ],
};

/** A chain on a dry hook: out, and back a little lower. */
const SWING_CREAKING: Cue = {
  layers: [
    { kind: 'tone', isBuzzy: true, hertz: [820, 1180], attack: 0.2, seconds: 0.4, level: 1 },
    {
      kind: 'tone',
      isBuzzy: true,
      at: 0.6,
      hertz: [960, 700],
      attack: 0.1,
      seconds: 0.35,
      level: 0.6,
    },
    { kind: 'debris', at: 0.3, hertz: 3400, grains: 5, seconds: 0.2, level: 0.3 },
  ],
  level: -32,
  importance: 'texture',
};

const BALL_BOUNCING: Cue = {
  layers: [0, 0.3, 0.52, 0.68, 0.79].map((at) => thump(150, 0.07, 1 - at, at)),
  level: -29,
  importance: 'texture',
};

/** It tries for the next minute, and falls back. */
const CLOCK_STRAINING: Cue = {
  layers: [...impact('wood', 0), ...placed(impact('wood', 0.4), 0.4, 0.7)],
  level: -30,
  importance: 'texture',
};

const THREAD_STRAINING: Cue = {
  layers: [
    { kind: 'tone', isBuzzy: true, hertz: [140, 190], attack: 0.4, seconds: 0.7, level: 0.6 },
    { kind: 'debris', hertz: 900, grains: 24, seconds: 0.7, level: 1 },
  ],
  level: -31,
  importance: 'texture',
};

const HANGING_STIRRING: Cue = { layers: rustle(0.8), level: -32, importance: 'texture' };

const PIN_DROPPING: Cue = {
  layers: [0, 0.11, 0.17].map((at) => ({
    kind: 'ring',
    at,
    hertz: 4300,
    modes: [1, 2.756],
    seconds: 0.12,
    level: 1 - at * 4,
  })),
  level: -32,
  importance: 'texture',
};

/** Open air, with one far wall to answer, and a wind that whistles in the railings. */
export const PLAYGROUND: Place = {
  room: { seconds: 1.7, metres: 34, brightness: 2800, level: -6 },
  beds: [
    { hertz: 420, q: 0.7, level: -45, gusts: [0.6, 2] },
    { hertz: 1250, q: 14, level: -55, gusts: [0.5, 3] },
  ],
  spots: [
    [SWING_CREAKING, 6],
    [CLOCK_STRAINING, 12],
    [BALL_BOUNCING, 17],
  ],
};

/** The whirr is her mainspring. */
export const NURSERY: Place = {
  room: { seconds: 2, metres: 14, brightness: 4400, level: -5 },
  beds: [
    { hertz: 160, q: 2, level: -44, gusts: [0.3, 2] },
    { hertz: 2300, q: 7, level: -58, gusts: [0.15, 27] },
  ],
  spots: [[SWING_CREAKING, 14]],
};

/** A void that is hung with cloth: long, and dull. */
export const SEAM: Place = {
  room: { seconds: 3.3, metres: 28, brightness: 2400, level: -6 },
  beds: [
    { hertz: 70, q: 2, level: -41, gusts: [0.5, 1] },
    { hertz: 660, q: 18, level: -54, gusts: [0.08, 2] },
  ],
  spots: [
    [THREAD_STRAINING, 8],
    [HANGING_STIRRING, 11],
    [PIN_DROPPING, 15],
  ],
};

/** The hiss is thread, running off every spool. */
export const WORKROOM: Place = {
  room: { seconds: 3, metres: 20, brightness: 3800, level: -5 },
  beds: [
    { hertz: 95, q: 2.5, level: -42, gusts: [0.4, 2] },
    { hertz: 3000, q: 2, level: -59, gusts: [0.5, 9] },
  ],
  spots: [[THREAD_STRAINING, 12]],
};
