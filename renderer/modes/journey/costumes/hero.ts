// Aro, his six forms, and what was kept of him.

import { tails } from '../../../engine/figures/ribbon';
import { scarf } from '../../../engine/figures/wardrobe/clothes';
import { headband, pair } from '../../../engine/figures/wardrobe/headgear';
import { AMBER, BRASS, type Costume, CREAM, SKIN } from './costume';
import {
  ball,
  cape,
  fan,
  hoop,
  mane,
  ON_BACK,
  ON_HEAD,
  onFists,
  onShoulders,
  tress,
} from './ornaments';

const [TEAL, NAVY, CORAL] = [0x13909c, 0x1c2a4e, 0xff6a3c];

const aro: Costume = {
  build: 'lean',
  skin: SKIN.tan,
  eyes: 0x1f9fb0,
  mood: 'keen',
  ki: 0x22c8ff,
  top: TEAL,
  bottom: NAVY,
  trim: CREAM,
  wears: () => [
    mane(0x2a1c24, 0.2, [0.5, 0.25, -1], 0.2, 11),
    scarf(CORAL),
    ball(ON_BACK, [0.19, 1.04, 0.05], [0.03, 0.06, 0.06], BRASS, 1),
  ],
  ribbons: tails('chest', [0.29, -0.11], 0.8, 0.12, CORAL),
};

export const HERO_COSTUMES: Record<string, Costume> = {
  aro,
  kindle: {
    ...aro,
    build: 'plain',
    eyes: 0xffb01f,
    ki: 0xff4a12,
    top: 0x3a1418,
    trim: 0xff7a24,
    wears: () => [
      mane(0xff3c14, 0.42, [0, 1.5, -0.25], 1.9),
      onFists((fist) =>
        fan(fist, [0, -0.04, 0], 0xffa020, {
          count: 3,
          reach: [0, 0.36],
          width: 0.06,
          arc: 0.16,
          shine: 3,
        }),
      ),
    ],
    ribbons: tails('pelvis', [0.11, -0.15], 0.7, 0.1, 0xff7a24),
  },
  gale: {
    ...aro,
    eyes: 0x2fe0a0,
    ki: 0x2fffa8,
    top: 0xeafaf0,
    bottom: 0x17564c,
    trim: 0x2fd8a0,
    drape: 2.6,
    wears: () => [
      mane(0x8cffd0, 0.4, [0, 0.1, -1.8], 1.35),
      pair(
        [
          [0.08, 0.1, 0, 0.02],
          [0.17, 0.17, -0.1, 0.035],
          [0.26, 0.32, -0.3, 0.001],
        ],
        { paint: 0xffffff, flat: 0.3 },
      ),
      hoop(ON_BACK, [0, 1.55, -0.22], 0.52, 0.022, 0xb8ffe4, 2, -35),
    ],
    ribbons: [tress(0x8cffd0, 1.2), ...tails('chest', [0.29, -0.11], 1.7, 0.16, 0x2fd8a0)],
  },
  basalt: {
    ...aro,
    build: 'broad',
    size: 1.16,
    skin: 0x6c6270,
    eyes: 0xffa020,
    mood: 'stern',
    ki: 0xff8a1c,
    top: 0x6c6270,
    bottom: 0x2a2430,
    trim: 0xff8a1c,
    wears: () => [
      mane(0x2a2430, 0.1, [0, 1, 0]),
      onShoulders((shoulder) => [
        ...ball(shoulder, [0, 0, 0], [0.15, 0.16, 0.15], 0x3c3644),
        ...hoop(shoulder, [0, -0.12, 0], 0.11, 0.016, 0xff7a14, 4, 90),
      ]),
      onFists((fist) => [
        ...ball(fist, [0, 0, 0], [0.12, 0.19, 0.12], 0x3c3644),
        ...hoop(fist, [0, 0.02, 0], 0.118, 0.014, 0xff7a14, 4, 90),
      ]),
      fan(ON_BACK, [0, 1.3, -0.14], 0x3c3644, {
        count: 5,
        reach: [0.1, 0.72],
        width: 0.11,
        arc: 0.3,
        rake: 0.25,
      }),
      ball(ON_BACK, [0, 1.33, 0.13], [0.05, 0.06, 0.03], 0xff7a14, 5),
    ],
    ribbons: [],
  },
  tempest: {
    ...aro,
    build: 'plain',
    eyes: 0x6ab4ff,
    ki: 0x4a7cff,
    top: SKIN.tan,
    bottom: 0x232878,
    trim: 0xffe040,
    isRobed: true,
    wears: () => [
      mane(0xcfe4ff, 0.36, [0, -0.1, -0.3], 1.5, 21),
      headband(0xffe040),
      hoop(ON_BACK, [0, 1.55, -0.32], 0.62, 0.014, 0x9ab8ff, 2.5),
      ...[-2, -1, 0, 1, 2].map((place) =>
        ball(
          ON_BACK,
          [Math.sin(place * 0.85) * 0.62, 1.55 + Math.cos(place * 0.85) * 0.62, -0.32],
          0.1,
          0x3c50d8,
          2,
        ),
      ),
    ],
    ribbons: tails('pelvis', [0.11, -0.15], 0.9, 0.09, 0xffe040),
  },
  corona: {
    ...aro,
    size: 1.05,
    eyes: 0xffc828,
    mood: 'kind',
    ki: 0xffc828,
    top: 0xfff6e0,
    bottom: 0xb8541c,
    trim: 0xffb81c,
    drape: 1.6,
    coat: 0.3,
    wears: () => [
      mane(0xfff0c8, 0.3, [0, -1, -0.7], 1.4),
      hoop(ON_HEAD, [0, 0.12, -0.24], 0.27, 0.016, 0xffc828, 4),
      fan(ON_HEAD, [0, 0.12, -0.24], 0xffb81c, {
        count: 13,
        reach: [0.31, 0.74],
        width: 0.04,
        arc: 0.72,
        shine: 2.6,
      }),
    ],
    ribbons: [tress(0xfff0c8, 0.8, [0, 0.08, -0.12])],
  },
  eclipse: {
    ...aro,
    size: 1.08,
    skin: 0x3c3454,
    eyes: 0xff7aff,
    mood: 'blank',
    ki: 0xa03cff,
    top: 0x161222,
    bottom: 0x161222,
    trim: 0xa850ff,
    coat: 0.45,
    wears: () => [
      mane(0xf0e8ff, 0.24, [0.3, 0.2, -0.8], 1.3),
      pair(
        [
          [0.06, 0.16, 0.04, 0.028],
          [0.15, 0.27, 0.05, 0.022],
          [0.11, 0.46, 0.02, 0.001],
        ],
        { paint: 0x161222 },
      ),
      fan(ON_BACK, [0, 1.36, -0.16], 0x161222, {
        count: 9,
        reach: [0.14, 1.25],
        width: 0.1,
        arc: 0.68,
        rake: 0.45,
      }),
      fan(ON_BACK, [0, 1.36, -0.13], 0xb45cff, {
        count: 8,
        reach: [0.3, 1],
        width: 0.022,
        arc: 0.6,
        rake: 0.36,
        shine: 4,
      }),
    ],
    ribbons: tails('chest', [0.29, -0.11], 1, 0.12, 0xa850ff),
  },
  keepsake: {
    ...aro,
    size: 1.12,
    skin: 0xe88a24,
    eyes: 0xfff0c0,
    mood: 'blank',
    ki: AMBER,
    top: 0x9a4410,
    bottom: 0x4a1c0c,
    trim: 0xffc060,
    wears: () => [
      mane(0x5a2008, 0.2, [0.5, 0.25, -1], 1, 11),
      scarf(0xffc060),
      cape(0x4a1c0c, AMBER, 0.7, 0.36),
      fan(ON_BACK, [0.08, 1.35, -0.14], AMBER, {
        count: 4,
        reach: [0.1, 0.62],
        width: 0.07,
        arc: 0.25,
        rake: 0.3,
        shine: 2,
      }),
      hoop(ON_HEAD, [0, 0.3, 0], 0.1, 0.008, AMBER, 4, 90),
    ],
    ribbons: tails('chest', [0.29, -0.11], 0.8, 0.12, 0xffc060),
  },
};
